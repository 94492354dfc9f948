import { describe, expect, it } from 'vitest';
import { letterOf } from './pose';
import { Sweep } from './sweep';

const SIDE = 50;
const FRAME_MS = 100;

/** Cards stand in a row by number. `drop` is in sides, and `angle` in degrees clockwise. */
function card(number, { angle = 0, drop = 0, height = 1 } = {}) {
  const corners = [225, 315, 45, 135].map((corner) => {
    const radians = ((corner + angle) * Math.PI) / 180;
    return {
      x: 100 * number + (SIDE * Math.cos(radians)) / Math.SQRT2,
      y: SIDE * drop + (height * SIDE * Math.sin(radians)) / Math.SQRT2,
    };
  });
  return { card: number, corners, letter: letterOf(corners) };
}

const others = (pose = {}) => [2, 3, 4, 5, 6].map((number) => card(number, pose));

/** Shows a sweep one scene after another, and gives the letters that settle for card 1 in each. */
function filming(sweep = new Sweep(), start = 0) {
  let time = start;
  return (ms, scene) => {
    let letters = '';
    for (let frame = 0; frame < ms / FRAME_MS; frame++, time += FRAME_MS) {
      const own = sweep.see(scene(frame), time).filter((answer) => answer.card === 1);
      letters += own.map(({ letter }) => letter).join('');
    }
    return letters;
  };
}

describe('an answer', () => {
  it('settles once, when two frames far enough apart agree', () => {
    const show = filming();
    expect(show(200, () => [card(1)])).toBe('');
    expect(show(2000, () => [card(1)])).toBe('A');
  });

  it('settles from two frames with a gap between them', () => {
    expect(filming()(1000, (frame) => (frame % 9 === 0 ? [card(1, { angle: 180 })] : []))).toBe(
      'C',
    );
  });

  it('changes with the card, with none of the letters that it turns through', () => {
    const show = filming();
    expect(show(500, () => [card(1)])).toBe('A');
    expect(show(1800, (frame) => [card(1, { angle: 10 * frame })])).toBe('');
    expect(show(500, () => [card(1, { angle: 180 })])).toBe('C');
  });

  it('stays when the card is put down', () => {
    const show = filming();
    expect(show(500, () => [card(1)])).toBe('A');
    expect(show(2000, () => [card(1, { angle: 90, drop: 4, height: 0.4 })])).toBe('');
  });

  it.each([
    ['alone', []],
    ['among others', others()],
  ])('waits for a card on its way up %s', (_, rest) => {
    const show = filming();
    expect(show(1500, (frame) => [card(1, { drop: 0.3 * (15 - frame) }), ...rest])).toBe('');
    expect(show(500, () => [card(1), ...rest])).toBe('A');
  });

  it('settles while the camera tilts', () => {
    expect(filming()(300, (frame) => [card(1, { drop: frame }), ...others({ drop: frame })])).toBe(
      'A',
    );
  });

  it('comes from the card that is held up, where its twin lies on a desk', () => {
    const twins = [card(1, { angle: 90 }), card(1, { drop: 5, height: 0.4 })];
    expect(filming()(500, (frame) => (frame % 2 ? twins : twins.toReversed()))).toBe('B');
  });
});

describe('the last question’s letter', () => {
  const nextQuestion = () => new Sweep(new Map([[1, 'A']]), 0);
  const stillUp = () => [card(1), ...others()];

  it('does not count while the card stays up, and is named as held over', () => {
    const sweep = nextQuestion();
    expect(filming(sweep)(60_000, stillUp)).toBe('');
    expect(sweep.heldOver).toEqual([1]);
  });

  it('does not count after missed frames, a pan away or a tilt of the camera', () => {
    const show = filming(nextQuestion());
    show(500, stillUp);
    show(1000, () => others());
    expect(show(500, stillUp)).toBe('');
    show(5000, () => [card(20), card(21)]);
    expect(show(500, () => [card(1, { drop: 5 }), ...others({ drop: 5 })])).toBe('');
  });

  it('does not count for a card that was hidden while the whole room stayed up', () => {
    const show = filming(new Sweep(new Map([1, 2, 3, 4, 5, 6].map((it) => [it, 'A'])), 0));
    expect(show(500, stillUp) + show(20_000, () => others()) + show(500, stillUp)).toBe('');
    show(3500, () => []);
    expect(show(400, stillUp)).toBe('A');
  });

  it.each([{ height: 0.67 }, { angle: 40 }])(
    'does not count for a card that wavers to %o',
    (pose) => {
      const show = filming(nextQuestion());
      expect(
        show(500, stillUp) + show(1000, () => [card(1, pose), ...others()]) + show(500, stillUp),
      ).toBe('');
    },
  );

  it('does not hold up another letter', () => {
    expect(filming(nextQuestion())(300, () => [card(1, { angle: 270 })])).toBe('D');
  });

  it.each([
    ['dips', 200, () => [card(1, { drop: 2 }), ...others()]],
    ['is laid down', 400, () => [card(1, { height: 0.4 }), ...others()]],
    ['leaves its place', 3500, () => others()],
    ['goes down with all the rest', 3500, () => []],
  ])('counts again once the card %s', (_, ms, scene) => {
    const show = filming(nextQuestion());
    expect(show(1000, stillUp) + show(ms, scene)).toBe('');
    expect(show(400, stillUp)).toBe('A');
  });

  it('counts if the class has had time to think before the camera looks', () => {
    expect(filming(nextQuestion(), 5000)(300, stillUp)).toBe('A');
  });
});
