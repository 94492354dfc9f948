import 'fake-indexeddb/auto';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { buildGrid } from '@/domain/reports/grid';
import { openResultsFile, writeResultsFile } from '@/domain/reports/resultsFile';
import { enableAutoUnmount, mount } from '@vue/test-utils';
import { IDBFactory } from 'fake-indexeddb';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { nextTick } from 'vue';
import { createMemoryHistory, createRouter } from 'vue-router';
import { pupil } from '../../../../tests/progress/samples';
import { DEVICE } from '../../../../tests/storage/samples';
import ClassReport from './ClassReport.vue';

vi.mock('@/domain/reports/grid', { spy: true });
vi.mock('@/domain/reports/resultsFile', { spy: true });
vi.mock('@/common/ui/cues');
vi.mock('@/common/cards/library/bundledDeck');

let pinia;

enableAutoUnmount(afterEach);
beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  setActivePinia((pinia = createPinia()));
});

async function show() {
  const routes = [{ path: '/', component: { render: () => null } }];
  const router = createRouter({ history: createMemoryHistory(), routes });
  await router.push('/');
  return mount(ClassReport, { global: { plugins: [pinia, router] } });
}

const says = (page, text) => vi.waitFor(() => expect(page.text()).toMatch(text), 30_000);

async function press(page, text) {
  const buttons = page.findAll('button').filter((button) => button.text().startsWith(text));
  await buttons.at(-1).trigger('click');
}

async function openFiles(page, sets) {
  const input = page.get('input[type=file]');
  const files = sets.map((results) => new File([writeResultsFile(results)], 'results.json'));
  Object.defineProperty(input.element, 'files', { value: files, configurable: true });
  await input.trigger('change');
}

it('builds the grid once for a school’s files, though they are read one by one', async () => {
  const page = await show();
  const { openResultsFile: read } = await vi.importActual('@/domain/reports/resultsFile');
  let disk = Promise.resolve();
  vi.mocked(openResultsFile).mockImplementation(
    (file) => (disk = disk.then(() => new Promise(setImmediate)).then(() => read(file))),
  );
  vi.mocked(buildGrid).mockClear();

  await openFiles(
    page,
    Array.from({ length: 60 }, (_, index) => pupil(`Pupil ${index}`)),
  );
  await says(page, 'And 57 more');
  expect(buildGrid).toHaveBeenCalledTimes(1);
});

it('builds the grid once for the files that another tab opens', async () => {
  const page = await show();
  vi.mocked(buildGrid).mockClear();
  for (let index = 0; index < 20; index++) {
    const key = `lihyara:class-results:${index}`;
    const data = { results: pupil(`Pupil ${index}`), isNamesake: false };
    localStorage.setItem(key, JSON.stringify({ version: 2, data }));
    window.dispatchEvent(new StorageEvent('storage', { key }));
    await nextTick();
  }
  await says(page, '60 of 80');
  expect(buildGrid).toHaveBeenCalledTimes(1);
});

it('adds to results stored by version 1, and undoes a removal and a clearing', async () => {
  const key = 'class-results:1429ca85-00000001';
  localStorage.setItem(`lihyara:${key}`, DEVICE.local[key]);
  const page = await show();
  const nextWeek = { from: '2026-03-09', to: '2026-03-09', madeAt: 1_773_100_000 };
  await openFiles(page, [pupil('ana', { Trigonometry: [1, 1] }, nextWeek), pupil('Ben')]);
  await says(page, 'Both are kept');
  await says(page, '7 of 10');

  await press(page, 'ana');
  await press(page, 'Remove learner');
  expect(page.findAll('tbody button')).toHaveLength(1);
  await useUndoStore().accept();
  await says(page, '7 of 10');
  await press(page, 'Clear the class');
  await press(page, 'Clear the class');
  expect(useUndoStore().current.text).toContain('2 learners');
  await useUndoStore().accept();

  setActivePinia((pinia = createPinia()));
  await says(await show(), '7 of 10');
});
