import { SKILLS } from '@/domain/skills';
import { solve } from '../practice/pupil';
import { expect, test } from './fixtures';

test('practice lasts only for the visit', async ({ kiosk }) => {
  await kiosk.open();
  await kiosk.startVisit();
  await kiosk.press('Practise');
  await kiosk.reaches('choosingGrade');
  await kiosk.press('Grade 8');
  await kiosk.press('Start practice');
  const { skill } = await solve(kiosk);
  await kiosk.press("I'm done");
  await expect(kiosk.main).toContainText('You answered 1 question.');
  await kiosk.press('Finish');

  const stored = await kiosk.stored();
  expect(Object.keys(stored).filter((key) => /practice|answer/.test(key))).toEqual([]);
  expect(Object.values(stored).join()).toContain(`"cardId":"${skill}"`);

  await kiosk.startVisit();
  await kiosk.press('Practise');
  await kiosk.reaches('choosingGrade');

  await kiosk.leave();
  const { name } = SKILLS.find(({ id }) => skill.startsWith(`${id}.`));
  const byCard = kiosk.page.getByRole('table', { name: 'By card' });
  await expect(byCard.getByRole('rowheader')).toContainText(`Practice: ${name} (`);
});
