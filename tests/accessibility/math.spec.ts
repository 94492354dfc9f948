import { toSegments } from '@/domain/math';
import { openProblem, solve, startPractice } from '../practice/pupil';
import { LONG, SHAPES } from '../support/cards';
import { expect, test } from '../support/fixtures';
import { installVoices, LOCAL } from './voices';

const FENCE = 'local 1 Mr. Cruz fences quadrilateral eigh B C D.';
const SIDE = 'local 1 A side is 2.5 metres long.';
const QUESTION = 'local 1 If p of z equals the fraction z plus eigh, all over 2, what is p of 3?';

test.beforeEach(({ site }) => site.useDeck([LONG, SHAPES]));

const sentencesOf = (said) => async () => (await said()).filter((it) => it !== 'stopped');

test('only our own voice is given a respelling', async ({ player, page }) => {
  const said = await installVoices(page, [LOCAL]);
  await player.listen();
  await player.prefers({ readAloud: true });
  await player.visit();
  await player.typeId(LONG.qrId);
  await expect.poll(said).toEqual(expect.arrayContaining([FENCE, SIDE, QUESTION]));
  await expect.poll(async () => (await player.heard()).join()).toContain('quadrilateral A B C D.');
  expect(await player.main.ariaSnapshot()).toContain('quadrilateral A B C D.');

  await player.choose('all over 2');
  await expect.poll(async () => (await player.heard()).join()).toContain('So p of 3');
  const forScreenReaders = [await player.main.ariaSnapshot(), ...(await player.heard())].join();
  expect(forScreenReaders).not.toMatch(/\beigh\b|[𝑎𝐴]/u);
});

test('MathML is for problems and solutions, and not for buttons', async ({ player, page }) => {
  const mathIn = (text) => page.locator('p', { hasText: text }).getByRole('math');
  await player.visit(`#/card/${LONG.qrId}`);
  await expect(player.answers).toHaveCount(2);
  await expect(page.getByRole('math')).toHaveCount(0);

  await player.press('Settings');
  await page.getByLabel('Math as MathML').check();
  await player.press('Back');
  await player.reaches('answering');
  await page.reload();
  await expect(mathIn('Mr. Cruz')).toHaveCount(4);
  await expect(player.answers.getByRole('math')).toHaveCount(0);

  await player.choose('the fraction 3 plus a, all over 2');
  await expect(mathIn('So ').locator('mfrac')).toHaveText('3+a2');
});

test('MathML is for hints too', async ({ player, page }) => {
  const mathOf = ({ hints }) => toSegments(hints[0]).filter((segment) => segment.row);
  await player.prefers({ mathml: true });
  await startPractice(player, 'Grade 9');
  while (mathOf((await openProblem(player)).card).length === 0) {
    const address = page.url();
    await solve(player);
    await player.press('Next problem');
    await expect(page).not.toHaveURL(address);
  }
  const { card } = await openProblem(player);
  await page.keyboard.press('h');
  await expect(page.locator('.hints').getByRole('math')).toHaveCount(mathOf(card).length);
});

test('a switch hears words from our voice, with MathML on too', async ({ player, page }) => {
  const said = await installVoices(page, [LOCAL]);
  await player.prefers({ readAloud: true, mathml: true, switches: 'two' });
  await player.visit(`#/card/${LONG.qrId}`);
  await expect(page.getByRole('math')).toHaveCount(4);
  await page.evaluate(() => (window.said = []));
  await player.button('Settings').focus();
  await page.keyboard.press('Space');
  await expect.poll(sentencesOf(said)).toEqual([FENCE, SIDE, QUESTION]);
});

test('keys and buttons read a problem a sentence at a time', async ({ player, page }) => {
  const said = sentencesOf(await installVoices(page, [LOCAL]));
  await player.visit(`#/card/${LONG.qrId}`);
  await expect(player.button('Sentence by sentence')).toBeVisible();

  const expected = [];
  const steps = { l: [FENCE, SIDE, QUESTION, QUESTION], j: [SIDE], k: [SIDE] };
  for (const [key, sentences] of Object.entries(steps)) {
    for (const sentence of sentences) {
      await page.keyboard.press(key);
      expected.push(sentence);
      await expect.poll(said).toEqual(expected);
    }
  }
  await page.getByRole('button', { name: 'Mr. Cruz' }).click();
  await expect.poll(said).toEqual([...expected, FENCE]);

  await player.visit(`#/card/${SHAPES.qrId}`);
  await expect(player.heading).toHaveText(SHAPES.title);
  await expect(player.button('Sentence by sentence')).toBeHidden();
});

test('with no voice, a sentence goes to the screen reader', async ({ player, page }) => {
  await player.listen();
  await player.visit(`#/card/${LONG.qrId}`);
  await player.press('Sentence by sentence');
  await page.getByRole('button', { name: 'Mr. Cruz' }).click();
  await expect.poll(() => player.heard()).toContain('Mr. Cruz fences quadrilateral A B C D.');
});
