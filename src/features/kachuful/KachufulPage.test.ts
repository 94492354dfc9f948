import { useScreenStore } from '@/common/ui/screen/screenStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { enableAutoUnmount, mount } from '@vue/test-utils';
import { createPinia, disposePinia, getActivePinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createMemoryHistory, createRouter, RouterView } from 'vue-router';
import { FINISHED_GAME, GAME } from '../../../tests/kachuful/samples';
import { settle } from '../../../tests/support/mount';
import { useGameStore } from './game/gameStore';
import { deviceArchive } from './history/archive';
import { useHistoryStore } from './history/historyStore';
import { kachuful } from './manifest';

vi.mock('canvas-confetti', () => ({
  default: { create: () => Object.assign(vi.fn(), { reset() {} }) },
}));
vi.mock('./sheet/export/LazyExportPanel.vue', () => ({ default: () => null }));

const WARNING = 'Not saved yet: 1 finished game.';
let page, router, database;

function createMemoryArchive() {
  const entries = new Map();
  return {
    summaries: async () => [...entries.values()].map(({ summary }) => summary),
    get: async (id) => entries.get(id),
    put: async (id, entry) => void entries.set(id, entry),
    remove: async (id) => void entries.delete(id),
  };
}

enableAutoUnmount(afterEach);
beforeEach(() => {
  localStorage.clear();
  database = createMemoryArchive();
  for (const [name, method] of Object.entries(database)) {
    vi.spyOn(deviceArchive, name).mockImplementation(method);
  }
});
afterEach(() => {
  page = undefined;
});

/** As after a reload: only what was stored is left. */
async function load(stored) {
  if (page) {
    page.unmount();
    disposePinia(getActivePinia());
  }
  if (stored) localStorage.setItem('lihyara:kachuful-game', JSON.stringify(stored));

  router = createRouter({ history: createMemoryHistory(), routes: kachuful.routes });
  await router.push('/kachuful');
  page = mount(RouterView, { global: { plugins: [createPinia(), router] } });
  await settle();
}

async function visit(path) {
  await router.push(`/kachuful${path}`);
  await settle();
}

async function press(...names) {
  for (const name of names) {
    const isNamed = (each) => (each.attributes('aria-label') ?? each.text()).startsWith(name);
    await page.findAll('button').findLast(isNamed).trigger('click');
    await settle();
  }
}

async function pick(group, number) {
  await page.findAll('.numbers')[group].findAll('input')[number].setValue();
  await settle();
}

async function acceptUndo() {
  await useUndoStore().accept();
  await settle();
}

const state = () => useScreenStore().current.state;
const roundsFiled = async () => (await useHistoryStore().list()).map(({ rounds }) => rounds);

async function playAnotherRound() {
  await press('More', 'Add a round');
  for (const seat of [0, 1, 2]) await pick(seat, 0);
  await press('Confirm bids');
  for (const [seat, taken] of [2, 0, 0].entries()) await pick(seat, taken);
  await press('Confirm tricks', 'See results');
}

describe('a game that the database refuses', () => {
  beforeEach(() => {
    deviceArchive.put.mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  });

  it.each([[['Play again']], [['New game']], [['Undo', 'More', 'Quit game', 'Quit game']]])(
    'is kept, with its warning, through %j and a reload',
    async (buttons) => {
      await load(FINISHED_GAME);
      await press(...buttons);
      expect(page.text()).toContain(WARNING);
      await load();
      await visit('/history');
      expect(page.text()).toContain(WARNING);
      await press('=1+1 won');
      expect(state()).toBe('scoreSheet');

      deviceArchive.put.mockImplementation(database.put);
      await press('Try saving again');
      expect(page.text()).not.toContain(WARNING);
      expect(await database.summaries()).toHaveLength(1);
    },
  );

  it('can be deleted, and put back', async () => {
    await load(FINISHED_GAME);
    await visit('/history');
    await press('Delete the game');
    expect([await roundsFiled(), page.text().includes(WARNING)]).toEqual([[], false]);
    await press('Undo');
    expect(await roundsFiled()).toEqual([3]);
  });
});

