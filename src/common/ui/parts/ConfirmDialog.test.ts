import { expect, it } from 'vitest';
import { speak } from '../../../../tests/support/speak';
import { expectAccessible, mountInApp, settle } from '../../../../tests/support/mount';
import ConfirmDialog from './ConfirmDialog.vue';

const props = { title: 'Delete it?', description: 'Ten cards will go.', confirmLabel: 'Delete' };

it('opens as an alert that says what will go, with the safe choice first', async () => {
  const { wrapper } = await mountInApp(ConfirmDialog, { props });
  await expectAccessible();
  const dialog = wrapper.get('dialog[open][role=alertdialog]');
  expect(wrapper.get(`#${dialog.attributes('aria-describedby')}`).text()).toBe(props.description);
  expect(wrapper.findAll('button').map((button) => button.text())).toEqual(['Cancel', 'Delete']);
});

it('confirms only from its own button, and not from Cancel or Escape', async () => {
  const { wrapper, press } = await mountInApp(ConfirmDialog, { props });
  await press('Cancel');
  // What the browser does on Escape.
  wrapper.get('dialog').element.close();
  await settle();
  expect(wrapper.emitted('close')).toHaveLength(2);
  expect(wrapper.emitted('confirm')).toBeUndefined();

  await press('Delete');
  expect(wrapper.emitted('confirm')).toHaveLength(1);
});

it('follows the page’s language', async () => {
  const { wrapper } = await mountInApp(ConfirmDialog, { props });
  await speak('ko');
  await settle();
  expect(wrapper.get('button').text()).toBe('취소');
});
