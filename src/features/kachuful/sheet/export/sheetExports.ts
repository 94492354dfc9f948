import { t as common } from '@/common/i18n/locales';
import { fileNameOf } from '@/common/sharing/download';
import type { CsvRow } from '@/domain/csv';
import { dayOf } from '@/domain/days';
import { nameOf } from '@/domain/kachuful/players';
import { dealerOf, type Round } from '@/domain/kachuful/round';
import { trumpOf } from '@/domain/kachuful/rules';
import type { Sheet } from '@/domain/kachuful/sheet';
import { byRank, standingsOf, type Line, type Standing } from '@/domain/kachuful/standings';
import { isolate } from '@/domain/names';
import { beforeFigure, formatPoints, formatSigned, scoringRule } from '../../format';
import { t } from '../../locales';
import { factsOf, headlineOf } from '../headline';

const ROUND_COLUMNS = ['round', 'cards', 'trump', 'dealer'] as const;
const PLAYER_COLUMNS = ['bid', 'taken', 'score', 'total'] as const;

/** A CSV does not follow the page's language, because formulas and programs look for its words. */
const english: typeof t = (key) => t(key, {}, 'en');

function cellsOf({ hand, total }: Line = {}): CsvRow {
  return [hand?.bid, hand?.taken, hand?.points, total];
}

/**
 * A row for each round, and four columns for each player. A name never stands alone in a cell,
 * where a spreadsheet would turn "007" into 7 and "May 5" into a date.
 */
export function sheetRows(sheet: Sheet): CsvRow[] {
  const standings = standingsOf(sheet);
  const across = (cells: (standing: Standing) => CsvRow): CsvRow => standings.flatMap(cells);
  const totalsRow = (label: string, field: 'startingScore' | 'total' | 'rank'): CsvRow => [
    ...[label, undefined, undefined, undefined],
    ...across((standing) => cellsOf({ total: standing[field] })),
  ];

  const header = ROUND_COLUMNS.map((column) => english(`sheet.columns.${column}`));
  const columnsOf = ({ name }: Standing): CsvRow =>
    PLAYER_COLUMNS.map((column) => `${name} ${column}`);
  const rounds = sheet.rounds.map((round, index) => [
    index + 1,
    round.cards,
    english(`trumps.${trumpOf(sheet.rules, index)}`),
    `${nameOf(sheet.players, dealerOf(round))} deals`,
    ...across(({ lines }) => cellsOf(lines[index])),
  ]);
  const hasHeadStart = standings.some(({ startingScore }) => startingScore !== 0);
  // Last, and as wide as the rest, with its words in a column of words: no figure moves for it.
  const scoring = [
    ...[
      english('setup.rules.scoring'),
      undefined,
      scoringRule(sheet.rules.scoring, 'en'),
      undefined,
    ],
    ...across(() => cellsOf()),
  ];

  return [
    [...header, ...across(columnsOf)],
    ...rounds,
    ...(hasHeadStart ? [totalsRow(english('sheet.rounds.startingScore'), 'startingScore')] : []),
    totalsRow(english('sheet.columns.total'), 'total'),
    totalsRow(english('sheet.columns.rank'), 'rank'),
    scoring,
  ];
}

/** Such as `kachuful-2026-03-07-213005-round-9-Asha-Bina.csv`, which sorts by when it began. */
export function csvNameOf({ startedAt, rounds, players }: Sheet): string {
  const time = new Date(startedAt).toLocaleTimeString('en-GB').replaceAll(':', '');
  const names = players.map(({ name }) => name.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
  const parts = ['kachuful', dayOf(startedAt), time, `round-${rounds.length}`, ...names];
  return `${fileNameOf(parts.filter(Boolean).join('-'))}.csv`;
}

/** For a chat: plain lines, because its font would not keep columns straight. */
export function sheetText(sheet: Sheet): string {
  const standings = standingsOf(sheet);
  const ranking = byRank(standings).map(({ rank, name, total }) =>
    rank
      ? `${rank}. ${isolate(name)}: ${formatPoints(total)}`
      : `${isolate(name)}: ${t('sheet.noHands')}`,
  );

  function describeRound({ cards }: Round, index: number): string {
    const deal = `${t('cards', { count: cards })}, ${t(`trumps.${trumpOf(sheet.rules, index)}`)}`;
    const hands = standings.flatMap(({ name, lines }) => {
      const hand = lines[index]?.hand;
      return hand
        ? `${beforeFigure(name)} ${hand.bid}/${hand.taken} (${formatSigned(hand.points)})`
        : [];
    });
    return `${t('round', { round: index + 1 })}, ${deal}: ${hands.join(', ')}`;
  }

  return [
    [`${common('pages.kachuful')}: ${headlineOf(sheet)}`, factsOf(sheet).join(' · ')],
    ranking,
    [`${t('sheet.columns.hand')}:`, ...sheet.rounds.map(describeRound)],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
