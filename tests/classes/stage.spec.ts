import { strToU8, zipSync } from 'fflate';
import { CIRCLE, expect, Teacher, test } from '../decks/fixtures';
import { seedSection } from './support';

const cardOf = (number: number) => ({
  qrId: `q${number}`,
  problemText: `Shape ${number} has \\(\\frac{1}{${number + 1}}\\) shaded. How much is not?`,
  imageRes: 'circle.svg',
  imageAlt: 'A circle',
  answers: ['Most', 'None', 'All', 'Twice'].map((text, at) => ({ text, isCorrect: at === 0 })),
  solution: 'Take it from the whole.',
});
const zipOf = (cards: object[]) =>
  zipSync({
    'deck.json': strToU8(JSON.stringify({ name: 'Shapes', cards })),
    'circle.svg': strToU8(CIRCLE),
  });
const CARDS = [1, 2, 3, 4].map(cardOf);

test.use({ viewport: { width: 1280, height: 720 } });

async function setUpLesson(teacher: Teacher) {
  await teacher.importToEdit('Shapes.zip', zipOf(CARDS));
  await seedSection(teacher.page);
  await teacher.reaches('deck');
  await teacher.visit('#/classes/rizal/lesson');
  await teacher.field('Deck').selectOption({ label: 'Shapes' });
}

const choicesOn = ({ page }: Teacher) => page.locator('.stage li .math-text').allTextContents();

test('the projector’s window follows a lesson through reloads, and drives it', async ({
  teacher,
  page,
  site,
}) => {
  await page.context().addInitScript(() => {
    window.posted = [];
    new BroadcastChannel('lihyara-projector').onmessage = ({ data }) => window.posted.push(data);
  });
  await setUpLesson(teacher);
  const opening = page.waitForEvent('popup');
  await teacher.press('Open the projector’s window');
  const projector = new Teacher(await opening, site.url);
  await expect(projector.main).toContainText('7 Rizal');
  await expect(teacher.button('The projector’s window is open')).toBeVisible();

  await teacher.press('Show the first question');
  for (const reloading of [projector, teacher]) {
    await expect(projector.main).toContainText('Shape 1');
    await reloading.page.reload();
    await reloading.reaches(reloading === teacher ? 'lessonQuestion' : 'projector');
    await projector.showsPicture('A circle');
    await expect(projector.main.locator('mfrac')).toBeVisible();
  }
  expect(await choicesOn(projector)).toEqual(await choicesOn(teacher));

  await page.locator('[data-card-number="1"]').focus();
  await page.keyboard.press('2');
  await expect(projector.main).toContainText('1 of 4 answered');
  await expect(projector.main).not.toContainText('Ana');
  const views = await projector.page.evaluate(() =>
    window.posted.flatMap(({ view }) => view ?? []),
  );
  expect(JSON.stringify(views.at(-1))).not.toMatch(/Ana|rounds|spread|rizal-1/);

  await projector.page.keyboard.press('PageDown');
  await teacher.reaches('lessonResult');
  await expect(projector.main.getByRole('listitem').nth(1)).toContainText('1 pupil');
  await expect(projector.main.getByRole('img', { name: 'Right answer' })).toBeVisible();

  await teacher.visit('#/classes');
  await expect(projector.main).toContainText('No lesson is running');
});

test('a blocked window is offered as a link', async ({ teacher, page, site }) => {
  await setUpLesson(teacher);
  await page.evaluate(() => (window.open = () => null));
  await teacher.press('Open the projector’s window');
  await expect(teacher.main).toContainText('The browser blocked the window');
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open it in a new tab' }).click();
  await new Teacher(await opening, site.url).reaches('projector');
  await expect(teacher.main).not.toContainText('The browser blocked the window');
});

test('a laptop with no link to the phone keeps in step with it', async ({
  teacher: phone,
  pupil: laptop,
}) => {
  const signOn = ({ page }: Teacher) => page.locator('[data-sign]');
  const key = laptop.main.getByRole('img', { name: 'Right answer' });
  const click = () => laptop.page.keyboard.press('PageDown');

  async function enter(code: string) {
    await laptop.visit('#/classes');
    await laptop.press('Show questions only');
    await laptop.field('Lesson code').fill(code);
    await laptop.press('Show the lesson');
  }

  await phone.page.setViewportSize({ width: 390, height: 844 });
  await setUpLesson(phone);
  await phone.page.getByRole('radio', { name: 'Shuffled' }).check();
  await phone.page.getByText('Show the questions on a laptop').click();
  const code = await phone.page.locator('[data-lesson-code]').innerText();

  await enter(`${code}U`);
  await expect(laptop.main).toContainText('That code has a mistake in it');
  await enter(code);
  await expect(laptop.main).toContainText('does not have that lesson’s deck');
  await expect(laptop.button('Receive a deck')).toBeVisible();
  await laptop.importToEdit(
    'Shapes.zip',
    zipOf(
      [5, 6, 7, 8].map(cardOf).map((card) => ({ ...card, problemText: `Is ${card.qrId} odd?` })),
    ),
  );
  await enter(code);
  await expect(laptop.main).toContainText('has other questions than on the phone');
  await laptop.importToEdit(
    'Shapes.zip',
    zipOf(CARDS.map((card) => ({ ...card, qrId: `x${card.qrId}` }))),
  );
  await enter(code.toLowerCase());

  await phone.press('Show the first question');
  await expect(signOn(phone)).toBeInViewport();
  const first = await signOn(phone).textContent();
  await expect(signOn(laptop)).toHaveText(first);
  await click();
  await laptop.showsPicture('A circle');
  expect(await choicesOn(laptop)).toEqual(await choicesOn(phone));

  await click();
  await expect(laptop.main).toContainText('Press again for the answer');
  await expect(key).toBeHidden();
  await click();
  await expect(key).toBeVisible();
  await laptop.page.reload();
  await expect(key).toBeVisible();

  await phone.press('Skip');
  await expect(phone.heading).toContainText('Question 2');
  await phone.press('Skip');
  await expect(phone.heading).toContainText('Question 3');
  await click();
  await expect(laptop.heading).toContainText('Next: question 2');
  await laptop.press('Go to a question');
  await laptop.field('Question number').fill('5');
  await laptop.press('Go');
  await expect(laptop.page.getByRole('dialog')).toContainText('from 1 to 4');
  await laptop.field('Question number').fill('3');
  await laptop.page.keyboard.press('Enter');
  await expect(signOn(laptop)).toHaveText(await signOn(phone).textContent());
  await click();
  const problemOn = ({ page }: Teacher) => page.locator('.stage .problem');
  await expect(problemOn(laptop)).toHaveText(await problemOn(phone).textContent());

  await laptop.page.goBack();
  await laptop.reaches('showCode');
  await laptop.page.goForward();
  await expect(laptop.heading).toHaveText('Question 3 of 4');
});
