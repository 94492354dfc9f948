import { unpack } from '@/common/storage/format';
import { packText } from '@/domain/bytes/packText';
import { toCsv } from '@/domain/csv';
import { sheetOf } from '@/domain/kachuful/game';
import { redo, replay } from '@/domain/kachuful/record';
import { createSearch, summaryOf } from '@/domain/kachuful/summary';
import { gameFormat } from '@/features/kachuful/game/gameStore';
import { summaryFormat } from '@/features/kachuful/history/historyStore';
import { preferencesFormat } from '@/features/kachuful/preferencesStore';
import { csvNameOf, sheetRows, sheetText } from '@/features/kachuful/sheet/export/sheetExports';
import { sheetFormat } from '@/features/kachuful/sheet/format';
import { packSheet, unpackSheet } from '@/features/kachuful/sheet/link';
import { formatTotals } from '@/features/kachuful/format';
import Papa from 'papaparse';
import { describe, expect, it, vi } from 'vitest';
import { fixture, GAME, LINK } from './samples';
import { speak } from '../support/speak';

const dataOf = (name) => JSON.parse(fixture(`${name}.v1.json`)).data;
const SHEET = dataOf('sheet');
const PACKED = LINK.split('/').at(-1);

it.each([
  ['game', gameFormat],
  ['preferences', preferencesFormat],
  ['sheet', sheetFormat],
  ['summary', summaryFormat],
])('opens version 1 of the %s whole', (name, format) => {
  expect(unpack(format, fixture(`${name}.v1.json`))).toEqual({ data: dataOf(name) });
});

it('replays the stored moves to the same sheet and totals as when they were stored', () => {
  const { record } = GAME.data;
  expect(sheetOf(replay(redo(record)), record.startedAt)).toEqual(SHEET);
  expect(summaryOf(record.id, SHEET)).toEqual(dataOf('summary'));
});

it('calls a stored game with an impossible move damaged', () => {
  const game = structuredClone(GAME);
  game.data.record.moves.splice(3, 1);
  expect(unpack(gameFormat, JSON.stringify(game))).toEqual({ problem: 'damaged' });
});

describe('a link', () => {
  it('of version 1 opens whole', () => {
    expect(unpackSheet(PACKED)).toEqual({ sheet: SHEET });
  });

  it('holds the longest game that can be played', () => {
    const players = Array.from({ length: 20 }, (_, id) => ({
      ...SHEET.players[0],
      name: `${id}`.padEnd(30, 'દ'),
    }));
    const hands = Array.from({ length: 10 }, (_, seat) => ({
      player: 10 + seat,
      bid: 10,
      taken: 1,
    }));
    const rounds = Array(200).fill({ cards: 10, hands });
    const sheet = {
      ...SHEET,
      players,
      rounds,
      roundCount: 200,
      rules: { ...SHEET.rules, decks: 2 },
    };
    expect(unpackSheet(packSheet(sheet))).toEqual({ sheet });
  });

  it.each([
    ['cut short', PACKED.slice(0, -9), 'damaged'],
    ['empty', '', 'damaged'],
    ['not a sheet', packText('[]'), 'damaged'],
    ['too long', 'A'.repeat(300_000), 'tooLarge'],
    ['too much when unfolded', packText(' '.repeat(500_000)), 'tooLarge'],
    ['from a later version', packText('{"version":2}'), 'newer'],
  ])('is refused when %s', (_, packed, fault) => {
    expect(unpackSheet(packed)).toEqual({ fault });
  });

  it.each([
    ['tricks that do not add up', ({ rounds }) => (rounds[0].hands[0].taken = 3)],
    ['a bid above the hand', ({ rounds }) => (rounds[0].hands[0].bid = 4)],
    ['an unknown player', ({ rounds }) => (rounds[0].hands[0].player = 9)],
    ['a player twice in a round', ({ rounds }) => (rounds[0].hands[0].player = 1)],
    ['a hand before its player joined', ({ rounds }) => (rounds[0].hands[0].player = 3)],
    ['a name twice', ({ players }) => (players[1].name = 'ASHA')],
    ['no rounds', (sheet) => (sheet.rounds = [])],
    ['an impossible date', (sheet) => (sheet.startedAt = 9e15)],
  ])('is damaged if it has %s', (_, spoil) => {
    const sheet = structuredClone(SHEET);
    spoil(sheet);
    expect(unpackSheet(packSheet(sheet))).toEqual({ fault: 'damaged' });
  });
});

