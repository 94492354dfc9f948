import 'fake-indexeddb/auto';
import { saveDeck } from '@/common/cards/library/database';
import { usePlayerStore } from '@/common/players/playerStore';
import { useResultsStore } from '@/common/results/resultsStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { enableAutoUnmount, mount } from '@vue/test-utils';
import { IDBFactory } from 'fake-indexeddb';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createMemoryHistory, createRouter } from 'vue-router';
import { answer } from '../../../tests/progress/samples';
import { SHAPES } from '../../../tests/support/cards';
import { deckOf } from '../../../tests/support/deck';
import MyResults from './player/MyResults.vue';
import ProgressPages from './ProgressPages.vue';

vi.mock('@/common/ui/cues');
vi.mock('@/common/cards/library/bundledDeck');

let pinia;

enableAutoUnmount(afterEach);
beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  setActivePinia((pinia = createPinia()));
});

async function show(component, props) {
  const routes = [{ path: '/', component: { render: () => null } }];
  const router = createRouter({ history: createMemoryHistory(), routes });
  await router.push('/');
  return mount(component, { props, global: { plugins: [pinia, router] } });
}

const says = (page, text) => vi.waitFor(() => expect(page.text()).toMatch(text), 30_000);

async function press(page, text) {
  const buttons = page.findAll('button').filter((button) => button.text().startsWith(text));
  await buttons.at(-1).trigger('click');
}

const storeDeck = (id, name, cards) =>
  saveDeck({ id, name, cards: deckOf(cards).cards, pictures: {}, retiredIds: [] });
const miss = (changes) => answer({ verdict: 'incorrect', deckId: 'd1', ...changes });

it('does not call the right answer wrong once the key has been corrected', async () => {
  await storeDeck('d1', 'Shapes', [SHAPES]);
  const given = ['hexagon', 'hexagon', 'a hexagon', 'octagon'].map((picked) => miss({ picked }));
  [...given, answer({ deckId: 'd1', picked: 'pentagon' })].forEach(useResultsStore().record);
  const page = await show(ProgressPages, { page: 'progress' });

  await says(page, /Most common wrong answer \(1 time\)\s*octagon/);
  await says(page, '3 answers marked wrong at the time would be right today.');
  await says(page, '1 answer marked right at the time would be wrong today.');
});

it('shows the problems of a deck that is not in play, and says what has been deleted', async () => {
  await storeDeck('d1', 'Shapes', [SHAPES]);
  [miss(), miss({ cardId: 'gone' }), miss({ deckId: 'd2' })].forEach(useResultsStore().record);
  const page = await show(ProgressPages, { page: 'progress' });

  await says(page, SHAPES.problemText);
  await says(page, /Shapes · gone.*taken out of its deck/);
  await says(page, /A deleted deck · g7e01.*Its deck is not on this device/);
});

it('gives back the erased answers and the player', async () => {
  useResultsStore().record(answer({ player: 'Mia' }));
  usePlayerStore().choose('Mia');
  const page = await show(ProgressPages, { page: 'progress' });
  await says(page, '1 answer on this device');
  await press(page, 'Erase all answers');
  await press(page, 'Erase all answers');
  await says(page, 'No answers yet');
  expect(usePlayerStore().name).toBeUndefined();

  await useUndoStore().accept();
  await says(page, '1 answer on this device');
  expect(usePlayerStore().name).toBe('Mia');
});

it('lists a name once, and ticks it however the player’s is spelled', async () => {
  ['Mia', 'mia'].forEach((player) => useResultsStore().record(answer({ player })));
  usePlayerStore().choose('MIA ');
  const page = await show(ProgressPages, { page: 'player' });
  await new Promise(setImmediate);
  const radios = page.findAll('input[type=radio]');
  expect(radios.map(({ element }) => element.checked)).toEqual([true, false]);
});

it('limits a pupil’s results to one deck', async () => {
  await storeDeck('d1', 'Shapes', [SHAPES]);
  const answers = [answer({ player: 'Mia' }), miss({ player: 'mia' })];
  const page = await show(MyResults, { name: 'Mia', answers });
  await says(page, /1 of 2 correct.*All decks/);
  const choose = (name) =>
    page
      .findAll('option')
      .find((option) => option.text() === name)
      .setSelected();
  await choose('Shapes');
  await says(page.get('.panel.centred'), /0 of 1 correct.*Shapes/);
  await choose('All decks');
  await says(page.get('.panel.centred'), /1 of 2 correct.*All decks/);
});
