import { expect, it } from 'vitest';
import { expectAccessible, mountInApp } from '../../../../tests/support/mount';
import SelectField from './SelectField.vue';

it('is described by its hint', async () => {
  const props = { label: 'Sheet', hint: 'One of two', options: [], labelOf: String, modelValue: 0 };
  const { wrapper } = await mountInApp(SelectField, { props });
  const hintId = wrapper.get('select').attributes('aria-describedby');
  expect(document.getElementById(hintId).textContent).toBe('One of two');
});

it('shows the choice, and gives the option itself', async () => {
  const options = [{ name: 'Ana' }, { name: 'Ben' }];
  const props = { label: 'Player', options, labelOf: ({ name }) => name, modelValue: options[1] };
  const { wrapper } = await mountInApp(SelectField, { props });
  await expectAccessible();
  const select = wrapper.get('select');
  expect(select.element.selectedIndex).toBe(1);

  select.element.selectedIndex = 0;
  await select.trigger('change');
  expect(wrapper.emitted('update:modelValue')).toEqual([[options[0]]]);
});
