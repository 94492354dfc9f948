import { seededRandom } from '@/domain/random';
import { SKILLS } from '@/domain/skills';
import { describe, expect, it } from 'vitest';
import { itemsOf } from './items';
import { DECK_ONLY, forGrade, planDay, planFocus } from './plan';
import { standingsOf } from './standing';

const timeOn = (day, hour = 16) => new Date(2027, 0, 4 + day, hour).getTime();
const NO_DECK = { id: 'deck', cards: [] };

const card = (qrId, more = {}) => ({ qrId, category: 'plants', difficulty: 1, ...more });
const answerTo = (kind, time, more = {}) => ({
  time,
  deckId: 'fresh',
  cardId: `${kind}~1`,
  verdict: 'correct',
  ...more,
});

function standingsOn(day, answers, deck = NO_DECK, hour = 15) {
  return standingsOf(itemsOf(SKILLS, deck), answers, [deck], timeOn(day, hour));
}

/** A session a day. `chances` are those of a right try, by difficulty. */
function month(grade, chances, seed, deck = NO_DECK) {
  const random = seededRandom(seed);
  const answers = [];
  return Array.from({ length: 30 }, (_, day) => {
    const before = forGrade(standingsOn(day, answers, deck), grade);
    const picks = planDay(before).map(({ item, step }) => {
      const isRight = () => random() < chances[step.difficulty];
      const isAtOnce = isRight();
      const secondTry = { firstTry: 'x', verdict: isRight() ? 'correct' : 'incorrect' };
      const ofDeck = item.card && { deckId: deck.id, cardId: step.id };
      answers.push(answerTo(step.id, timeOn(day), { ...(isAtOnce ? {} : secondTry), ...ofDeck }));
      return { id: item.steps[0].id, stage: item.stage, difficulty: step.difficulty, isAtOnce };
    });
    return { before, picks };
  });
}

const WEAK = { 1: 0.55, 3: 0.35, 5: 0.25 };
const STRONG = { 1: 0.98, 3: 0.95, 5: 0.9 };
const idsOf = (picks) => new Set(picks.map(({ id }) => id));
const count = (items, test) => items.filter(test).length;

describe.each([7, 8, 9, 10])('a month in grade %i', (grade) => {
  const months = (chances) => ['a', 'b', 'c'].map((seed) => month(grade, chances, seed));
  const [weak, strong] = [months(WEAK), months(STRONG)];

  it('has about ten problems a day, from an easy one up, and never mostly difficult', () => {
    for (const { picks } of [...weak, ...strong].flat()) {
      const levels = picks.map(({ difficulty }) => difficulty);
      expect([8, 9, 10]).toContain(levels.length);
      expect(levels[0]).toBe(1);
      expect(levels).toEqual(levels.toSorted());
      expect(count(levels, (level) => level === 5)).toBeLessThanOrEqual(4);
    }
  });

  it('brings a missed skill back the next day', () => {
    for (const days of [...weak, ...strong]) {
      for (const [day, { picks }] of days.slice(1).entries()) {
        const missed = idsOf(days[day].picks.filter(({ isAtOnce }) => !isAtOnce));
        expect([...idsOf(picks)]).toEqual(expect.arrayContaining([...missed]));
      }
    }
  });

  it('brings one new skill a day, once there is enough to review', () => {
    for (const { before, picks } of [...weak, ...strong].flatMap((days) => days.slice(3))) {
      const hasNew = before.some(({ stage }) => stage === 'new');
      expect(idsOf(picks.filter(({ stage }) => stage === 'new')).size).toBe(hasNew ? 1 : 0);
    }
  });

  it('lets a strong pupil master her skills, which then come less than half as often', () => {
    for (const days of strong) {
      const { before: last } = days.at(-1);
      expect(count(last, ({ stage }) => stage === 'mastered') / last.length).toBeGreaterThan(0.7);

      const [learning, mastered] = ['learning', 'mastered'].map((wanted) => {
        const isAt = ({ stage }) => stage === wanted;
        const asked = days.flatMap(({ picks }) => picks.filter(isAt));
        return asked.length / days.flatMap(({ before }) => before.filter(isAt)).length;
      });
      expect(mastered).toBeLessThan(learning / 2);
    }
  });

  it('keeps a weak pupil mostly on easy problems', () => {
    for (const days of weak) {
      const picks = days.flatMap((day) => day.picks);
      expect(count(picks, (pick) => pick.difficulty === 1) / picks.length).toBeGreaterThan(0.5);
    }
  });
});

