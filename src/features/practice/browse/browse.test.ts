import { mount } from '@vue/test-utils';
import { expect, it } from 'vitest';
import { FRACTIONS, SHAPES } from '../../../../tests/support/cards';
import { deckOf } from '../../../../tests/support/deck';
import { mountInApp, settle } from '../../../../tests/support/mount';
import CardFilters from './CardFilters.vue';
import { missedCardIds } from './missedCards';
import { filterCards, useCardFilter } from './useCardFilter';

const { cards } = deckOf([
  SHAPES,
  FRACTIONS,
  { ...SHAPES, qrId: 'g9d01', grade: 9, title: 'Peñafrancia', problemText: 'Factor x² − 1.' },
]);

const DECK = { id: 'deck', cards: [{ qrId: 'a', skill: 'shapes.naming' }, { qrId: 'b' }] };

it.each([
  [{}, ['g7e01', 'g8a02', 'g9d01']],
  [{ grade: '8' }, ['g8a02']],
  [{ level: '1', topic: 'polygons-angles' }, ['g7e01', 'g9d01']],
  [{ search: 'SIDES polygon' }, ['g7e01']],
  [{ search: 'penafrancia' }, ['g9d01']],
  [{ search: 'x^2 - 1' }, ['g9d01']],
  [{ search: 'g8 a2' }, ['g8a02']],
  [{ search: 'rational numbers' }, ['g8a02']],
  [{ search: 'Grade 8' }, ['g8a02']],
  [{ search: 'grade 1' }, []],
  [{ search: 'easy' }, ['g7e01', 'g9d01']],
  [{ search: 'easy grade9' }, ['g9d01']],
  [{ search: 'hexagon' }, []],
])('%j finds %j', (filter, ids) => {
  const found = filterCards(cards, { search: '', grade: '', level: '', topic: '', ...filter });
  expect(found.map(({ qrId }) => qrId)).toEqual(ids);
});

it('counts a card as missed until its player gets it right', () => {
  const answer = (cardId, verdict, player, deckId = 'deck') => ({
    cardId,
    verdict,
    player,
    deckId,
  });
  const answers = [
    answer('a', 'incorrect', 'Ana'),
    answer('a', 'correct', 'Ben'),
    answer('b', 'correct', 'Ana'),
    answer('b', 'incorrect', 'Ben'),
    answer('c', 'incorrect', 'Ana', 'other'),
  ];
  expect([...missedCardIds(answers, DECK, 'Ana')]).toEqual(['a']);
  expect([...missedCardIds(answers, DECK)]).toEqual(['b']);
});

it('clears a miss by one like it that is right at once, and not by one with help', () => {
  const misses = ['a', 'b'].map((cardId) => ({ deckId: 'deck', cardId, verdict: 'incorrect' }));
  const alike = { deckId: 'fresh', cardId: 'shapes.naming~1', verdict: 'correct' };
  expect([...missedCardIds([...misses, { ...alike, hints: 1 }], DECK)]).toEqual(['a', 'b']);
  expect([...missedCardIds([...misses, alike], DECK)]).toEqual(['b']);
});

it('finds a topic, and a player’s misses, under any spelling', () => {
  const deck = deckOf([
    { ...SHAPES, category: 'Fractions' },
    { ...FRACTIONS, category: 'fractions' },
  ]);
  const filter = { search: '', grade: '', level: '', topic: 'FRACTIONS' };
  expect(filterCards(deck.cards, filter)).toHaveLength(2);

  const filters = mount(CardFilters, { props: { ...filter, cards: deck.cards } });
  const topics = filters.findAll('fieldset').at(-1).findAll('label');
  expect(topics.map((it) => [it.text(), it.get('input').element.checked])).toEqual([
    ['Any', false],
    ['Fractions', true],
  ]);

  const miss = { cardId: 'a', verdict: 'incorrect', player: 'mia', deckId: 'deck' };
  expect([...missedCardIds([miss], DECK, 'Mia')]).toEqual(['a']);
  expect([...missedCardIds([miss], DECK, 'Mia', () => true)]).toEqual([]);
});

it('keeps the filter in the address, and leaves an empty field out', async () => {
  let filter;
  const Page = { setup: () => void (filter = useCardFilter()), render: () => null };
  const { router } = await mountInApp(Page, { path: '/?grade=8&search=six' });
  expect(filter).toEqual({ search: 'six', grade: '8', level: '', topic: '' });

  filter.search = '';
  await settle();
  expect([router.currentRoute.value.fullPath, filter.search]).toEqual(['/?grade=8', '']);
});
