import { useResultsStore } from '@/common/results/resultsStore';
import { unpack } from '@/common/storage/format';
import { tableFormat, useTableStore } from '@/common/table/tableStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { enableAutoUnmount, flushPromises, mount } from '@vue/test-utils';
import { readFileSync } from 'node:fs';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createMemoryHistory, createRouter } from 'vue-router';
import { DEVICE } from '../../../tests/storage/samples';
import { earlierGameFormat } from './gamesStore';
import { table } from './manifest';
import TablePage from './TablePage.vue';

const ANSWER = { id: 'answer', difficulty: 3, verdict: 'correct' };
const seats = ['Ana', 'Ben'].map((name) => ({ name, timeFactor: 1 }));
const GAME = { id: 'game', seats, isTimed: false, turns: [{ answer: ANSWER }], isFinished: true };
let page;

enableAutoUnmount(afterEach);
beforeEach(() => localStorage.clear());

async function load(game) {
  const pinia = createPinia();
  setActivePinia(pinia);
  if (game) useTableStore().save(game);
  const router = createRouter({ history: createMemoryHistory(), routes: table.routes });
  await router.push('/table');
  page = mount(TablePage, { global: { plugins: [pinia, router] } });
  return router;
}

async function press(name) {
  const isNamed = (each) => [each.text(), each.attributes('aria-label')].includes(name);
  await page.findAll('button').find(isNamed).trigger('click');
  await flushPromises();
}

it('keeps the game on the table while its players are being changed', async () => {
  await load(GAME);
  await press('Change players');
  expect(page.text()).toContain('The game of Ana and Ben will be kept under Earlier games.');
  await load();
  expect(useTableStore().game).toEqual(GAME);
});

it('undoes Play again, until a turn is played', async () => {
  await load(GAME);
  await press('Play again');
  expect(useTableStore().running.turns).toEqual([]);
  await useUndoStore().accept();
  expect(useTableStore().game).toEqual(GAME);
  expect(page.text()).not.toContain('Earlier games');

  await press('Play again');
  await press('Pass the turn');
  expect(useUndoStore().current).toBeUndefined();
});

it('keeps an unfinished game that is started over, and swaps it back after a reload', async () => {
  await load({ ...GAME, isFinished: false });
  await press('New game');
  await page.get('form').trigger('submit');
  await flushPromises();
  await press('Pass the turn');

  await load();
  await press('Open the game of Ana and Ben');
  expect(useTableStore().running).toMatchObject({ id: 'game', turns: GAME.turns });
  expect(page.get('details').text()).toContain('Ana\u00A00 · Ben\u00A00 Unfinished');
});

it('puts back an earlier game that was deleted', async () => {
  await load(GAME);
  await press('Play again');
  await press('Delete the game of Ana and Ben');
  expect(page.find('details').exists()).toBe(false);
  await useUndoStore().accept();
  expect(page.get('details').text()).toContain('Ana\u00A03 · Ben\u00A00 Finished');
});

it('puts back an answer that was undone', async () => {
  await load({ ...GAME, isFinished: false });
  const results = useResultsStore();
  results.record({ ...ANSWER, time: 1, deckId: 'd', cardId: 'c', topic: 't', picked: null });
  await press('Undo last answer');
  expect([results.totals.correct, useTableStore().player]).toEqual([0, 'Ana']);
  await useUndoStore().accept();
  expect([results.totals.correct, useTableStore().player]).toEqual([1, 'Ben']);
});

it('gives the set-up an address of its own, and comes back to the game from it', async () => {
  const router = await load(GAME);
  await press('Change players');
  await vi.waitUntil(() => router.currentRoute.value.path === '/table/new');
  await router.push('/table');
  await flushPromises();
  expect(page.text()).toContain('Play again');
});

it('keeps each player’s time when another is removed', async () => {
  await load({ ...GAME, isTimed: true, seats: [seats[0], { name: 'Ben', timeFactor: 2 }] });
  await press('Change players');
  await press('Remove player 1');
  await press('Add a player');
  await page.get('form').trigger('submit');
  expect(useTableStore().game.seats).toEqual([
    { name: 'Ben', timeFactor: 2 },
    { name: 'Player 2', timeFactor: 1 },
  ]);
});

it.each([
  ['table', tableFormat, DEVICE.local.table],
  [
    'table-earlier',
    earlierGameFormat,
    readFileSync('tests/storage/later/table-earlier.v1.json', 'utf8'),
  ],
])('opens version 1 of %s whole', (_, format, text) => {
  expect(unpack(format, text)).toEqual({ data: JSON.parse(text).data });
});
