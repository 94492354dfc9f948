import { expect } from '@playwright/test';
import type { BlindPlayer } from './blindPlayer';
import { heading, test } from './fixtures';

const CARD_ID_BOX = 'Card ID entry';
const FRACTIONS_PROBLEM = 'What is 1 half plus 1 fourth?';
const FRACTIONS_SOLUTION = '1 half equals 2 fourths, and 2 fourths plus 1 fourth equals 3 fourths.';

async function openCard(player: BlindPlayer, id: string) {
  await player.type(id);
  await player.press('Return');
}

test('a round is played by ear, from a typed ID back to typing', async ({ player }) => {
  await player.moveTo(CARD_ID_BOX);
  await openCard(player, 'g8a02');
  const card = await player.hearsOnce('Pili Tarts', `${FRACTIONS_PROBLEM} A: `);
  for (const answer of ['3 fourths', '2 sixths', '1 eighth', '1 fourth']) {
    expect(card).toMatch(new RegExp(`[A-D]: ${answer}\\.`));
  }

  await player.moveTo(FRACTIONS_PROBLEM, 'Down');
  await player.activate('2 sixths');
  await player.hearsOnce(
    'Incorrect',
    'The right answer is 3 fourths.',
    'You chose 2 sixths.',
    FRACTIONS_SOLUTION,
  );
  await player.moveTo(FRACTIONS_SOLUTION, 'Down');

  await player.activate('Next card');
  await player.hearsOnce(CARD_ID_BOX, 'Lihyara', '0 correct, 1 incorrect.');

  // The screens' code has loaded by now, so they swap at once, which Orca finds harder.
  await openCard(player, 'g7e01');
  await player.hearsOnce('Six Sides', 'Browse mode', 'Which polygon has six sides?');
  await player.activate('hexagon');
  await player.hearsOnce('Correct!', 'The right answer is hexagon.', 'Hexa means six.');

  await player.activate('Next card');
  await player.hearsOnce(CARD_ID_BOX, 'Lihyara', '1 correct, 1 incorrect.');
});

test('a card is picked, and one with no choices is revealed and marked', async ({ player }) => {
  await player.activate('Scan Location Card');
  await player.hears('Camera is blocked');
  await player.activate('Pick a card');
  await player.hearsOnce(heading('Pick a card'), 'Choose a grade, a level and a number.');
  await player.activate('1');
  await player.hearsOnce('Six Sides', 'Which polygon has six sides? A: ');
  await player.activate('Back', 'shift+Tab');
  await player.hearsOnce('Lihyara', '0 correct, 0 incorrect.');

  await player.moveTo(CARD_ID_BOX);
  await openCard(player, 'portal01');
  await player.hearsOnce(
    'Card portal01',
    'Explain why a square is a rhombus.',
    'Say your answer to the table',
  );
  await player.activate('Reveal the answer');
  await player.hearsOnce('The right answer is All four of its sides', 'How did it go?');
  await player.activate('Got it');
  await player.hearsOnce('Correct!', 'The right answer is All four of its sides');
});

test('a wrong ID is explained once, and the error stays with the box', async ({ player }) => {
  const empty = 'Type the ID that is printed on the card.';
  const unknown = 'No card has this ID.';

  await player.moveTo(CARD_ID_BOX);
  await player.press('Return');
  await player.hearsOnce(empty);
  await player.press('Return');
  await player.hearsOnce(empty);
  await player.activate('Open card');
  await player.hearsOnce(CARD_ID_BOX, 'invalid entry', empty);

  await openCard(player, 'g8a03');
  await player.hearsOnce(unknown, 'Card not recognized', 'Did you mean g8a02?');
  await player.moveTo('Open card push button');
  await player.press('shift+Tab');
  await player.hearsOnce(CARD_ID_BOX, 'invalid entry', unknown);
});
