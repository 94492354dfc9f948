import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures';
import { openProblem, playSession, solve, startPractice } from './pupil';

const DAY_MS = 24 * 3600 * 1000;
const counts = (page) => page.locator('[data-result]');
const skillOf = (card) => card.skill.split('.')[0];

test('a session ends in a summary, and what was missed is back the next day', async ({
  player,
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 0, 4, 16) });
  await startPractice(player);
  const [missed] = await playSession(player, ['missed', 'withHelp']);
  await expect(counts(page)).toHaveText(['8', '1', '1']);
  await page.reload();
  await expect(counts(page)).toHaveText(['8', '1', '1']);

  await player.press('Done');
  await expect(player.main).toContainText('You are done for today');
  await expect(page.getByRole('button', { name: /Learning.*back tomorrow/ })).toHaveCount(1);

  await page.clock.fastForward(DAY_MS);
  await expect(player.main).toContainText('1 review is due');
  await player.press('Start practice');
  const nextDay = await playSession(player);
  expect(nextDay.map(skillOf)).toContain(skillOf(missed));
  expect(nextDay.map(({ qrId }) => qrId)).not.toContain(missed.qrId);
});

test('help comes a step at a time, is spoken, and outlasts a reload', async ({ player, page }) => {
  await player.listen();
  await startPractice(player);
  const { card, right, wrong } = await openProblem(player);
  const hints = page.getByRole('heading', { name: /^Hint \d/ });

  await page.keyboard.press('h');
  await expect(hints).toHaveCount(1);
  await wrong[0].button.click();
  await expect(wrong[0].button).toBeDisabled();
  await expect.poll(async () => (await player.heard()).join()).toMatch(/Hint 1 of.*Not quite/);

  await page.reload();
  await expect(player.heading).toHaveText(card.title);
  await expect(hints).toHaveCount(1);
  await expect(wrong[0].button).toBeDisabled();
  await right.button.click();
  await expect(player.heading).toHaveText('Correct, with help');

  await player.visit('#/progress');
  await expect(counts(page)).toHaveText(['0', '1', '0']);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/Fresh problems.*Correct with help/);
});

test('a session that was left goes on, with new numbers for the open problem', async ({
  player,
  page,
}) => {
  await startPractice(player);
  await solve(player);
  await player.press('Next problem');
  await expect(page.getByText('Problem 2 of 10', { exact: true })).toBeVisible();
  const left = await openProblem(player);
  await left.wrong[0].button.click();

  await page.goBack();
  await expect(player.main).toContainText('You have done 1 of 10 problems.');
  await player.press('Continue');
  await expect(page.getByText('Problem 2 of 10', { exact: true })).toBeVisible();
  const [again] = await playSession(player);
  expect(again.skill).toBe(left.card.skill);
  expect(again.qrId).not.toBe(left.card.qrId);
  await expect(counts(page)).toHaveText(['10', '0', '0']);
});

test('each player picks a grade once', async ({ player, page }) => {
  await player.visit('#/practice');
  await player.press('Grade 9');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Quadrilaterals' })).toBeVisible();

  await player.press('Who is playing?');
  await page.getByLabel('New name').fill('Ana');
  await player.press('Add');
  await player.visit('#/practice');
  await player.reaches('choosingGrade');
});

test('a scanned card gets one try, then one like it, and so does the list of misses', async ({
  player,
  page,
}) => {
  await player.visit('#/card/g7e11');
  await expect(player.button('Hint')).toBeHidden();
  await player.choose('125');
  await player.press('Try one like it');
  const alike = await solve(player, 'missed');
  expect(alike.skill).toBe('triangle-angles.third-angle');
  await expect(player.button('Scan Next Card')).toBeVisible();

  await player.visit('#/cards');
  await player.press('Practise what I missed (1)');
  expect(await playSession(player)).toMatchObject([{ skill: alike.skill }]);
  await player.press('Done');
  await expect(player.button('Practise what I missed (0)')).toBeVisible();
  await page.goBack();
  await player.reaches('feedback');
});

test('a skill is practised from the map, and a weak topic from Progress', async ({
  player,
  page,
}) => {
  await player.visit('#/practice');
  await player.press('Grade 7');
  await page.getByRole('button', { name: /^Angles in a triangle/ }).click();
  const ofSkill = await playSession(player, ['missed', 'missed', 'missed']);
  expect(ofSkill.map(skillOf)).toEqual(Array(6).fill('triangle-angles'));

  await player.visit('#/progress');
  await player.press('Practise Polygons and angles');
  const ofTopic = await playSession(player);
  expect(new Set(ofTopic.map(({ category }) => category))).toEqual(new Set(['polygons-angles']));
  await player.press('Done');
  await player.reaches('progress');
});

test('the skills load only when a fresh problem is wanted', async ({ player, page }) => {
  const loaded = [];
  page.on('request', (request) => /assets\/skills-/.test(request.url()) && loaded.push(request));
  await player.visit('#/card/g7e11');
  await player.choose('55');
  expect(loaded).toHaveLength(0);
  await player.press('Try one like it');
  await openProblem(player);
  expect(loaded).toHaveLength(1);
});

test('a link to no problem, or to no summary, says so or leads to practice', async ({ player }) => {
  await player.visit('#/practice/card/no.such~1');
  await player.reaches('unrecognized');
  await player.visit('#/practice/summary');
  await player.reaches('choosingGrade');
});
