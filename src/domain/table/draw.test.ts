import { describe, expect, it } from 'vitest';
import {
  canDraw,
  difficultiesIn,
  drawProblem,
  gradesIn,
  offeredLevel,
  withDraw,
  withoutLastTurn,
} from './draw';
import { standingsOf, withTurn } from './game';

const EASY = { grade: 7, difficulty: 1 };
const HARD = { grade: 10, difficulty: 5 };
const GAME = {
  id: 'game',
  seats: [
    { name: 'Ana', ...EASY },
    { name: 'Ben', ...HARD },
  ],
  rounds: 2,
  turns: [],
  isFinished: false,
};
const right = (difficulty = 1) => ({ answer: { id: '', difficulty, verdict: 'correct' } });
const PASS = {};

const card = (qrId, level, skill) => ({ qrId, problemText: qrId, ...level, skill });
const cardsOf = (letter, level) => [1, 2, 3, 4].map((number) => card(letter + number, level));
const DECK = [
  ...cardsOf('e', EASY),
  ...cardsOf('h', HARD),
  ...cardsOf('x', { grade: 7, difficulty: 5 }),
];
const printed = { cards: DECK, freshCard: () => undefined };

/** Draws and answers, turn after turn. Gives the IDs that were drawn. */
function playTurns(count, source, start = { ...GAME, rounds: 20 }) {
  let game = start;
  for (let turn = 0; turn < count; turn++) {
    game = withTurn(withDraw(game, drawProblem(game, source)), right());
  }
  return game.draws.map(({ cardId }) => cardId);
}

describe('the score', () => {
  const pointsIn = (game) => standingsOf(game).map(({ name, points }) => `${name} ${points}`);

  it('is the same for a right answer at any level', () => {
    expect(pointsIn({ ...GAME, turns: [right(1), right(5)] })).toEqual(['Ana 1', 'Ben 1']);
  });

  it('is final after the last turn of the last round, until that is undone', () => {
    const nearlyOver = [right(), right(), PASS].reduce(withTurn, GAME);
    const over = withTurn(nearlyOver, right());
    expect([nearlyOver.isFinished, over.isFinished]).toEqual([false, true]);
    expect(withoutLastTurn(over)).toEqual(nearlyOver);
  });

  it('leaves out an uneven round when the game is ended early', () => {
    const game = { ...GAME, turns: [right(), right(), right()] };
    expect(pointsIn(game)).toEqual(['Ana 2', 'Ben 1']);
    expect(pointsIn({ ...game, isFinished: true })).toEqual(['Ana 1', 'Ben 1']);
    expect(pointsIn({ ...game, isFinished: true, rounds: undefined })).toEqual(['Ana 2', 'Ben 1']);
  });
});

describe('a draw', () => {
  it.each(['a', 'b', 'c'])('fits the seat, and repeats only when it must, in game %s', (id) => {
    const ids = playTurns(16, printed, { ...GAME, id, rounds: 20 });
    expect(ids.map(([letter]) => letter).join('')).toBe('eh'.repeat(8));
    expect(new Set(ids.slice(0, 8)).size).toBe(8);
    expect(ids.slice(8)).toEqual(ids.slice(0, 8));
  });

  it('does not give a seat what another of its level has had', () => {
    const seats = GAME.seats.map((seat) => ({ ...seat, ...EASY }));
    expect(playTurns(4, printed, { ...GAME, seats }).sort()).toEqual(['e1', 'e2', 'e3', 'e4']);
  });

  it('stands until its turn is answered', () => {
    const first = drawProblem(GAME, printed);
    const drawn = withDraw(GAME, first);
    expect(drawProblem(drawn, printed)).toBe(first);
    expect(withDraw(drawn, first)).toEqual(drawn);
    expect(drawProblem(withoutLastTurn(withTurn(drawn, PASS)), printed)).toBe(first);
    expect(drawProblem(withoutLastTurn(withTurn(drawn, right())), printed)).not.toBe(first);
  });

  it('stands when the turn before it is undone and played again', () => {
    const second = withDraw(withTurn(GAME, right()), 'h3');
    expect(drawProblem(withTurn(withoutLastTurn(second), right()), printed)).toBe('h3');
  });

  it('is replaced if its card has left the deck', () => {
    const game = withDraw(GAME, 'gone');
    const cardId = drawProblem(game, printed);
    expect(cardId).toMatch(/^e/);
    expect(withDraw(game, cardId).draws).toEqual([{ cardId: 'gone' }, { cardId, turn: 0 }]);
  });

  it('gives nothing if the deck has nothing for the seat', () => {
    const cards = cardsOf('h', HARD);
    expect([canDraw(GAME, DECK), canDraw(GAME, cards)]).toEqual([true, false]);
    expect(drawProblem(GAME, { ...printed, cards })).toBeUndefined();
  });
});

describe('a card with a skill', () => {
  const SOLO = { ...GAME, seats: [GAME.seats[0]], rounds: 20 };
  const cards = [card('e1', EASY, 'a.sum'), card('e2', EASY, 'a.sum'), card('e3', EASY, 'a.part')];
  const fresh = (id) => card(id, EASY, id.split('~')[0]);

  it('gives way to fresh problems, of each kind in turn', () => {
    const ids = playTurns(20, { cards, freshCard: fresh }, SOLO);
    const kinds = ids.map((id) => /^(.+)~/.exec(id)[1]);
    expect(new Set(ids).size).toBe(20);
    expect(kinds.filter((kind, turn) => kind === kinds[turn + 1])).toEqual([]);
  });

  it('does not ask the same thing under another seed', () => {
    const freshCard = (id) => ({ ...fresh(id), problemText: `${id.charCodeAt(7) % 3}` });
    const ids = playTurns(3, { cards: [cards[0]], freshCard }, SOLO);
    expect(ids.map((id) => freshCard(id).problemText).sort()).toEqual(['0', '1', '2']);
  });

  it.each([
    ['is unknown', () => undefined],
    ['is of another level', (id) => card(id, HARD)],
  ])('is drawn itself if its skill %s', (_, freshCard) => {
    expect(playTurns(3, { cards, freshCard }, SOLO).sort()).toEqual(['e1', 'e2', 'e3']);
  });
});

it('offers only the levels that a deck has', () => {
  const ungraded = [card('u', { difficulty: 3 })];
  const mixed = [...ungraded, ...DECK];
  expect(gradesIn(mixed)).toEqual([7, 10, undefined]);
  expect(difficultiesIn(mixed, 7)).toEqual([1, 5]);
  expect(offeredLevel(mixed, {})).toEqual(EASY);
  expect(offeredLevel(mixed, { grade: 10, difficulty: 1 })).toEqual(HARD);
  expect(offeredLevel(mixed, { difficulty: 1 })).toEqual({ difficulty: 3 });
  expect(offeredLevel(ungraded, HARD)).toEqual({ difficulty: 3 });
  expect(
    playTurns(1, { ...printed, cards: mixed }, { ...GAME, seats: [{ difficulty: 3 }] }),
  ).toEqual(['u']);
});
