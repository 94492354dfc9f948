import type { Difficulty } from '@/domain/cards/card';
import * as v from 'valibot';

export const SEATS = { least: 1, most: 8 };

/** How much of the usual time a player gets. 0 is no limit. */
export const TIME_FACTORS = [1, 1.5, 2, 0] as const;

export const SECONDS_BY_DIFFICULTY: Record<Difficulty, number> = { 1: 30, 3: 60, 5: 90 };

const difficultySchema = v.picklist([1, 3, 5]);

/** A player or a team. With no board, it draws problems of its own grade and difficulty. */
const seatSchema = v.object({
  name: v.string(),
  timeFactor: v.picklist(TIME_FACTORS),
  grade: v.optional(v.number()),
  difficulty: v.optional(difficultySchema),
});

const answerSchema = v.object({
  id: v.string(),
  difficulty: difficultySchema,
  verdict: v.picklist(['correct', 'incorrect']),
});

/** Everything else, from whose turn it is to who won, is derived from this record. */
export const tableGameSchema = v.object({
  id: v.string(),
  seats: v.pipe(v.array(seatSchema), v.nonEmpty()),
  isTimed: v.boolean(),
  /** Only a game with no board has a number of rounds. */
  rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** Every problem that it has drawn. One that no longer stands for its turn has no `turn`. */
  draws: v.optional(v.array(v.object({ cardId: v.string(), turn: v.optional(v.number()) }))),
  /** A turn that was passed has no answer. */
  turns: v.array(v.object({ answer: v.optional(answerSchema) })),
  isFinished: v.boolean(),
});

export type TableGame = v.InferOutput<typeof tableGameSchema>;
export type Seat = TableGame['seats'][number];
export type Turn = TableGame['turns'][number];

export function seatOfTurn({ seats }: TableGame, turn: number): Seat | undefined {
  return seats[turn % seats.length];
}

/** Tells the turn that is being played from any other, in any game. */
export function turnIdOf({ id, turns }: TableGame): string {
  return `${id} ${turns.length}`;
}

export function hasBoard({ rounds }: TableGame): boolean {
  return rounds === undefined;
}

/** The ID of the problem that was drawn for the current turn. */
export function drawnIdOf({ draws, turns }: TableGame): string | undefined {
  return draws?.find(({ turn }) => turn === turns.length)?.cardId;
}

/** Whether the last turn of the last round has been taken. */
export function isPlayedOut(game: TableGame): boolean {
  return roundOf(game) > (game.rounds ?? Infinity);
}

export function withTurn(game: TableGame, turn: Turn): TableGame {
  const next = { ...game, turns: [...game.turns, turn] };
  return { ...next, isFinished: isPlayedOut(next) };
}

/** With no board, each seat has a level of its own, so a harder problem is worth no more. */
export function worthOf(game: TableGame, difficulty: Difficulty): number {
  return hasBoard(game) ? difficulty : 1;
}

export function pointsOf(game: TableGame, { answer }: Turn): number {
  return answer?.verdict === 'correct' ? worthOf(game, answer.difficulty) : 0;
}

/** A game with no board that is ended early leaves out the round that only some have played. */
export function countedTurnsOf(game: TableGame): Turn[] {
  const { seats, turns, isFinished } = game;
  if (hasBoard(game) || !isFinished) return turns;
  return turns.slice(0, turns.length - (turns.length % seats.length));
}

/** The time for the current turn, or undefined where there is no limit. */
export function secondsFor(game: TableGame, difficulty: Difficulty): number | undefined {
  const factor = seatOfTurn(game, game.turns.length)?.timeFactor;
  return game.isTimed && factor ? SECONDS_BY_DIFFICULTY[difficulty] * factor : undefined;
}

export interface Standing {
  name: string;
  /** Equal points share a rank, and the next rank is skipped: 1, 1, 3. */
  rank: number;
  points: number;
  correct: number;
  answered: number;
}

/** The best first; equal players stay in turn order. */
export function standingsOf(game: TableGame): Standing[] {
  const { seats } = game;
  const turns = countedTurnsOf(game);
  const scores = seats.map(({ name }, seat) => {
    const own = turns.filter((_, turn) => turn % seats.length === seat);
    return {
      name,
      points: own.reduce((sum, turn) => sum + pointsOf(game, turn), 0),
      correct: own.filter(({ answer }) => answer?.verdict === 'correct').length,
      answered: own.filter(({ answer }) => answer).length,
    };
  });

  const rankOf = (own: number): number => 1 + scores.filter(({ points }) => points > own).length;
  return scores
    .map((score) => ({ ...score, rank: rankOf(score.points) }))
    .sort((a, b) => a.rank - b.rank);
}

export function roundOf({ seats, turns }: TableGame): number {
  return Math.floor(turns.length / seats.length) + 1;
}
