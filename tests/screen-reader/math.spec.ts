import { expect } from '@playwright/test';
import { LONG } from '../support/cards';
import type { BlindPlayer } from './blindPlayer';
import { heading, test } from './fixtures';

const FENCE = 'Mr. Cruz fences quadrilateral A B C D.';
const SIDE = 'A side is 2.5 metres long.';
const QUESTION = 'If p of z equals the fraction z plus a, all over 2, what is p of 3?';
const RIGHT_ANSWER = 'the fraction 3 plus a, all over 2';
/** More than a line has characters. */
const MOST_STEPS = 70;

async function openLongCard(player: BlindPlayer) {
  await player.moveTo('Card ID entry');
  await player.type(LONG.qrId);
  await player.press('Return');
  await player.hearsOnce(heading('Garden'), FENCE, SIDE, QUESTION);
}

test('math is words, and braille shows its letters as they are', async ({ player }) => {
  await openLongCard(player);
  await player.feels('quadrilateral A B C D.');

  await player.moveTo(FENCE, 'Down');
  await player.feels('quadrilateral A B C D.');
  await player.moveTo('p of z equals the fraction z plus a, all over 2', 'Down');
  await player.feels('z plus a, all over 2');

  await player.activate(RIGHT_ANSWER);
  await player.hearsOnce('Correct!', `So p of 3 equals ${RIGHT_ANSWER}.`);
});

test('with MathML on, a problem and a solution are explored, and buttons keep their words', async ({
  player,
}) => {
  await player.activate('Settings', 'shift+Tab');
  await player.hearsOnce(heading('Settings'));
  await player.moveTo('Math as MathML');
  await player.press('space');
  await player.hears('checked');
  await player.activate('Back', 'shift+Tab');
  await player.hears('0 correct');
  await openLongCard(player);

  // These are Orca's own words for the markup.
  await player.moveTo('fraction start. z. plus. a. over 2. fraction end.', 'Down');
  let stepped = '';
  for (let step = 0; step < MOST_STEPS && !stepped.endsWith('2'); step++) {
    await player.press('Right');
    stepped += await player.hears();
  }
  expect(stepped).toContain('(z)=z+a2');

  await player.activate(RIGHT_ANSWER);
  await player.hears('Correct!');
  await player.moveTo('Solution heading', 'h');
  await player.press('Down');
  await player.hearsOnce('equals. fraction start. 3. plus. a. over 2. fraction end.');
});

test('a long problem is read and repeated a sentence at a time', async ({ player }) => {
  await openLongCard(player);
  await player.activate('Sentence by sentence collapsed');
  await player.hears('expanded');

  const steps = [
    ['Tab', FENCE],
    ['Tab', SIDE],
    // Orca's own "where am I".
    ['KP_Enter', SIDE],
    ['Tab', QUESTION],
    ['shift+Tab', SIDE],
  ];
  for (const [key, sentence] of steps) {
    await player.press(key);
    const heard = await player.hearsOnce(sentence);
    expect([FENCE, SIDE, QUESTION].filter((it) => heard.includes(it))).toEqual([sentence]);
    await player.feels(sentence);
  }
});
