import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'sections',
    states: ['newSection', 'section'],
    async walk({ player, page, check }) {
      await player.visit('#/classes');
      await page.getByRole('textbox', { name: 'Section name' }).fill('7 Rizal');
      await page.getByRole('textbox', { name: 'Pupils' }).fill('Ana\nBen');
      await check('newSection');
      await player.press('Save section');
      await check('section');
    },
  },
];
