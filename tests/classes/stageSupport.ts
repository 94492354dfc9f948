import type { Card } from '@/domain/cards/card';
import { readDeck } from '@/domain/decks/readDeck';
import type { StageView } from '@/features/classes/stage/view';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

export const BUNDLED = {
  name: 'Math Quest of Bicol',
  cards: readDeck(readFileSync('public/lihyara_all_cards.json')).cards,
};

export const WHOLE_DECK = { deckId: 'bundled', seed: '7', isShuffled: false };

export const TEAMS = ['Mayon', 'Isarog', 'Bulusan', 'Malinao', 'Asog', 'Labo'].map(
  (name, index) => ({ name, score: `${100 - 12 * index}%`, rank: index + 1 }),
);

export function viewOf(card: Card, changes: Partial<StageView> = {}, number = 12): StageView {
  const item = { number, card, choices: card.answers };
  return { phase: 'open', title: 'Review for the first quarter', item, total: 20, ...changes };
}

/** Runs in the page: the size of the question's type, and what is out of view or lies on another part. */
function measure() {
  const faults = [];
  const { scrollHeight, scrollWidth } = document.documentElement;
  if (scrollHeight > innerHeight || scrollWidth > innerWidth) faults.push('The page scrolls');
  if (document.querySelector('[data-overflows]')) faults.push('A part scrolls');

  const parts = [
    ...document.querySelectorAll(
      '.math-text, img, figure > svg, .letter, .bars, h3, .teams li, .missing p',
    ),
  ];
  const boxes = parts.map((part) => (part.closest('p') ?? part).getBoundingClientRect());
  for (const [index, part] of parts.entries()) {
    const box = boxes[index];
    const name = part.alt ?? part.textContent;
    const overlaps = (other) =>
      Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
      Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
    if (box.bottom > innerHeight || box.right > innerWidth) faults.push(`Cut off: ${name}`);
    if (part.getBoundingClientRect().right > box.right + 2) faults.push(`Spills: ${name}`);
    if (part.alt && Math.min(box.width, box.height) < innerHeight / 12)
      faults.push(`Tiny: ${name}`);
    if (boxes.slice(0, index).some(overlaps)) faults.push(`Overlaps: ${name}`);
  }
  const { fontSize } = getComputedStyle(document.querySelector('.question'));
  return {
    faults,
    size: parseFloat(fontSize),
    number: Number(document.querySelector('h2 b').textContent),
  };
}

/** Runs in the page: sends a view to the projector's screen, as a lesson's window would. */
async function send(view: StageView) {
  const [sender, witness] = [0, 1].map(() => new BroadcastChannel('lihyara-projector'));
  // Channels hear a message in the order in which they were opened, so the screen's is first.
  const heard = new Promise((resolve) => (witness.onmessage = resolve));
  sender.postMessage({ type: 'view', lesson: 'test', view });
  await heard;
  sender.close();
  witness.close();
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
}

/** Shows a view, and waits until the stage has been laid out for it. */
export async function project(page: Page, view: StageView) {
  await page.evaluate(send, view);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Shows and measures views of one phase. All in one go, since drawing each would take minutes. */
export async function measureAll(page: Page, views: StageView[]) {
  await project(page, views[0]);
  const tools = await page.evaluateHandle(`({ send: ${send}, measure: ${measure} })`);
  return tools.evaluate(async ({ send, measure }, all) => {
    const results = [];
    for (const view of all) results.push(await send(view).then(measure));
    return results;
  }, views);
}

const drawing = (width: number, height: number, shape: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><path d="${shape}" fill="none" stroke="black" stroke-width="4"/></svg>`,
  )}`;
const TRIANGLE = { imageRes: drawing(300, 240, 'M20 220H280V20Z'), imageAlt: 'A right triangle' };
const LINE = {
  imageRes: drawing(600, 80, 'M10 40H590M100 25V55M300 25V55M500 25V55'),
  imageAlt: 'A number line',
};

function cardOf(problemText: string, choices: (string | object)[], more: Partial<Card> = {}): Card {
  const answers = choices.map((choice, index) => ({
    text: '',
    ...(typeof choice === 'string' ? { text: choice } : choice),
    isCorrect: index === 0,
    mistake: 'You added where you should have multiplied.',
  }));
  const solution = 'Write down what is given.\nThen work it out, and check it against the problem.';
  const rest = { category: '', difficulty: 1, key: '42 cm', acceptableAnswers: [], solution };
  return { qrId: 'x', problemText, answers, ...rest, ...more };
}

const LONG = BUNDLED.cards
  .map(({ problemText }) => problemText)
  .sort((a, b) => b.length - a.length)[0];
const SENTENCE =
  'The diagonals of a parallelogram always bisect each other, whatever its angles are';

/** The kinds that teachers' decks have and the bundled one has not. */
export const OTHER_CARDS = {
  short: cardOf('What is half of twenty-four?', ['12', '6', '48', '22']),
  trueOrFalse: cardOf('Every square is a rhombus.', ['True', 'False']),
  figure: cardOf(LONG, ['13 cm', '17 cm', '7 cm', '60 cm'], TRIANGLE),
  longFigure: cardOf('Which number is at the middle mark?', ['0', '1', '−1', '2'], LINE),
  pictureChoices: cardOf('Which is a right triangle?', Array(4).fill(TRIANGLE)),
  allPictures: cardOf('Which is congruent to this one?', Array(4).fill(TRIANGLE), TRIANGLE),
  longAndPictures: cardOf('Which stands on this line?', Array(6).fill(TRIANGLE), LINE),
  fractions: cardOf('Simplify $$\\frac{\\frac{1}{x}+\\frac{1}{y}}{\\frac{1}{x}-\\frac{1}{y}}$$', [
    '\\(\\frac{y+x}{y-x}\\)',
    '\\(\\frac{x+y}{x-y}\\)',
    '\\(\\frac{1}{\\sqrt{xy}}\\)',
    '\\(\\frac{2}{3}\\)',
  ]),
  sentences: cardOf('Which statement is true?', Array(4).fill(SENTENCE)),
  eightChoices: cardOf(LONG, ['1/2', '2/3', '3/4', '4/5', '5/6', '6/7', '7/8', '8/9']),
  typed: cardOf('A square has sides of 10.5 cm. What is its perimeter?', []),
};