it('exports a CSV in which names stay text', () => {
  const [header, ...rows] = toCsv(sheetRows(SHEET)).trim().split('\r\n');
  expect(header).toContain(
    'Round,Cards,Trump,Dealer,Asha bid,Asha taken,Asha score,Asha total,દીપા bid',
  );
  expect(header).toContain(`"'=1+1 bid","'=1+1 taken"`);
  expect(rows).toEqual([
    '1,3,Spades,फ़रहान deals,2,2,12,12,1,1,11,11,1,0,0,0,,,,',
    '2,2,Diamonds,Asha deals,0,1,0,12,1,1,11,22,0,0,10,10,0,0,10,17',
    `3,1,Clubs,"'=1+1 deals",1,1,11,23,1,0,0,22,,,,10,0,0,10,27`,
    'Joined on,,,,,,,0,,,,0,,,,0,,,,7',
    'Total,,,,,,,23,,,,22,,,,10,,,,27',
    'Rank,,,,,,,2,,,,3,,,,4,,,,1',
    'Scoring,,10 + bid: An exact bid scores 10 + bid. A miss scores 0.,,,,,,,,,,,,,,,,,',
  ]);
});

const OWN = {
  made: 5,
  madePerTrick: 2,
  madeZero: 3,
  missed: -4,
  missedPerTrick: 1,
  missedPerTrickOff: -6,
};

it.each([
  ['tenTimesBid', /^10 × bid: .*10 for a bid of zero/],
  ['tricksPlusTen', /^Tricks \+ 10: Each trick scores 1/],
  ['plusOrMinus', /^±10 × bid: .*a miss loses it/],
  ['squares', /^10 \+ bid²: .*difference, squared/],
  [OWN, /^Our own numbers: .* 5, plus 2 .* plus 3 .* -4, plus 1 .* -6 for each trick over/],
])('states the scoring %j in a CSV that stays a rectangle', (scoring, rule) => {
  const text = toCsv(sheetRows({ ...SHEET, rules: { ...SHEET.rules, scoring } }));
  const rows = Papa.parse(text.trim()).data;
  expect(rows.at(-1)[2]).toMatch(rule);
  expect(new Set(rows.map((row) => row.length))).toEqual(new Set([20]));
});

it('exports the same CSV whatever the page’s language', async () => {
  const english = sheetRows(SHEET);
  await speak('fil');
  expect(sheetRows(SHEET)).toEqual(english);
});

describe('a CSV’s name', () => {
  const startedAt = new Date('2026-03-07T09:05:01').getTime();
  const sheet = { ...SHEET, startedAt };
  const named = (...names) => ({ ...sheet, players: names.map((name) => ({ name })) });

  it('gives the time, the round and the players', () => {
    expect(csvNameOf(sheet)).toBe('kachuful-2026-03-07-090501-round-3-Asha-દીપા-फ़रहान-11.csv');
  });

  it('differs for each game of a day, and each round of a game', () => {
    const rematch = { ...sheet, startedAt: startedAt + 1000 };
    const earlier = { ...sheet, rounds: sheet.rounds.slice(0, 2) };
    expect(new Set([sheet, rematch, earlier, named('A', 'B')].map(csvNameOf)).size).toBe(4);
  });

  it('is one that a disk can hold', () => {
    expect(csvNameOf(named('../a:b', '\u202Eexe', '🙂'))).toMatch(/round-3-ab-exe\.csv$/);
    const longest = csvNameOf(named(...Array(20).fill('દ'.repeat(30))));
    expect(Buffer.byteLength(longest)).toBeLessThan(255);
  });
});

it('keeps a name that ends in a figure apart from the figure after it', () => {
  const [first, ...others] = SHEET.players;
  const players = [{ ...first, name: 'Guest 1' }, ...others];
  expect(sheetText({ ...SHEET, players })).toContain('Guest 1: 2/2 (+12), દીપા 1/1');
  expect(formatTotals([{ name: 'Guest 1', total: 10 }])).toBe('Guest 1:\u00A010');
});

