import { createPinia, setActivePinia } from 'pinia';
import { expect, it, onTestFinished, vi } from 'vitest';
import { nextTick, reactive } from 'vue';
import { useSetupStore } from './setupStore';

const deck = reactive({ active: undefined });
vi.mock('@/common/cards/deckStore', () => ({ useDeckStore: () => deck }));

/** The device's deck arrives after the form is made. */
async function reload(activeId = 'bundled') {
  await nextTick();
  deck.active = undefined;
  const form = useSetupStore(setActivePinia(createPinia()));
  deck.active = { id: activeId };
  await nextTick();
  onTestFinished(() => form.$dispose());
  return form;
}

async function fillIn() {
  localStorage.clear();
  const form = await reload();
  form.deckId = 'quiz';
  form.selection = { topic: 'Sets', grade: '', unticked: new Set(['q2']) };
  form.order = 'shuffled';
  form.roomOf('rizal').absentIds = ['ana'];
  return form;
}

it('keeps the choices, and so the laptop’s code, through a reload', async () => {
  const { seed, selection } = await fillIn();
  const form = await reload();
  expect([form.deckId, form.seed, form.order]).toEqual(['quiz', seed, 'shuffled']);
  expect(form.selection).toEqual(selection);
  expect(form.roomOf('rizal').absentIds).toEqual(['ana']);
});

it('follows a deck that was chosen for the device meanwhile', async () => {
  await fillIn();
  const form = await reload('other');
  expect([form.deckId, form.selection.topic]).toEqual(['other', '']);
});

it('does not carry absences into another day', async () => {
  await fillIn();
  await nextTick();
  vi.setSystemTime(Date.now() + 2 * 24 * 60 * 60 * 1000);
  onTestFinished(() => void vi.useRealTimers());
  expect((await reload()).roomOf('rizal').absentIds).toEqual([]);
});
