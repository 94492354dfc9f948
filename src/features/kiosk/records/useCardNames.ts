import { useDeckStore } from '@/common/cards/deckStore';
import { titleOf, topicName } from '@/common/cards/describeCard';
import { loadSkills } from '@/common/cards/freshCards';
import { inEnglish } from '@/common/i18n/inEnglish';
import { isMadeId } from '@/domain/decks/ids/assignIds';
import { computedAsync } from '@vueuse/core';
import { t } from '../locales';

/** Names a row of the totals. An ID that an author gave is printed on the card, so it stays. */
export function useCardNames(): (id: string) => string {
  const deck = useDeckStore();
  const skills = computedAsync(async () => (await loadSkills()).SKILLS, []);

  function nameOfKind(id: string): string | undefined {
    const [skillId, kindId] = id.split('.');
    const skill = skills.value.find((each) => each.id === skillId);
    const kind = skill?.kinds.find((each) => each.id === kindId);
    return (
      skill &&
      kind &&
      t('records.fresh', { skill: inEnglish(skill.name), kind: inEnglish(topicName(kind.id)) })
    );
  }

  function nameOfMadeId(id: string): string | undefined {
    const cards = deck.active?.cards ?? [];
    const card = isMadeId(id) ? cards.find(({ qrId }) => qrId === id) : undefined;
    return card && titleOf(card, cards);
  }

  return (id) => nameOfKind(id) ?? nameOfMadeId(id) ?? id;
}