describe('a skill', () => {
  const { steps } = itemsOf(SKILLS).find((item) => item.steps.length > 1);
  const find = (standings) => standings.find((item) => item.steps[0].id === steps[0].id);
  const allRight = (day) => steps.map(({ id }) => answerTo(id, timeOn(day)));
  const mastering = [...allRight(0), ...allRight(3)];

  it('is not mastered in one day, however many answers are right', () => {
    expect(find(standingsOn(1, [...allRight(0), ...allRight(0)])).stage).toBe('learning');
    expect(find(standingsOn(4, mastering)).stage).toBe('mastered');
  });

  it('waits longer after each review, but never for good', () => {
    const gapAfter = (days) => find(standingsOn(days.at(-1), days.flatMap(allRight), NO_DECK, 17));
    const gaps = [[0], [0, 3], [0, 3, 17], [0, 3, 17, 70, 160]].map((it) => gapAfter(it).dueIn);
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
    expect(gaps.at(-1)).toBeLessThan(100);
  });

  it.each([{ verdict: 'incorrect' }, { firstTry: 'x' }])('is due after a slip: %j', (slip) => {
    const answers = [...mastering, answerTo(steps[0].id, timeOn(9, 23), slip)];
    expect(find(standingsOn(10, answers, NO_DECK, 6))).toMatchObject({
      stage: 'learning',
      dueIn: 0,
    });
  });

  it('comes back sooner after a hint', () => {
    const dueAfter = (help) => find(standingsOn(1, [answerTo(steps[0].id, timeOn(0), help)])).dueIn;
    expect(dueAfter({ hints: 1 })).toBeLessThan(dueAfter({}));
  });

  it('steps down after a miss', () => {
    const answers = [
      answerTo(steps[0].id, timeOn(0)),
      answerTo(steps[1].id, timeOn(0), { verdict: 'incorrect' }),
    ];
    expect(find(standingsOn(1, answers)).upNext).toEqual(steps.slice(0, 2));
  });

  it('counts a printed card that was missed at the table', () => {
    const deck = { id: 'deck', cards: [card('g7e01', { skill: steps[1].id })] };
    const miss = { time: timeOn(0), deckId: 'deck', cardId: 'g7e01', verdict: 'incorrect' };
    expect(find(standingsOn(1, [miss], deck))).toMatchObject({ dueIn: 0, wasMissed: true });
  });

  it('is not put off by an answer from a clock that ran ahead', () => {
    expect(find(standingsOn(1, allRight(400))).dueIn).toBeLessThan(5);
  });

  it('can be practised alone', () => {
    const picks = planFocus([find(standingsOn(0, []))]);
    expect(picks.map(({ item }) => item.steps)).toEqual(Array(6).fill(steps));
  });
});

it('leaves out a higher grade’s skill that was met at the table, but not a lower one’s', () => {
  const firstOf = (grade) => itemsOf(SKILLS).find((item) => item.grade === grade).steps[0].id;
  const misses = [7, 10].map((it) => answerTo(firstOf(it), timeOn(0), { verdict: 'incorrect' }));
  const grades = forGrade(standingsOn(1, misses), 8).map(({ grade }) => grade);
  expect(new Set(grades)).toEqual(new Set([7, 8]));
});

describe('a teacher’s own cards', () => {
  const deck = { id: 'deck', cards: Array.from({ length: 25 }, (_, n) => card(`q${n}`)) };

  it.each([7, DECK_ONLY])(
    'are all met, once a session, and return if missed: grade %i',
    (grade) => {
      const days = month(grade, STRONG, 'a', deck).map(({ picks }) =>
        picks.filter(({ id }) => /^q\d/.test(id)),
      );
      expect(idsOf(days.flat()).size).toBe(25);
      for (const [day, picks] of days.slice(0, -1).entries()) {
        expect(idsOf(picks).size).toBe(picks.length);
        const missed = idsOf(picks.filter(({ isAtOnce }) => !isAtOnce));
        expect([...idsOf(days[day + 1])]).toEqual(expect.arrayContaining([...missed]));
      }
    },
  );

  it('are not taken for another deck’s cards with the same IDs', () => {
    const other = { time: timeOn(0), deckId: 'other', cardId: 'q0', verdict: 'incorrect' };
    expect(standingsOn(1, [other], deck).every(({ stage }) => stage === 'new')).toBe(true);
  });
});
