import { stepsOf } from '@/common/cards/describeCard';
import { spokenChoices, spokenProblem, spokenText } from '@/common/cards/spokenCard';
import { sentences } from '@/common/ui/speech/sentences';
import { answerLabel } from '@/domain/cards/card';
import { isAnswer } from '@/domain/classes/asking';
import { MARKS, type Item } from '@/domain/classes/lesson';
import { t } from './locales';
import { choicesOf, commonestMistake } from './outcome';
import type { Spread, StageView } from './view';

function spokenSpread(spread: Spread = {}): string {
  const names: Record<string, string> = { [MARKS.right]: t('right'), [MARKS.wrong]: t('wrong') };
  const marks = Object.keys(spread).filter(isAnswer);
  const phraseOf = (mark: string): string =>
    t('spoken.chose', {
      letter: names[mark] ?? mark,
      pupils: t('pupils', { count: spread[mark] }),
    });
  return sentences(...marks.sort().map(phraseOf));
}

function spokenAnswer(item: Item, spread?: Spread): string {
  const keys = choicesOf(item)
    .filter(({ isCorrect }) => isCorrect)
    .map((choice) => `${choice.letter}, ${spokenText(answerLabel(choice))}`);
  const mistake = commonestMistake(item, spread);
  const steps = stepsOf(item.card).map((step) => spokenText(step));
  return sentences(
    t('spoken.key', { key: keys.join('; ') || spokenText(item.card.key) }),
    spokenSpread(spread),
    mistake && `${t('whyChosen', { letter: mistake.letter })}: ${spokenText(mistake.text)}`,
    steps.length > 0 && t('solution'),
    ...steps,
  );
}

/** What the stage shows, in words for a voice or a screen reader. */
export function spokenView({ phase, item, spread, note, standings = [] }: StageView): string {
  if (!item || phase === 'ready' || phase === 'ended') {
    return sentences(note, ...standings.map((team) => t('spoken.standing', { ...team })));
  }
  if (phase === 'closed') return spokenAnswer(item, spread);
  if (phase === 'spread') return sentences(spokenSpread(spread), t('discuss'));
  return sentences(spokenProblem(item.card), spokenChoices(choicesOf(item)) || t('writeIt'));
}
