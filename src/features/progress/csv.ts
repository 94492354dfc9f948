import { topicKey, topicName } from '@/common/cards/describeCard';
import { t } from '@/common/i18n/locales';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { saveFile } from '@/common/sharing/download';
import { resultOf } from '@/domain/cards/attempt';
import { toCsv, type CsvRow } from '@/domain/csv';
import { dayOf } from '@/domain/days';
import { createSpeller } from '@/domain/reports/answers';
import type { DeckNames } from './deckNames';

export function saveCsv(rows: CsvRow[]): void {
  saveFile(`lihyara-answers-${dayOf(Date.now())}.csv`, toCsv(rows), 'text/csv;charset=utf-8');
}

// In English whatever the page's language, because formulas and programs look for these words.
const COLUMNS = ['Time', 'Player', 'Deck', 'Card', 'Topic', 'Difficulty', 'Answer', 'Result'];
const RESULTS = { atOnce: 'Correct', withHelp: 'Correct with help', missed: 'Incorrect' };

/** A header, then one row for each answer. Times are by this device's clock. */
export function answerRows(answers: readonly AnswerRecord[], deckNames: DeckNames): CsvRow[] {
  // One spelling for each, so that a spreadsheet groups the rows as the charts do.
  const [spellName, spellTopic] = [createSpeller(), createSpeller(topicKey)];
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });
  const rows = answers.map((answer) => [
    `${dayOf(answer.time)} ${clock.format(answer.time)}`,
    answer.player && spellName(answer.player),
    deckNames.get(answer.deckId),
    answer.cardId,
    topicName(spellTopic(answer.topic)) || t('results.noTopic', {}, 'en'),
    t(`cards.difficulty.${answer.difficulty}`, {}, 'en'),
    answer.picked ?? '',
    answer.timedOut ? 'Timed out' : RESULTS[resultOf(answer)],
  ]);
  return [COLUMNS, ...rows];
}
