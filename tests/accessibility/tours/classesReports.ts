import { sampleLesson, sampleSection, seedLessons, seedSection } from '../../classes/support';
import type { Tour } from './tour';

const section = sampleSection(['VILLANUEVA-MAGSAYSAY, Maria Concepcion', 'Ana', 'Ben']);
const other = sampleSection(4, { id: 'luna', name: '7 Luna' });
const lessons = [
  sampleLesson(section, ['AB_', 'A._']),
  sampleLesson(section, 3, { id: 'later', time: new Date('2026-03-09T09:00').getTime() }),
  sampleLesson(other, 2, { id: 'luna-1' }),
];

export const tours: Tour[] = [
  {
    name: 'a lesson’s report',
    states: ['lessonReport'],
    async walk({ player, page, check }) {
      await player.visit();
      await seedSection(page, section);
      await seedLessons(page, lessons);
      await player.visit('#/classes/rizal/report/lesson-1');
      await check('lessonReport');
      for (const opener of ['Correct item 1', 'Ana']) {
        await player.press(opener);
        await check('lessonReport');
        await player.press('Cancel');
      }
    },
  },
  {
    name: 'reports of sections',
    states: ['sectionReport', 'pupilReport', 'compareReport'],
    async walk({ player, page, check }) {
      await player.visit();
      await seedSection(page, section);
      await seedSection(page, other);
      await seedLessons(page, lessons);
      await player.visit('#/classes/rizal/report');
      await check('sectionReport');
      await player.press('Ana');
      await check('pupilReport');
      await player.visit('#/classes/compare');
      await page.getByRole('combobox', { name: 'Compare on' }).selectOption({ index: 2 });
      await check('compareReport');
    },
  },
];
