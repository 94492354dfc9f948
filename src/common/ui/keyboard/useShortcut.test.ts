import { useSettingsStore } from '@/common/settings/settingsStore';
import { afterEach, expect, it, vi } from 'vitest';
import { h } from 'vue';
import { mountInApp } from '../../../../tests/support/mount';
import { useQuickKeys, useShortcut, useShortcutKeys } from './useShortcut';

async function listen({ isQuick = false } = {}) {
  const run = vi.fn();
  const { wrapper } = await mountInApp({
    setup() {
      useShortcutKeys();
      useShortcut('answer', run);
      useShortcut('help', run);
      if (isQuick) useQuickKeys();
      return () => h('div', [h('button'), h('input')]);
    },
  });
  vi.useFakeTimers();

  /** Presses the key, and waits until a scanner’s burst is ruled out. */
  function type(key: string, selector = 'button') {
    void wrapper.get(selector).trigger('keydown', { key });
    vi.runAllTimers();
  }

  /** Presses the keys with no pause between them, and gives those that ran. */
  function roll(...strokes) {
    for (const stroke of strokes) {
      void wrapper.get('button').trigger('keydown', stroke.key ? stroke : { key: stroke });
    }
    vi.runAllTimers();
    return run.mock.calls.join('');
  }
  return { run, type, roll };
}

afterEach(() => vi.useRealTimers());

it('runs on its key', async () => {
  const { run, type } = await listen();
  type('b');
  expect(run).toHaveBeenCalledExactlyOnceWith('b');
});

it('leaves a text box’s keys alone', async () => {
  const { run, type } = await listen();
  type('b', 'input');
  expect(run).not.toHaveBeenCalled();
});

it('does nothing while shortcuts are turned off', async () => {
  const { run, type } = await listen();
  useSettingsStore().change({ shortcuts: false });
  type('b');
  expect(run).not.toHaveBeenCalled();
});

it.each([
  [{ key: 'Process', code: 'KeyB' }, 'b'],
  [{ key: 'ㅠ', code: 'KeyB' }, 'b'],
  [{ key: 'ㄸ', code: 'KeyE', shiftKey: true }, 'E'],
  [{ key: 'Process', code: 'Digit2' }, '2'],
  [{ key: 'Process', code: 'Numpad2' }, '2'],
  [{ key: 'Process', code: 'Slash', shiftKey: true }, '?'],
  [{ key: 'a', code: 'KeyQ' }, 'a'],
])('takes %j for %s', async (stroke, key) => {
  expect((await listen()).roll(stroke)).toBe(key);
});

it.each([
  [false, [...'1a'], ''],
  [false, ['1', 'Enter'], ''],
  [true, [...'1a'], '1a'],
  [true, [...'1a 2b'], '1a2b'],
  [true, ['1', 'a', 'Enter'], '1a'],
  [true, [...'BANIWARA:E1'], ''],
  [true, [...'12341234', 'Enter'], ''],
])('with quick keys %s, of %j runs %j', async (isQuick, keys, ran) => {
  expect((await listen({ isQuick })).roll(...keys)).toBe(ran);
});
