import { useAllDecks } from '@/common/cards/library/allDecks';
import { t as common } from '@/common/i18n/locales';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { groupBy } from '@/domain/groupBy';
import { nameKey } from '@/domain/names';
import { deckIdOf, WORD_QUEST, type Marked } from '@/domain/reports/answers';
import { FRESH_DECK_ID } from '@/domain/skills/ids';
import { computed, type ComputedRef } from 'vue';
import { t } from './locales';

export type DeckNames = ReadonlyMap<string, string>;

/** The name of each deck that these answers come from, by its ID. Undefined while they load. */
export function useDeckNames(answers: () => readonly Marked[]): ComputedRef<DeckNames | undefined> {
  const decks = useAllDecks();

  function nameOf(deckId: string): string {
    const name = decks.value?.find(({ id }) => id === deckId)?.name;
    if (name !== undefined) return name;
    if (deckId === WORD_QUEST) return common('pages.wordQuest');
    if (deckId === FRESH_DECK_ID) return t('decks.fresh');
    return deckId === BUNDLED_DECK_ID ? common('cards.bundledDeck') : t('decks.deleted');
  }

  return computed(() => {
    if (!decks.value) return undefined;
    const sharingNames = groupBy(new Set(answers().map(deckIdOf)), (id) => nameKey(nameOf(id)));
    return new Map(
      [...sharingNames.values()].flatMap((ids) =>
        ids.map((id, index) => [id, index === 0 ? nameOf(id) : `${nameOf(id)} (${index + 1})`]),
      ),
    );
  });
}
