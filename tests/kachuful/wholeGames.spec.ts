import { expect, test, type Scorer } from './scorer';

// Each round is its bids and then its tricks, a digit for each seat. The totals were worked out
// apart from the app.

const NAMES = ['Asha', 'Bina', 'Chet', 'Dev', 'Esha', 'Faiz', 'Gita', 'Hem', 'Isha', 'Jay'];

test.use({ reducedMotion: 'reduce' });

async function setUp(scorer: Scorer, players: number, ...houseRules: string[]) {
  await scorer.visit('#/kachuful');
  await scorer.seat(...NAMES.slice(0, players));
  if (houseRules.length > 0) await scorer.unfold('House rules');
  for (const option of houseRules) await scorer.field(option).click();
}

/** Stops at the last scoreboard. The last seat deals first unless another is given. */
async function play(scorer: Scorer, rounds: string[], firstDealer = -1) {
  await scorer.press('Start game');
  for (const [index, round] of rounds.entries()) {
    if (index > 0) await scorer.goOn('Next round');
    const [bids, taken] = round.split(' ');
    const order = [...bids].map((_, turn) => (firstDealer + 1 + index + turn) % bids.length);
    const counts = (digits) => Object.fromEntries(order.map((seat) => [NAMES[seat], digits[seat]]));

    await scorer.hasHeader(
      `Round ${index + 1} of ${rounds.length}`,
      `Dealer: ${NAMES[order.at(-1)]}`,
    );
    await scorer.playRound(counts(bids), counts(taken));
  }
}

const totalsOf = (scorer: Scorer) => scorer.page.locator('tbody td:last-child');

async function finishesWith(scorer: Scorer, totals: string, headline: string) {
  await expect(totalsOf(scorer)).toHaveText(totals.split(' '));
  await scorer.goOn('See results');
  await scorer.reaches('results');
  await expect(scorer.heading).toHaveText(headline);
}

test('four players, with every default', async ({ scorer, page }) => {
  await setUp(scorer, 4);
  await play(scorer, [
    ...['3210 3212', '0210 1330', '1132 1131', '1110 1121', '2210 1210'],
    ...['1201 1101', '0001 0101', '0000 0100', '1000 1010', '2031 2010'],
    ...['3020 2020', '2121 0221', '2203 2112', '1003 1303', '2011 2312'],
  ]);
  await scorer.hasHeader('Round 15 of 15', '8 cards', 'No Trump');
  await finishesWith(scorer, '124 76 110 96', 'Asha wins!');
  await expect(page.locator('canvas')).toHaveCount(0);
});

test('two players, up and down, scored by squares', async ({ scorer }) => {
  await setUp(scorer, 2, 'Up and down', '10 + bid²', 'No Trump rounds');
  await scorer.field('Largest hand size').fill('3');
  await play(scorer, ['11 10', '01 11', '11 21', '10 11', '11 10']);
  await scorer.hasHeader('Round 5 of 5', '1 card', 'Spades');
  await finishesWith(scorer, '31 19', 'Asha wins!');
});

test('seven players, cut short, with a tie for first', async ({ scorer, page }) => {
  await setUp(scorer, 7, '10 × bid');
  await scorer.field('Chet').check();
  await scorer.field('Number of rounds').fill('2');
  await play(scorer, ['0212211 0112201', '0110110 0120111'], 2);
  await finishesWith(scorer, '20 10 10 30 30 10 10', 'Dev and Esha share the win!');
  await expect(page.getByRole('list', { name: 'Medals' }).getByRole('listitem')).toHaveText([
    'Dev and Esha Gold 30',
    'Asha Bronze 20',
  ]);
});

test('ten players, two decks, no dealer rule, and penalties', async ({ scorer, page }) => {
  await setUp(scorer, 10, 'Two decks', 'Off', '±10 × bid');
  await expect(scorer.button('Add player')).toBeHidden();
  await scorer.field('Number of rounds').fill('2');
  await play(scorer, ['0220020101 0220010111', '0002020111 2002000111']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await scorer.field('Sort by rank').check();
  await finishesWith(scorer, '30 30 30 20 20 20 20 0 0 −40', 'Bina, Chet, and Dev share the win!');
});

test('three players by keyboard alone', async ({ scorer, page }) => {
  // Keys that come faster than this would be taken for a barcode scanner's.
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name, { delay: name.length > 1 ? 0 : 110 });
  };
  const activate = async (name: string) => {
    await scorer.tabTo(scorer.button(name));
    await keys('Enter');
  };
  const typeDigits = async (first: string, digits: string) => {
    await scorer.tabTo(scorer.number(first, 0));
    await keys(...digits, 'Enter');
  };

  await scorer.visit();
  await activate('Kachuful');
  await scorer.tabTo(scorer.field('Player 1'));
  await keys('A', 'Enter', 'B');
  await activate('Add player');
  await keys('C');
  await scorer.tabTo(scorer.field('Starting hand size'));
  await keys(...Array(6).fill('ArrowDown'), 'Enter');

  await scorer.tabTo(scorer.number('A', 0));
  // A bids 1 and B bids 0. The arrow skips the dealer's forbidden 1, so C bids 2.
  await keys('ArrowRight', 'Tab', 'Space', 'Tab', 'ArrowRight');
  await activate('Confirm bids');
  await typeDigits('A', '101');
  await activate('Next round');
  await scorer.tabTo(scorer.number('B', 0));
  // The dealer's 0 is forbidden, so that key is refused.
  await keys(...'1001', 'Control+z');
  await expect(scorer.number('A', 1)).toBeFocused();
  await keys('Control+Shift+z');
  await activate('Confirm bids');
  await typeDigits('B', '100');
  await activate('Next round');
  await typeDigits('C', '210');
  await typeDigits('C', '200');

  await expect(totalsOf(scorer)).toHaveText(['11', '31', '22']);
  await activate('See results');
  await expect(scorer.heading).toHaveText('B wins!');
});
