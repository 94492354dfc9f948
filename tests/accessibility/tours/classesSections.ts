import { sampleLesson, sampleSection, seedLessons, seedSection } from '../../classes/support';
import { fileOf, openFiles } from '../../progress/pages';
import { pupil } from '../../progress/samples';
import type { Tour } from './tour';

const LONG_NAME = 'VILLANUEVA-MAGSAYSAY, Maria Concepcion D.';
const LIST = `Grade 7 - Rizal\nMALE\n1. CRUZ, Ben\nFEMALE\n1. CRUZ, Ana\n2. ${LONG_NAME}`;

export const tours: Tour[] = [
  {
    name: 'sections',
    states: ['newSection', 'sections', 'sectionMissing', 'sectionPupils', 'sectionNewerList'],
    async walk({ player, page, check }) {
      const list = page.getByRole('textbox', { name: 'Pupils' });
      await player.visit('#/classes');
      await list.fill(LIST);
      await player.press('Save section');
      await check('newSection');
      await page.getByRole('textbox', { name: 'Section name' }).fill('7 Rizal');
      await player.press('Save section');

      await player.press('Pupils');
      await player.press(LONG_NAME);
      await check('sectionPupils');
      await player.press('Has left the section');
      await page.getByText('Left or moved').click();
      await check('sectionPupils');
      await player.press('Paste a newer list');
      await list.fill('Ana Cruz\nCarlo Sy');
      await check('sectionNewerList');

      await player.visit('#/classes/gone');
      await check('sectionMissing');
      await player.press('See all sections');
      await check('sections');
    },
  },
  {
    name: 'a section',
    states: ['section', 'sectionPhones'],
    async walk({ player, page, check }) {
      await player.visit('#/report');
      const section = await seedSection(page, sampleSection(['CRUZ, Ana', 'SY, Ben', LONG_NAME]));
      await seedLessons(page, [sampleLesson(section)]);
      const files = ['Ana Cruz', 'Ben', 'Zed'].map((name) => fileOf(`${name}.json`, pupil(name)));
      await openFiles(player, ...files);
      await player.press('7 Rizal');
      await page.getByText('Found in the class list', { exact: false }).first().click();
      await check('sectionPhones');
      await player.press('Put in this section');
      await check('sectionPhones');
      await player.press('Back');
      await check('section');
    },
  },
];
