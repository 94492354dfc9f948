import { solve } from '../practice/pupil';
import { expect, test } from './fixtures';

test('practice lasts only for the visit', async ({ kiosk }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.press('Practise');
  await kiosk.press('Grade 8');
  await kiosk.press('Start practice');
  const { skill } = await solve(kiosk);
  await kiosk.endVisit();

  const stored = await kiosk.stored();
  expect(Object.keys(stored).filter((key) => /practice|answer/.test(key))).toEqual([]);
  expect(Object.values(stored).join()).toContain(`"cardId":"${skill}"`);

  await kiosk.startVisit();
  await kiosk.press('Practise');
  await kiosk.reaches('choosingGrade');
});
