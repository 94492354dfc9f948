import { expect, it, vi } from 'vitest';
import { h } from 'vue';
import { mountInApp } from '../../../../tests/support/mount';
import { useUndoKeys } from './useUndoKeys';

it('undoes and redoes, but not in a text box or behind a dialog', async () => {
  const step = vi.fn();
  const { wrapper } = await mountInApp({
    setup() {
      useUndoKeys(step);
      return () => h('div', [h('button'), h('input'), h('dialog')]);
    },
  });
  const press = (tag, keys) => wrapper.get(tag).trigger('keydown', keys);

  await press('button', { key: 'z', ctrlKey: true });
  await press('button', { key: 'Z', metaKey: true, shiftKey: true });
  await press('button', { key: 'z' });
  await press('input', { key: 'z', ctrlKey: true });
  wrapper.get('dialog').element.showModal();
  await press('dialog', { key: 'z', ctrlKey: true });
  expect(step.mock.calls).toEqual([['undo'], ['redo']]);
});
