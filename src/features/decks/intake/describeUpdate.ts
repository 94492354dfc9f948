import { britishOrOwn, formatDayAndTime } from '@/common/i18n/format';
import { kindOf, type Comparison, type Taking } from '@/domain/decks/versions/compareDecks';
import { counted, t } from '../locales';

/** Which is newer: the file, or the deck that the device has. */
export function describeAge({ age, file, deck, changes, isReordered }: Comparison): string {
  if (changes.length === 0 && !isReordered) return t('changes.age.sameCards');
  if (file.changedAt === undefined) return t('changes.age.theirsUndated');
  if (deck.changedAt === undefined) return t('changes.age.mineUndated');
  if (age === 'unknown') return t('changes.age.sameDate');
  return t(`changes.age.${age}`, {
    theirs: formatDayAndTime(file.changedAt),
    mine: formatDayAndTime(deck.changedAt),
  });
}

/** What saving will do to the deck that the device has. */
export function describeOutcome({ changes }: Comparison, { cardIds, order }: Taking): string {
  const ids = new Set(cardIds);
  const taken = changes.filter(({ qrId }) => ids.has(qrId)).map(kindOf);
  const effects = (['add', 'replace', 'remove'] as const).flatMap((kind) => {
    const count = taken.filter((it) => it === kind).length;
    return count > 0 ? t(`changes.effects.${kind}`, counted(count)) : [];
  });
  if (order) effects.push(t('changes.effects.order'));
  if (effects.length === 0) return t('changes.noOutcome');
  return t('changes.outcome', { effects: new Intl.ListFormat(britishOrOwn()).format(effects) });
}
