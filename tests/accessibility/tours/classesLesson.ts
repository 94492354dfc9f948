import { sampleSection } from '../../classes/support';
import { Teacher } from '../../classes/teacher';
import type { Tour } from './tour';

export const tours: Tour[] = [
  {
    name: 'a lesson',
    states: ['lessonSetup', 'lessonQuestion', 'lessonResult', 'lessonEnd'],
    async walk({ page, site, check }) {
      const teacher = new Teacher(page, site.url);
      await teacher.prepare(sampleSection(['Ana', 'Ben', 'Maximiliano Buenaventura', 'Diwa']));
      for (const title of ['Cards', 'Absences', 'Teams']) await teacher.unfold(title);
      await page.getByRole('checkbox', { name: 'Diwa' }).click();
      await page.getByLabel('Run it for teams').check();
      // From the foot of the page, where the bar floats over nothing.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await check('lessonSetup');

      await teacher.start();
      await teacher.tapIn('AB');
      await check('lessonQuestion');
      await teacher.press('Close the question');
      await teacher.pupil(3).click();
      await check('lessonResult');
      await teacher.press('Cancel');
      await teacher.press('Next question');
      await teacher.press('Skip');
      await teacher.press('Mark by hand');
      await teacher.press('All right');
      await teacher.dialog.getByRole('button', { name: 'Ben' }).click();
      await check('lessonQuestion');
      await teacher.press('Done');
      await teacher.press('More');
      await teacher.unfold('Absences');
      await check('lessonQuestion');
      await teacher.press('Close it and end the lesson');
      await check('lessonEnd');
    },
  },
];
