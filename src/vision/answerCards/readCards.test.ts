import { cellsOf, pathOf } from '@/domain/classes/answerCard';
import { CARD_LETTERS } from '@/domain/classes/lesson';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { filmRoom } from '../../../tools/bench/classroom/film';
import { Shot } from '../../../tools/bench/classroom/lens';
import { loadJsAruco, loadOpenCv } from '../../../tools/bench/classroom/readers';
import { scoreRoom } from '../../../tools/bench/classroom/score';
import { Dice, panel, turn, X, Y, Z } from '../../../tools/bench/classroom/space';
import { letterOf } from './pose';
import { readCards } from './readCards';

const { AR } = createRequire(import.meta.url)('js-aruco2');
/** All 250 codes, as strings of 36 bits. */
const DICTIONARY: string[] = new AR.Dictionary('ARUCO_MIP_36h12').codeList;
const CARDS = Array.from({ length: 60 }, (_, index) => index + 1);

const mirror = (code) => code.replace(/.{6}/g, (row) => [...row].reverse().join(''));

/** A print of a code, 12 cm wide unless told, with a margin of 1 cm. Angles are in degrees. */
function marker(
  code,
  { at, yaw = 0, pitch = 0, roll = 0, side = 0.12, ink = 0.05, margin = 0.01 },
) {
  const [across, down] = turn([X, Y, Z], yaw, pitch, roll);
  const half = side / 2 + margin;
  return panel(at, [across, down], [half, half], (u, v) => {
    const [column, row] = [u, v].map((place) => Math.floor((8 * place) / side + 4));
    if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return 0.85;
    const isInner = Math.min(column, row) > 0 && Math.max(column, row) < 7;
    return isInner && code[6 * (row - 1) + column - 1] === '1' ? 0.85 : ink;
  });
}

function photograph(panels, { width = 640, height = 480, streak = 0, gain = 1 } = {}) {
  const shot = new Shot(width, height, [0, 0, 0], [X, Y, Z]);
  for (const each of [...panels, panel([0, 0, 20], [X, Y], [30, 30], () => 0.2)]) shot.draw(each);
  return shot.develop({ defocus: 0.8, streakAcross: streak, streakDown: 0, gain }, new Dice(1), 0);
}

/** Rows of ten markers, 3 m away. */
function wallOf(codes, poseOf, options = {}) {
  const panels = codes.map((code, index) => {
    const at = [0.2 * ((index % 10) - 4.5), 0.2 * (Math.floor(index / 10) - 2.5), 3];
    return marker(code, { at, ...poseOf(index) });
  });
  return photograph(panels, { width: 1280, height: 720, ...options });
}

const answersIn = (picture) =>
  readCards(picture)
    .sort((a, b) => a.card - b.card)
    .map(({ card, letter }) => `${card}${letter ?? '?'}`);

describe('a card', () => {
  it('is code n − 1 of ARUCO_MIP_36h12 in a black border', () => {
    for (const card of CARDS) {
      const rows = DICTIONARY[card - 1].replace(/.{6}/g, '0$&0');
      expect(cellsOf(card).map(Number).join('')).toBe(`00000000${rows}00000000`);
    }
  });

  it('as drawn is read by OpenCV.js and js-aruco2 as that number and turn', async () => {
    const peers = [await loadOpenCv(), loadJsAruco()];
    for (const card of CARDS) {
      const turns = card % 4;
      const svg = `<svg viewBox="-2 -2 12 12" width="180" height="180">
        <path d="${pathOf(card)}" transform="rotate(${90 * turns} 4 4)"/></svg>`;
      const data = await sharp(Buffer.from(svg))
        .flatten({ background: 'white' })
        .blur(1)
        .greyscale()
        .raw()
        .toBuffer();
      for (const peer of peers) {
        const [read] = peer.prepare({ data, width: 180, height: 180 })();
        expect([read.card, letterOf(read.corners)]).toEqual([card, CARD_LETTERS[turns]]);
      }
    }
  });
});