describe('a game in the history', () => {
  it.each([
    [['Undo']],
    [['More', 'Add a round']],
    [['More', 'Correct a round']],
    [['More', 'Add a round', 'More', 'Quit game', 'Quit game']],
  ])('stays there through %j', async (buttons) => {
    await load(FINISHED_GAME);
    await press(...buttons);
    expect(await roundsFiled()).toEqual([3]);
  });

  it('is brought up to date when it ends again', async () => {
    await load(FINISHED_GAME);
    await playAnotherRound();
    expect(await roundsFiled()).toEqual([4]);
  });
});

describe('a game that was deleted from the history', () => {
  beforeEach(async () => {
    await load(FINISHED_GAME);
    await visit('/history');
    await press('Delete the game');
    await visit('');
  });

  it('stays out through corrections, undo and a reload, until it is put back', async () => {
    await press('More', 'Correct a round', 'Cancel', 'More', 'Correct a round');
    await pick(2, 0);
    await page.get('input[type="checkbox"]').setValue();
    await press('Save correction', 'Undo', 'Undo', 'Redo');
    await load();
    expect([state(), await roundsFiled()]).toEqual(['results', []]);
    await press('Put it back in History');
    expect(await roundsFiled()).toEqual([3]);
  });

  it('returns when another round of it is played', async () => {
    await playAnotherRound();
    expect(await roundsFiled()).toEqual([4]);
  });
});

describe('a correction with changes', () => {
  const firstBid = () => useGameStore().record.draft?.round.hands[0].bid;

  beforeEach(async () => {
    await load(GAME);
    await visit('/round/1/correct');
    await pick(0, 3);
  });

  it.each([
    ['the Back button', () => useScreenStore().current.back()],
    ['the browser’s Back', () => router.back()],
    ['another round’s address', () => visit('/round/2/correct')],
  ])('is not discarded by %s', async (_, leave) => {
    await leave();
    await settle();
    expect(page.get('dialog').text()).toContain('Your changes to round 1 are not saved.');
    await press('Keep correcting');
    expect([firstBid(), router.currentRoute.value.path]).toEqual([3, '/kachuful/round/1/correct']);
  });

  it('comes back when Cancel is undone', async () => {
    await press('Cancel');
    expect([state(), firstBid()]).toEqual(['scoreboard', undefined]);
    await acceptUndo();
    expect([state(), firstBid()]).toEqual(['correcting', 3]);
  });
});

describe('an unfinished game', () => {
  it('comes back when Quit is undone', async () => {
    await load(GAME);
    await press('More', 'Quit game', 'Quit game');
    expect(state()).toBe('setup');
    await acceptUndo();
    expect([state(), useGameStore().record]).toEqual(['scoreboard', GAME.data.record]);
  });

  it('is put aside, and continued after a reload', async () => {
    await load(GAME);
    await press('More', 'Finish another time');
    await load();
    await press('Delete the unfinished game');
    await acceptUndo();
    await press('Continue');
    expect([useGameStore().record, useGameStore().aside.byId.size]).toEqual([GAME.data.record, 0]);
  });

  it('from a backup of version 1 changes places with the game on the table', async () => {
    const other = structuredClone(GAME);
    other.data.record.id = 'other';
    localStorage.setItem('lihyara:kachuful-aside:other', JSON.stringify(other));
    await load(GAME);
    await visit('/history');
    await press('Continue');
    expect([state(), useGameStore().record.id]).toEqual(['scoreboard', 'other']);
    expect([...useGameStore().aside.byId.values()]).toEqual([GAME.data]);
  });
});

it('gives no rank, medal or accuracy to a player who was dealt no hand', async () => {
  const stored = structuredClone(FINISHED_GAME);
  const join = { type: 'join', name: 'Zoya', startingScore: 500, after: 0 };
  stored.data.record.moves.splice(-1, 0, join);
  await load(stored);

  expect(useScreenStore().current.title).toBe('=1+1 wins!');
  expect(page.get('[aria-label="Medals"]').text()).not.toContain('Zoya');
  const cells = page.get('tbody').findAll('tr').at(-1).findAll('th, td');
  expect(cells.map((cell) => cell.text()).join('|')).toBe('–|Zoya No hands played|0 of 0|–|500');
  await visit('/statistics');
  expect(page.text()).toContain('=1+1: 1 game 100%');
  expect(page.text()).not.toContain('Zoya');
});
