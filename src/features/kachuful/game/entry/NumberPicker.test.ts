import { afterEach, expect, it, vi } from 'vitest';
import { expectAccessible, mountInApp } from '../../../../../tests/support/mount';
import NumberPicker from './NumberPicker.vue';
import { SECOND_DIGIT_MS } from './useTypedNumber';

afterEach(() => vi.useRealTimers());

async function type(props, keys) {
  const { wrapper } = await mountInApp(NumberPicker, { props });
  const radio = wrapper.get('input');
  vi.useFakeTimers();
  for (const key of keys) {
    if (key === 'pause') await vi.advanceTimersByTimeAsync(SECOND_DIGIT_MS);
    else if (key === 'leave') await radio.trigger('focusout');
    else if (key === 'tap') await wrapper.findAll('input')[7].setValue();
    else await radio.trigger('keydown', { key });
  }
  vi.useRealTimers();
  const picks = wrapper.emitted('pick')?.flat() ?? [];
  return { wrapper, picks, goesOn: 'typed' in wrapper.emitted() };
}

it.each([10, 17, 26, 52])('enters each number of a hand of %i once', async (most) => {
  for (let number = 0; number <= most; number++) {
    const typed = await type({ most }, [...String(number), 'pause']);
    expect(typed).toMatchObject({ picks: [number], goesOn: true });
  }
});

it.each([
  [9, ['1'], [1], true],
  [13, ['2'], [2], true],
  [13, ['0'], [0], true],
  [13, ['1'], [], false],
  [13, ['1', 'Shift', '0'], [10], true],
  [13, ['1', 'Enter'], [1], true],
  [13, ['1', ' '], [1], true],
  [13, ['1', 'Tab'], [1], false],
  [13, ['1', 'leave', 'pause'], [1], false],
  [13, ['1', 'Backspace', 'pause'], [], false],
  [13, ['1', 'tap', 'pause'], [7], false],
])('with %i cards, the keys %j enter %j', async (most, keys, picks, goesOn) => {
  expect(await type({ most }, keys)).toMatchObject({ picks, goesOn });
});

it('lets a dealer who may not bid 1 type 10', async () => {
  expect((await type({ most: 13, forbidden: 1 }, '10')).picks).toEqual([10]);
});

it.each([
  [{ most: 13 }, '15', '15 was not entered: the hand has 13 cards.'],
  [{ most: 8 }, '9', '9 was not entered: the hand has 8 cards.'],
  [{ most: 13, forbidden: 12 }, '12', '12 was not entered: the dealer cannot bid it.'],
])('under %j refuses %s whole, and says why', async (props, keys, reason) => {
  const { wrapper, picks, goesOn } = await type(props, [...keys, 'pause']);
  expect([picks, goesOn]).toEqual([[], false]);
  expect(wrapper.text()).toContain(reason);
  await expectAccessible();
});
