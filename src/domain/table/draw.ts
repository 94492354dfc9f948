import type { Card, Difficulty } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { seededRandom, shuffle } from '@/domain/random';
import { freshId } from '@/domain/skills/ids';
import { drawnIdOf, seatOfTurn, type Seat, type TableGame } from './game';

// The rules of a game with no board that only the table's page needs. Home loads ./game.

export const ROUNDS = { usual: 5, most: 20 };

/** A skill that asks for a fact has few problems, so the search for a new one has to end. */
const SEEDS_A_SKILL = 30;

export type Level = Pick<Seat, 'grade' | 'difficulty'>;

export interface Source {
  /** The deck in play. */
  cards: readonly Card[];
  /** Gives nothing for a skill that this release lacks. */
  freshCard: (id: string) => Card | undefined;
}

/** From the lowest. Cards that have no grade come last, as undefined. */
export function gradesIn(cards: readonly Card[]): (number | undefined)[] {
  return [...new Set(cards.map(({ grade }) => grade))].sort((a = 0, b = 0) => a - b);
}

export function difficultiesIn(cards: readonly Card[], grade: Level['grade']): Difficulty[] {
  const ofGrade = cards.filter((card) => card.grade === grade);
  return [...new Set(ofGrade.map(({ difficulty }) => difficulty))].sort((a, b) => a - b);
}

/** The level that is wanted, with the deck's lowest grade or difficulty for one that it lacks. */
export function offeredLevel(cards: readonly Card[], wanted: Level): Level {
  const grades = gradesIn(cards);
  const grade = wanted.difficulty && grades.includes(wanted.grade) ? wanted.grade : grades[0];
  const difficulties = difficultiesIn(cards, grade);
  const difficulty = difficulties.find((each) => each === wanted.difficulty) ?? difficulties[0];
  return { grade, difficulty };
}

function fitsTurn(game: TableGame, { grade, difficulty }: Card): boolean {
  const seat = seatOfTurn(game, game.turns.length);
  return grade === seat?.grade && difficulty === seat?.difficulty;
}

/** False only if the deck has changed since the game was set up. */
export function canDraw(game: TableGame, cards: readonly Card[]): boolean {
  return cards.some((card) => fitsTurn(game, card));
}

/** Two seeds can make the same problem, so its ID does not tell. */
function problemOf({ problemText, imageRes, key }: Card): string {
  return JSON.stringify([problemText, imageRes, key]);
}

function kindOf({ skill, qrId }: Card): string {
  return skill ?? qrId;
}

/** Fresh problems like these cards where there are any, and then the cards themselves. */
function* problemsLike(cards: Card[], game: TableGame, { freshCard }: Source): Generator<Card> {
  const skill = cards[0]?.skill;
  const random = seededRandom(seedOf(game));
  for (let tries = 0; skill && tries < SEEDS_A_SKILL; tries++) {
    const fresh = freshCard(freshId(skill, random().toString(36).slice(2, 8)));
    // A teacher may have moved the card to another grade or level.
    if (!fresh || !fitsTurn(game, fresh)) break;
    yield fresh;
  }
  yield* cards;
}

/** Two tabs that draw at once draw the same. */
function seedOf({ id, draws = [] }: TableGame): string {
  return `${id} ${draws.length}`;
}

/**
 * The ID of the current turn's problem: the one that it has drawn, or else a new one of the kind
 * that has waited longest. When every problem has come up, the oldest comes again.
 */
export function drawProblem(game: TableGame, source: Source): string | undefined {
  const { cards, freshCard } = source;
  const find = (id: string): Card | undefined =>
    cards.find(({ qrId }) => qrId === id) ?? freshCard(id);

  const drawnId = drawnIdOf(game);
  if (drawnId !== undefined && find(drawnId)) return drawnId;

  const seen = (game.draws ?? []).flatMap(({ cardId }) => find(cardId) ?? []);
  const seenKinds = seen.map(kindOf);
  const seenProblems = seen.map(problemOf);
  const lastSeen = (card: Card): number => seenProblems.lastIndexOf(problemOf(card));

  const fitting = cards.filter((card) => fitsTurn(game, card));
  const kinds = [...groupBy(shuffle(fitting, seededRandom(seedOf(game))), kindOf)];
  kinds.sort(([a], [b]) => seenKinds.lastIndexOf(a) - seenKinds.lastIndexOf(b));

  let oldest: Card | undefined;
  for (const [, alike] of kinds) {
    for (const problem of problemsLike(alike, game, source)) {
      if (lastSeen(problem) < 0) return problem.qrId;
      if (!oldest || lastSeen(problem) < lastSeen(oldest)) oldest = problem;
    }
  }
  return oldest?.qrId;
}

/** The current turn lets go of its problem, which still counts as seen. */
function withoutDraw(game: TableGame): TableGame {
  const draws = game.draws?.map((draw) =>
    draw.turn === game.turns.length ? { cardId: draw.cardId } : draw,
  );
  return { ...game, draws };
}

export function withDraw(game: TableGame, cardId: string): TableGame {
  if (drawnIdOf(game) === cardId) return game;
  const { draws = [] } = withoutDraw(game);
  return { ...game, draws: [...draws, { cardId, turn: game.turns.length }] };
}

/** A turn that was passed gets its problem back. One whose solution was shown draws another. */
export function withoutLastTurn(game: TableGame): TableGame {
  const before = { ...game, turns: game.turns.slice(0, -1), isFinished: false };
  return game.turns.at(-1)?.answer ? withoutDraw(before) : before;
}
