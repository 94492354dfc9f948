import { timeSchema } from '@/domain/days';
import * as v from 'valibot';
import { playerKey } from './players';
import { MOST_ON_SHEET, ROUNDS, wholeNumber } from './rules';
import type { Sheet } from './sheet';
import { byRank, hasPlayed, rankAmong, standingsOf } from './standings';
import { isOn, momentOf, termsOf, type DateOrder } from './typedDates';

/** More than the longest game gives under any scoring. */
const TOTAL = { least: -1e8, most: 1e8 };

const roundsSchema = wholeNumber({ least: 0, most: ROUNDS.most });
const resultSchema = v.object({
  name: v.string(),
  total: wholeNumber(TOTAL),
  rank: wholeNumber({ least: 1, most: MOST_ON_SHEET }),
  played: roundsSchema,
  made: roundsSchema,
});

export type Result = v.InferOutput<typeof resultSchema>;

/** Only those who played a hand have a result. */
function resultsOf(players: Omit<Result, 'rank'>[]): Result[] {
  const rivals = players.filter(hasPlayed);
  return rivals.map(({ name, total, played, made }) => ({
    name,
    total,
    rank: rankAmong(rivals, total),
    played,
    made,
  }));
}

export const summarySchema = v.object({
  id: v.string(),
  startedAt: timeSchema,
  rounds: roundsSchema,
  /** The winner's first. They are ranked again, as a stored rank may count someone with no hand. */
  results: v.pipe(
    v.array(resultSchema),
    v.maxLength(MOST_ON_SHEET),
    v.transform((stored) => resultsOf(stored)),
  ),
});

/** All that the history list and the statistics need, so that neither scores every game again. */
export type Summary = v.InferOutput<typeof summarySchema>;

export function summaryOf(id: string, sheet: Sheet): Summary {
  const results = resultsOf(byRank(standingsOf(sheet)));
  return { id, startedAt: sheet.startedAt, rounds: sheet.rounds.length, results };
}

/** Letters whose accent is part of them, as a plain keyboard has them. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** Without case or accents. The vowel signs of Hindi and Gujarati are letters, and stay. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\p{L}/gu, (letter) => PLAIN[letter] ?? letter);
}

/** So that "obrien" and "O'Brien" both find O’Brien. */
function searchKey(name: string): string {
  return fold(playerKey(name)).replace(/['‘’.-]/g, '');
}

/** Finds the games in which every word is part of a player's name, or of the date. */
export function createSearch(games: readonly Summary[]): (query: string) => readonly Summary[] {
  const entries = games.map((game) => ({
    game,
    moment: momentOf(game.startedAt),
    names: game.results.map(({ name }) => searchKey(name)),
  }));

  function find(query: string, order: DateOrder): Summary[] {
    let found = entries;
    for (const { text, date } of termsOf(fold(query), order)) {
      // A date's figures keep their marks, or "1.2" would find Player 12.
      const key = date ? playerKey(text) : searchKey(text);
      found = found.filter(
        ({ moment, names }) =>
          (date && isOn(moment, date)) || names.some((name) => name.includes(key)),
      );
    }
    return found.map(({ game }) => game);
  }

  return (query) => {
    const found = find(query, 'dayFirst');
    return found.length > 0 ? found : find(query, 'monthFirst');
  };
}
