import { topicKey } from '@/common/cards/describeCard';
import { formatTopic } from '@/common/charts/scoreWords';
import { t as common } from '@/common/i18n/locales';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { saveFile } from '@/common/sharing/download';
import { resultOf } from '@/domain/cards/attempt';
import { toCsv, type CsvRow } from '@/domain/csv';
import { dayOf } from '@/domain/days';
import { createSpeller } from '@/domain/reports/answers';
import type { DeckNames } from './deckNames';
import { t } from './locales';

export function saveCsv(rows: CsvRow[]): void {
  saveFile(`lihyara-answers-${dayOf(Date.now())}.csv`, toCsv(rows), 'text/csv;charset=utf-8');
}

const COLUMNS = [
  'time',
  'player',
  'deck',
  'card',
  'topic',
  'difficulty',
  'answer',
  'result',
] as const;

function resultText(answer: AnswerRecord): string {
  if (answer.timedOut) return t('overview.csv.timedOut');
  if (resultOf(answer) === 'withHelp') return t('overview.csv.withHelp');
  return common(`results.${answer.verdict}`);
}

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
    formatTopic(spellTopic(answer.topic)),
    common(`cards.difficulty.${answer.difficulty}`),
    answer.picked ?? '',
    resultText(answer),
  ]);
  return [COLUMNS.map((column) => t(`overview.csv.columns.${column}`)), ...rows];
}