describe('a player who joined and played no hand', () => {
  const latecomer = { name: 'Zoya', presence: 'playing', startingScore: 500, joinedAfter: 3 };
  const sheet = { ...SHEET, players: [...SHEET.players, latecomer] };

  it('has no rank in an export', () => {
    expect(toCsv(sheetRows(sheet))).toContain('Rank,,,,,,,2,,,,3,,,,4,,,,1,,,,\r\n');
    expect(sheetText(sheet)).toContain('Kachuful: =1+1 wins!');
    expect(sheetText(sheet)).toContain('4. फ़रहान: 10 points\nZoya: No hands played');
  });

  it('loses the win that a stored summary gave them', () => {
    const { results, ...rest } = dataOf('summary');
    const winner = { name: 'Zoya', total: 500, rank: 1, played: 0, made: 0 };
    const others = results.map((result) => ({ ...result, rank: result.rank + 1 }));
    const stored = { version: 1, data: { ...rest, results: [winner, ...others] } };
    expect(unpack(summaryFormat, JSON.stringify(stored))).toEqual({ data: dataOf('summary') });
  });
});

it.each([
  ['game', gameFormat],
  ['sheet', sheetFormat],
  ['summary', summaryFormat],
])('calls a %s with a time of 1e18 damaged', (name, format) => {
  const text = fixture(`${name}.v1.json`).replace(/"startedAt": \d+/, '"startedAt": 1e18');
  expect(unpack(format, text)).toEqual({ problem: 'damaged' });
});

it('keeps a name’s direction mark from turning the figures beside it', () => {
  const [first, ...others] = SHEET.players;
  const players = [{ ...first, name: '\u202EAsha' }, ...others];
  expect(sheetText({ ...SHEET, players })).toContain('2. \u2068\u202EAsha\u2069: 23 points');
});

describe('searching the history', () => {
  const game = (id, day, ...names) => ({
    id,
    startedAt: new Date(`${day}T21:00`).getTime(),
    results: names.map((name) => ({ name })),
  });
  const search = createSearch([
    game('a', '2026-03-07', 'Asha Patel', 'દીપા'),
    game('b', '2026-07-03', 'Asha Patel', 'Bina'),
    game('c', '2025-03-17', 'Chet', 'Bina'),
    game('d', '2024-09-07', 'Zoë', 'Maria', 'O’Brien'),
    game('e', '2024-12-25', 'SØREN', 'Zoe Peña', 'Jan 2', 'İpek', 'दीपा'),
  ]);

  it.each([
    ['', 'abcde'],
    [' ASHA  pat', 'ab'],
    ['દીપા', 'a'],
    ['asha, bina', 'b'],
    ['2026-03-07', 'a'],
    ['2026-03', 'a'],
    ['07/03/2026', 'a'],
    ['7 Mar 2026', 'a'],
    ['March 7, 2026', 'a'],
    ['bina march', 'c'],
    ['2026', 'ab'],
    ['zed', ''],
    ['zoe', 'de'],
    ['ZOË', 'de'],
    ['pena', 'e'],
    ['soren', 'e'],
    ['ipek', 'e'],
    ["o'brien", 'd'],
    ['obrien', 'd'],
    ['दीपा', 'e'],
    ['दप', ''],
    ['jan 2', 'e'],
    ['7 mar', 'a'],
    ['7mar', 'a'],
    ['7th of March', 'a'],
    ['March 7th', 'a'],
    ['Mar. 7', 'a'],
    ['asha,7 march', 'a'],
    ['7-Mar-26', 'a'],
    ['7 March 2025', ''],
    ['march 2026', 'a'],
    ['7 ng Marso', 'a'],
    ['Sept 7', 'd'],
    ['7 Sept 2024, 21:00', 'd'],
    ['21:00 7 Sept', 'd'],
    ['7 Sept 20:00', ''],
    ['7/3/26', 'a'],
    ['7.3.2026', 'a'],
    ['7 3 2026', 'a'],
    ['7/3', 'a'],
    ['3/7', 'b'],
    ['3/17/2025', 'c'],
    ['12/25', 'e'],
    ['3/2025', 'c'],
    ['2026/3/7', 'a'],
    ['20260307', 'a'],
    ['saturday', 'ad'],
    ['yesterday', 'a'],
    ['today', ''],
    ['constructor', ''],
    ['(', ''],
  ])('for "%s" finds "%s"', (query, ids) => {
    vi.setSystemTime('2026-03-08T00:30');
    expect(
      search(query)
        .map(({ id }) => id)
        .join(''),
    ).toBe(ids);
  });
});
