import { describe, expect, it } from 'vitest';
import { newsOf } from './photoNews';
import { spreadOut } from './tags';
import { Upright, uprightReads } from './upright';

const RADIANS = Math.PI / 180;
const turned = ({ x, y }, degrees) => {
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
};

/** Two rows of cards, in a picture that is turned `roll` degrees clockwise. */
function room(letters, roll = 0) {
  const reads = [...letters].map((letter, seat) => {
    const half = seat % 2 ? 20 : 40;
    const square = [-1, 1, 1, -1].map((x, at) => ({ x: x * half, y: at < 2 ? -half : half }));
    const corners = square
      .map((corner) => turned(corner, 90 * 'ABCD'.indexOf(letter)))
      .map(({ x, y }) => turned({ x: x + 100 * seat, y: y + 3 * half }, roll));
    return { card: seat + 1, corners };
  });
  return { reads, width: 1920, height: 1080 };
}

/** Shows frames to one camera, a second apart. Each gives its letters, or why they do not count. */
function camera() {
  const upright = new Upright();
  let time = 0;
  return (seen, grip = {}, after = 1000) => {
    const held = { screenAngle: 0, isFacingUser: false, ...grip };
    const hold = upright.judge(seen.reads, held, (time += after));
    const letters = uprightReads(seen, upright.roll).map(({ letter }) => letter);
    return hold === 'steady' ? letters.join('') : hold;
  };
}

const UPRIGHT = { beta: 85, gamma: 0 };
const TOP_TO_LEFT = { beta: 0, gamma: -85 };
const TOP_TO_RIGHT = { beta: 0, gamma: 85 };
const UPSIDE_DOWN = { beta: -85, gamma: 0 };

describe('with a sensor', () => {
  it.each([
    ['upright', UPRIGHT, 0, 0],
    ['upright and aimed high', { beta: 110, gamma: 0 }, 0, 0],
    ['top to the left', TOP_TO_LEFT, 90, 0],
    ['top to the left and aimed high', { beta: 180, gamma: 80 }, 90, 0],
    ['top to the right', TOP_TO_RIGHT, -90, 0],
    ['top to the right, where that is 270', TOP_TO_RIGHT, 270, 0],
    ['top to the left, locked', TOP_TO_LEFT, 0, 90],
    ['top to the right, locked', TOP_TO_RIGHT, 0, -90],
    ['upside down, locked', UPSIDE_DOWN, 0, 180],
    ['upright, locked sideways', UPRIGHT, 90, -90],
    ['leaning half-way', { beta: 45, gamma: -89 }, 0, 45],
  ])('reads the same from a phone held %s', (_, tilt, screenAngle, roll) => {
    expect(camera()(room('ABCD', roll), { tilt, screenAngle })).toBe('ABCD');
  });

  it('turns the other way for a front camera', () => {
    expect(camera()(room('ABCD', -90), { tilt: TOP_TO_LEFT, isFacingUser: true })).toBe('ABCD');
  });

  it('counts nothing while the picture lags behind the phone or the screen', () => {
    const see = camera();
    see(room('ABCD'), { tilt: UPRIGHT });
    expect(see(room('ABCD'), { tilt: TOP_TO_LEFT })).toBe('turning');
    expect(see(room('ABCD', 90), { tilt: TOP_TO_LEFT })).toBe('ABCD');
    const rotated = { tilt: TOP_TO_LEFT, screenAngle: 90 };
    expect(see(room('ABCD', 90), rotated)).toBe('turning');
    expect(see(room('ABCD', 90), rotated, 400)).toBe('turning');
    expect(see(room('ABCD'), rotated, 400)).toBe('ABCD');
  });

  it('counts nothing from a phone that points at the floor, or has only just been raised', () => {
    const see = camera();
    expect(see(room('ABCD'), { tilt: { beta: 15, gamma: 10 } })).toBe('flat');
    expect(see(room('ABCD'), { tilt: UPRIGHT }, 100)).toBe('turning');
    expect(see(room('ABCD'), { tilt: UPRIGHT })).toBe('ABCD');
  });
});

describe('with no sensor', () => {
  it.each([40, 90, 180, 270])('keeps the answers when the room turns by %i°', (roll) => {
    const see = camera();
    see(room('ABCDA'));
    expect(see(room('ABCDA', roll))).toBe('turning');
    expect(see(room('DBCDABC', roll))).toBe('DBCDABC');
    expect(see(room('C', roll))).toBe('C');
  });

  it('believes a whole class that changes its answer', () => {
    const see = camera();
    see(room('AAAAA'));
    expect(see(room('BBBBB'))).toBe('BBBBB');
  });

  it('is upright again once the page has rotated too', () => {
    const see = camera();
    see(room('ABCDA'));
    see(room('ABCDA', 90));
    expect(see(room('AB'), { screenAngle: 90 })).toBe('turning');
    expect(see(room('AB'), { screenAngle: 90 })).toBe('AB');
  });
});

describe('a photo', () => {
  const names = new Map([...'abcdefgh'].map((name, index) => [index + 1, name]));
  const lettersOf = ({ answers }) => answers.map(({ letter }) => letter).join('');

  it('gives nothing while it lies on its side, and its answers once it is turned', () => {
    const photo = room('ABCDABCD', -90);
    expect(newsOf(photo, names, 0)).toEqual({ answers: [], text: expect.stringMatching(/side/) });
    expect(lettersOf(newsOf(photo, names, 1))).toBe('ABCDABCD');
  });

  it('names the cards that gave no answer', () => {
    const photo = room('ABCDABCDA');
    photo.reads[0] = room('A', 45).reads[0];
    photo.reads.push(room('AD').reads[1]);
    const news = newsOf(photo, names, 0);
    expect(lettersOf(news)).toBe('CDABCD');
    expect(news.text.replace(/[\u2068\u2069]/g, '')).toBe(
      '6 cards read. Not held straight: a. Seen twice, with different answers: b. Card 9 belongs to nobody in this class.',
    );
  });
});

it('moves names apart, and leaves only a mark where there is no room', () => {
  const crowd = ['Ana', 'Ben', 'Carlo', 'Diwa'].map((text) => ({ text, x: 50, y: 50 }));
  expect(spreadOut(crowd, false, 300).map(({ text, y }) => [text, y])).toEqual([
    ['Ana', 50],
    ['Ben', 30],
    ['Carlo', 70],
    ['', 50],
  ]);
});
