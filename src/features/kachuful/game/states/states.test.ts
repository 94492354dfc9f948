import { useScreenStore } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { expect, it, vi } from 'vitest';
import { RouterView } from 'vue-router';
import { FINISHED_GAME, GAME } from '../../../../../tests/kachuful/samples';
import { expectAccessible, mountInApp, settle } from '../../../../../tests/support/mount';
import { kachuful } from '../../manifest';
import '../GameFlow.vue';

vi.mock('canvas-confetti', () => ({
  default: { create: () => Object.assign(vi.fn(), { reset() {} }) },
}));

const screen = () => useScreenStore().current;

async function open(stored?, path = '/kachuful') {
  const prepare = () =>
    stored && localStorage.setItem('lihyara:kachuful-game', JSON.stringify(stored));
  const page = await mountInApp(RouterView, { routes: kachuful.routes, path, prepare });
  const radio = (seat, number) => page.wrapper.findAll('.numbers')[seat].findAll('input')[number];
  async function pick(...numbers) {
    for (const [seat, number] of numbers.entries()) await radio(seat, number).setValue();
  }
  return { ...page, radio, pick };
}

async function startGame(names = ['Asha', 'Bina']) {
  const page = await open();
  const fields = page.wrapper.findAll('input');
  for (const [seat, name] of names.entries()) await fields[seat].setValue(name);
  await page.wrapper.get('form').trigger('submit');
  await settle();
  return page;
}

it('setup: refuses a repeated name, at its field', async () => {
  await startGame(['Asha', 'asha']);

  expect(screen().state).toBe('setup');
  expect(document.activeElement.value).toBe('asha');
  expect(document.body.textContent).toContain('Another player has this name.');
  await expectAccessible();
});

it('setup: shows changed house rules while they are folded', async () => {
  const { wrapper, press } = await open();
  await wrapper.findAll('details input[type=radio]')[1].setValue();
  await wrapper.get('details input[type=checkbox]').setValue();
  expect(wrapper.get('summary').text()).toBe('House rules: Down · Two decks');

  await press('Use the standard rules');
  expect(wrapper.get('summary').text()).toBe('House rules: standard');
});

it('bidding: keeps the dealer from making the bids even', async () => {
  const { wrapper, pick, radio, button } = await startGame();
  await pick(3);

  expect(radio(1, 5).element.disabled).toBe(true);
  expect(wrapper.text()).toContain('Total 3 of 8: 5 under');
  expect(button('Confirm bids').element.disabled).toBe(true);
  await expectAccessible();
});

it('tricks: scores the round only when they total the cards', async () => {
  const { wrapper, pick, press, button } = await startGame();
  await pick(3, 4);
  await press('Confirm bids');
  await pick(3, 4);
  expect(wrapper.text()).toContain('7 of 8 tricks: 1 missing');
  expect(button('Confirm tricks').element.disabled).toBe(true);
  await expectAccessible();

  await pick(3, 5);
  await press('Confirm tricks');
  expect(wrapper.get('h2').text()).toBe('Asha leads by 13');
  expect(button('Undo').attributes('title')).toBe('Confirm tricks');
});

it('says and shows what undo and redo did, until the next move', async () => {
  const { wrapper, pick, press } = await startGame();
  const announce = vi.spyOn(useAnnouncerStore(), 'announce');
  async function step(name, report) {
    await press(name);
    expect(wrapper.get('.report').text()).toBe(report);
    expect(announce).toHaveBeenLastCalledWith(report);
  }

  await step('Undo', 'Nothing to undo.');
  await pick(3);
  await pick(2);
  await step('Undo', 'Undone: Asha bids 2. Back to 3.');
  await step('Undo', 'Undone: Asha bids 3.');
  await step('Redo', 'Redone: Asha bids 3.');
  await pick(1);
  expect(wrapper.find('.report').exists()).toBe(false);
  expect(wrapper.text()).toContain('Just done: Asha bids 1');
});

it('lists what a correction changed, and what undoing it changed back', async () => {
  const { wrapper, press, radio } = await open(GAME, '/kachuful/round/1/correct');
  const announce = vi.spyOn(useAnnouncerStore(), 'announce');
  const details = () => wrapper.findAll('.details li').map((line) => line.text());
  await radio(0, 3).setValue();
  await press('Save correction');
  expect(wrapper.get('.report').text()).toBe('Round 1 is corrected.');
  expect(details()).toEqual(['Asha: bid 3 (was 2), total 11 (was 23)']);

  await press('Undo');
  expect(details()).toEqual(['Asha: bid 2 (was 3), total 23 (was 11)']);
  expect(announce).toHaveBeenLastCalledWith(
    'Undone: Correction to round 1. Asha: bid 2 (was 3), total 23 (was 11).',
  );
});

it.each([
  ['', 'scoreboard', 'Round 3 of 6'],
  ['/round/1/scores', 'scoreboard', 'Round 1 of 6'],
  ['/players', 'seating', 'Players'],
  ['/round/2/correct', 'correcting', 'Correct round 2'],
  ['/round/9/correct', 'scoreboard', 'Round 3 of 6'],
  ['/no/such/page', 'scoreboard', 'Round 3 of 6'],
])('/kachuful%s shows an accessible %s', async (rest, state, title) => {
  await open(GAME, `/kachuful${rest}`);

  expect(screen()).toMatchObject({ state, title });
  await expectAccessible();
});

it('seating: renames a player', async () => {
  const { wrapper, press } = await open(GAME, '/kachuful/players');
  await press('Rename');
  await wrapper.get('dialog input').setValue('Zoya');
  await wrapper.get('dialog form').trigger('submit');

  expect(wrapper.get('[role=group] strong').text()).toBe('Zoya');
});

it('results: gives the medals, and starts again with the same table', async () => {
  const { wrapper, press } = await open(FINISHED_GAME);
  expect(wrapper.get('[aria-label=Medals]').text()).toMatch(/=1\+1 Gold 27.*Asha Silver 23/);
  await expectAccessible();

  await press('Play again');
  expect(screen().state).toBe('bidding');
  expect(wrapper.text()).toContain('=1+1');
});