describe('readCards', () => {
  it.each([0, 1, 2, 3])('reads all 60 cards after %i quarter-turns', (turns) => {
    const wall = wallOf(DICTIONARY.slice(0, 60), (index) => ({
      roll: 90 * turns + (index % 50) - 25,
    }));
    expect(answersIn(wall)).toEqual(CARDS.map((card) => `${card}${CARD_LETTERS[turns]}`));
  });

  it.each([
    ['11 cm wide', { side: 0.11 }, {}],
    ['14 cm wide with a 4 mm margin', { side: 0.14, margin: 0.004 }, {}],
    ['in grey ink', { ink: 0.35 }, {}],
    ['in a dim room', {}, { gain: 0.06 }],
    ['overexposed', {}, { gain: 2.5 }],
    ['turned aside', { yaw: 40 }, {}],
    ['smeared by a whole cell', {}, { streak: 5 }],
  ])('reads prints %s', (_, pose, options) => {
    const wall = wallOf(DICTIONARY.slice(0, 60), () => pose, options);
    expect(answersIn(wall)).toEqual(CARDS.map((card) => `${card}A`));
  });

  it('reads a card at any distance, up to one that fills the picture', () => {
    for (let step = 0; step < 30; step++) {
      const at = [0, 0, 0.19 * 1.1 ** step];
      const pose = { at, yaw: [25, -10, 0][step % 3], pitch: [0, 20][step % 2], roll: 95 };
      expect(answersIn(photograph([marker(DICTIONARY[step], pose)]))).toEqual([`${step + 1}B`]);
    }
  });

  it('reads near and far cards in an upright photo of 12 megapixels, as a phone saves it', async () => {
    const places = [
      [-0.05, 0.1, 0.4],
      [0.3, 0, 1.5],
      [0, -0.5, 4],
      [1, -2, 10],
    ];
    const panels = places.map((at, index) => marker(DICTIONARY[index], { at, roll: 180, yaw: 15 }));
    const { data, width, height } = photograph(panels, { width: 1500, height: 2000 });
    const raw = { width, height, channels: 1 };
    const jpeg = await sharp(data, { raw })
      .sharpen({ sigma: 2 })
      .resize(3024, 4032)
      .jpeg({ quality: 60 })
      .toBuffer();
    const photo = {
      data: await sharp(jpeg).greyscale().raw().toBuffer(),
      width: 3024,
      height: 4032,
    };
    expect(answersIn(photo)).toEqual(['1C', '2C', '3C', '4C']);
  });

  it.each([0, 10])('reads no mirrored card and no other code, with a streak of %i px', (streak) => {
    const codes = [...DICTIONARY.map(mirror), ...DICTIONARY.slice(60)];
    for (let first = 0; first < codes.length; first += 60) {
      const wall = wallOf(codes.slice(first, first + 60), (index) => ({ roll: 37 * index }), {
        streak,
      });
      expect(answersIn(wall)).toEqual([]);
    }
  });

  it('gives no letter between two turns', () => {
    const wall = wallOf(DICTIONARY.slice(0, 4), (index) => ({
      roll: 45 + 90 * index,
      at: [0.3 * index, 0, 3],
    }));
    expect(answersIn(wall)).toEqual(['1?', '2?', '3?', '4?']);
  });

  it('gives no letter for cards on desks, 90 cm below the camera', () => {
    const desks = [0, 20, 90, 180, 270].map((roll, index) =>
      marker(DICTIONARY[index], { at: [0.2 * index - 0.4, 0.9, 1.5], pitch: 90, roll }),
    );
    expect(answersIn(photograph(desks, { width: 1080, height: 1920 }))).toEqual([
      '1?',
      '2?',
      '3?',
      '4?',
      '5?',
    ]);
  });

  it.each([
    [0, 0],
    [1, 1],
    [3, 500],
    [500, 17],
    [33, 35],
  ])('finds nothing in %i × %i pixels of noise', (width, height) => {
    const dice = new Dice(1);
    const data = Uint8Array.from({ length: width * height }, () => dice.between(0, 256));
    expect(readCards({ data, width, height })).toEqual([]);
  });

  it('counts a class, and none of its cards that lie on desks or are on their way up', () => {
    const { frames, cards } = filmRoom({ seed: 4, frames: 6, pan: 10, hasStrays: true });
    const reads = frames.map(readCards);
    const { shown, read, ...faults } = scoreRoom(cards, reads);

    expect(read / shown).toBeGreaterThan(0.95);
    expect(faults).toEqual({ wrong: 0, clutter: 0, carriedOver: 0 });
    expect(reads.flat().filter(({ card }) => card > 45).length).toBeGreaterThan(10);
  });
});
