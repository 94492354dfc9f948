import { assignIds, isMadeId } from '@/domain/decks/ids/assignIds';
import { readDeck } from '@/domain/decks/readDeck';
import { groupBy } from '@/domain/groupBy';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { SKILLS } from '.';
import { anotherLike, asDeckCards, makeDeck, withOtherNumbers } from './freshDeck';

vi.mock('./grade7', () => {
  /** Has as many problems as `size`, each in two stories. */
  const kindOf = (id, difficulty, size = 500) => ({
    id,
    difficulty,
    write({ between, pick }) {
      const number = between(1, size);
      const title = pick(['Ana', 'Ben']);
      return {
        title,
        text: `${title} doubles ${number} in ${id}. What is that?`,
        figure: { points: { a: [0, 0], b: [number, 0] }, lines: ['ab'] },
        answer: `${2 * number}`,
        mistakes: [1, 3, 5].map((more) => ({ answer: `${2 * number + more}`, why: 'Too many.' })),
        hints: ['Add it to itself.'],
        steps: ['Add.'],
      };
    },
  });
  const skillOf = (id, ...kinds) => ({ id, name: id, grade: 7, topic: 'doubles', kinds });
  return {
    grade7: [
      skillOf('wide', kindOf('easy', 1), kindOf('average', 3), kindOf('hard', 5)),
      skillOf('twin', kindOf('easy', 1), kindOf('average', 3), kindOf('hard', 5)),
      skillOf('plain', kindOf('easy', 1)),
      skillOf('facts', kindOf('easy', 1, 3)),
    ],
  };
});

const [wide, twin, plain, facts] = SKILLS;
const make = (skills, count, levels = [1, 3, 5], seed = 'a') =>
  makeDeck({ skills, levels, count }, seed);
const countBy = (cards, keyOf) =>
  Object.fromEntries([...groupBy(cards, keyOf)].map(([key, { length }]) => [key, length]));
const bySkill = ({ cards }) => countBy(cards, ({ skill }) => skill.split('.')[0]);
const field = (cards, name) => cards.map((card) => card[name]);

describe('a fresh deck', () => {
  it('shares its problems evenly among the skills', () => {
    expect(Object.values(bySkill(make([wide, twin, plain], 11))).sort()).toEqual([3, 4, 4]);
  });

  it('gives every skill its chance where there are more skills than problems', () => {
    const decks = [...'abcdefghijklmnopqrstuvwxyz'].map((seed) =>
      make([wide, twin, plain], 1, [1], seed),
    );
    expect(new Set(decks.map(({ cards }) => cards[0].skill)).size).toBe(3);
  });

  it('spreads them over the levels, easy before hard', () => {
    expect(field(make([wide, twin], 6).cards, 'difficulty')).toEqual([1, 1, 3, 3, 5, 5]);
    expect(field(make([wide, twin], 2).cards, 'difficulty')).toEqual([1, 3]);
  });

  it('keeps to the chosen levels, and passes over a skill that has none of them', () => {
    const deck = make([plain, wide], 4, [5]);
    expect([field(deck.cards, 'skill'), deck.ranOut]).toEqual([Array(4).fill('wide.hard'), []]);
  });

  it('repeats no numbers, even in another story', () => {
    expect(new Set(field(make([plain], 100).cards, 'key')).size).toBe(100);
  });

  it('tells no story twice running', () => {
    expect(field(make([plain], 10).cards, 'title').join('')).not.toMatch(/AnaAna|BenBen/);
  });

  it('names a skill that runs out, and fills its places from the others', () => {
    const deck = make([facts, plain], 10);
    expect([bySkill(deck), deck.ranOut]).toEqual([{ facts: 3, plain: 7 }, [facts]]);
    expect(make([facts], 10)).toMatchObject({ cards: { length: 3 }, ranOut: [facts] });
    expect(make([facts], 3).ranOut).toEqual([]);
  });

  it('differs from one with another seed', () => {
    const keysOf = (seed) => field(make([plain], 5, [1], seed).cards, 'key');
    expect(keysOf('a')).toEqual(keysOf('a'));
    expect(keysOf('b')).not.toEqual(keysOf('a'));
  });

  it('is numbered, keeps its help, and gets short IDs that a deck of the same problems lacks', () => {
    const { cards } = make([wide], 3);
    const first = assignIds(asDeckCards(cards));
    const second = assignIds(asDeckCards(cards), { taken: field(first, 'qrId') });
    expect(new Set(field([...first, ...second], 'qrId').filter(isMadeId)).size).toBe(6);
    expect(first).toEqual(
      cards.map((card, at) => ({
        ...card,
        qrId: first[at].qrId,
        title: undefined,
        number: at + 1,
      })),
    );
  });
});

it('swaps a problem for one of its kind that the deck lacks, if there is one', () => {
  const { cards } = make([facts], 2);
  const other = anotherLike(cards[0], cards, 'b');
  expect(field([...cards, other], 'key').sort()).toEqual(['2', '4', '6']);
  expect(anotherLike(cards[0], [...cards, other], 'c')).toBeUndefined();
});

describe('other numbers', () => {
  it('give the same kinds in the same places, none of them in the first version, every time', () => {
    const { cards } = make([wide, plain], 40);
    const twins = withOtherNumbers(cards);
    expect(field(twins, 'skill')).toEqual(field(cards, 'skill'));
    expect(new Set([...cards, ...twins].map(({ skill, key }) => skill + key)).size).toBe(80);
    expect(withOtherNumbers(cards)).toEqual(twins);
  });

  it('leave a card that has no skill, an unknown one, or one that has run out', () => {
    const { cards } = make([facts], 3);
    const all = [...cards, { ...cards[0], skill: undefined }, { ...cards[0], skill: 'new.kind' }];
    expect(withOtherNumbers(all)).toEqual(all);
  });

  it('keep a typed question typed, and under its own topic', () => {
    const [card] = make([plain], 1).cards;
    const [other] = withOtherNumbers([{ ...card, answers: [], category: 'Week 3' }]);
    expect(other).toMatchObject({ answers: [], category: 'Week 3' });
    expect(other.key).not.toBe(card.key);
  });

  it('change the answer of nearly every bundled card whose skill is here', () => {
    const { cards } = readDeck(readFileSync('public/lihyara_all_cards.json'));
    const real = cards.filter(({ grade, skill }) => grade > 7 && skill);
    const twins = withOtherNumbers(real);
    const changed = real.filter(({ key }, at) => twins[at].key !== key);
    expect(changed.length).toBeGreaterThan(0.9 * real.length);
  });
});
