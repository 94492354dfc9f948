import { contentOf, versionOf } from '@/domain/cards/card';
import { exportCsv } from '@/domain/decks/exporting/exportCsv';
import { exportJson, exportZip } from '@/domain/decks/exporting/exportDeck';
import { readCard } from '@/domain/decks/readCard';
import { readDeck } from '@/domain/decks/readDeck';
import { compareDecks } from '@/domain/decks/versions/compareDecks';
import { isFigure } from '@/domain/figures/figureSchema';
import { SKILLS } from '@/domain/skills';
import { writeCard } from '@/domain/skills/writeCard';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { read } from './reading';

const PLAIN = { qrId: 'q', problemText: 'How long is it?', expectedAnswer: '5 m' };
const figure = { points: { A: [0, 0], b: [4, 0], c: [0, 3] }, shapes: ['Abc'], sides: { bc: '?' } };
const HELP = { figure, hints: ['Square both legs.', 'Add them.'], skill: 'pythagoras.hypotenuse' };
const { card: plain } = readCard(PLAIN);
const { card } = readCard({ ...PLAIN, ...HELP });

it.each([exportJson, exportZip])('keeps figure, hints and skill through %o', async (write) => {
  const { cards } = await read(write({ id: 'd', name: 'Quiz', cards: [card], pictures: {} }));
  expect(cards).toMatchObject([HELP]);
  expect(contentOf(cards[0])).toBe(contentOf(card));
});

it('keeps hints in a sheet, and the figure and skill of a row that still asks the same', async () => {
  const deck = { id: 'd', name: 'Quiz', cards: [card], pictures: {}, retiredIds: [] };
  const changesBy = async (edits) =>
    compareDecks(deck, await read(exportCsv({ cards: [{ ...card, ...edits }] }))).changes;

  expect(await changesBy({})).toEqual([]);
  expect(await changesBy({ solution: 'Measure.' })).toMatchObject([{ theirs: HELP }]);
  const [{ theirs }] = await changesBy({ key: '6 m' });
  expect([theirs.figure, theirs.skill, theirs.hints]).toEqual([undefined, undefined, HELP.hints]);
});

it.each([
  { figure: 'fig1.png', hints: 'Think.', skill: 'Adding fractions' },
  { figure: { src: 'a.png' }, hints: [{ text: 'Think.' }], skill: 3 },
  { figure: null, hints: [], skill: { id: 'a.b' } },
  { figure: { ...figure, shapes: ['Abd'] }, hints: Array(11).fill('Think.') },
  { figure: { ...figure, sides: { bd: '?' } } },
  { figure: { ...figure, sides: { bc: 'x'.repeat(41) } } },
  { figure: { ...figure, lines: Array(61).fill('bc') } },
  { figure: { ...figure, lines: Array(50).fill('AbcA') } },
  { figure: { ...figure, axes: { x: [3, 3], y: [0, 1] } } },
  { figure: { ...figure, curves: ['Abc'] } },
  { figure: { points: { A: [0, 1e300] } } },
  { figure: { points: { A: ['0', 1] } } },
  { figure: { points: [[0, 1]] } },
])('imports a card as it did before with %j', async (odd) => {
  const { cards, findings } = await read(JSON.stringify([{ ...PLAIN, ...odd }]));
  expect([cards, findings]).toEqual([[plain], []]);
});

it('counts hints in a card’s version, and neither figure nor skill', () => {
  expect(versionOf({ ...card, hints: undefined })).toBe(versionOf(plain));
  expect(versionOf(card)).not.toBe(versionOf(plain));
  expect(contentOf({ ...plain, figure })).not.toBe(contentOf(plain));
});

it('takes the figure, hints and skill of every bundled and fresh card', () => {
  const fresh = SKILLS.flatMap((skill) =>
    skill.kinds.flatMap((kind) => [...'abcde'].map((seed) => writeCard(skill, kind, seed))),
  );
  const cards = [...readDeck(readFileSync('public/lihyara_all_cards.json')).cards, ...fresh];
  const helpOf = ({ figure, hints, skill }) => JSON.stringify({ figure, hints, skill });

  expect(cards.filter(({ figure }) => figure && !isFigure(figure)).map(helpOf)).toEqual([]);
  expect(readDeck(Buffer.from(exportJson({ cards }))).cards.map(helpOf)).toEqual(cards.map(helpOf));
});
