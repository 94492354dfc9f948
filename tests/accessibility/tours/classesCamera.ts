import { seedSection } from '../../classes/support';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'paper tests',
    states: ['paperNew', 'paperMarking', 'paperTests'],
    async walk({ player, page, check }) {
      await player.visit();
      await seedSection(page);
      await player.visit('#/classes/rizal/paper');
      await player.button('Type the answers').waitFor();
      await check('paperNew');
      await player.press('Type the answers');
      await page.getByRole('textbox', { name: 'Ana' }).fill('az');
      await check('paperMarking');
      await player.visit('#/classes/rizal/paper');
      await check('paperTests');
    },
  },
];
