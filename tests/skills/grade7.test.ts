import type { Figure } from '@/domain/figures/figure';
import { grade7 } from '@/domain/skills/grade7';
import { writeCard } from '@/domain/skills/writeCard';
import { describe, expect, it } from 'vitest';
import { cards, keyOf } from '../bundled-deck/cards.ts';
import { fromFormulas, fromNumbers, type Check } from '../bundled-deck/checks.ts';
import { findMath, readNumber } from '../bundled-deck/notation.ts';
import {
  angleSum,
  degrees,
  interiorAngle,
  only,
  range,
  solveLinear,
  solveWhole,
  sum,
} from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

/** The check for whichever one of these wordings the problem has. */
function byWording(checks: Record<string, Check>): Check {
  return (text) => checks[only(Object.keys(checks).filter((key) => text.includes(key)))](text);
}

function angleWhere(supplementFrom: (complement: number) => number): number {
  return solveWhole((angle) => 180 - angle - supplementFrom(90 - angle));
}

function baseAngle(top: number): number {
  return solveLinear((base) => top + base + base - 180);
}

function exteriorAngles(...parts: number[]): number[] {
  const interior = parts.map((part) => (angleSum(parts.length) * part) / sum(parts));
  expect(Math.max(...interior)).toBeLessThan(180);
  return interior.map((angle) => 180 - angle);
}

describeSkills(7, grade7, {
  'angle-pairs.complement': fromNumbers((given) => solveWhole((other) => given + other - 90)),
  'angle-pairs.linear-pair': fromNumbers((aoc) => solveWhole((aod) => 2 * (aoc + aod) - 360)),

  'angle-equations.find-x': fromFormulas((abd, dbc) => solveWhole((x) => abd(x) + dbc() - 180)),
  'angle-equations.two-expressions': fromFormulas((abd, dbc) =>
    abd(solveLinear((x) => abd(x) + dbc(x) - 180)),
  ),
  'angle-equations.supplement-complement': (text) => {
    const [times, extra = 0] = findMath(text).map(readNumber).reverse();
    const sign = text.includes('less than') ? -1 : 1;
    const angle = angleWhere((complement) => times * complement + sign * extra);
    return (answer) => readNumber(answer) === angle;
  },

  'triangle-angles.third-angle': fromNumbers((first, second) => angleSum(3) - first - second),
  'triangle-angles.isosceles': fromNumbers(baseAngle),
  'triangle-angles.inside-a-polygon': byWording({
    equilateral: fromNumbers((sides) => baseAngle(interiorAngle(sides) - interiorAngle(3))),
    square: fromNumbers((sides) => baseAngle(interiorAngle(sides) - interiorAngle(4))),
  }),
  'triangle-angles.bisectors': fromNumbers((bpc) => solveWhole((a) => (180 - a) / 2 + bpc - 180)),

  'angle-sums.from-sides': fromNumbers((sides) => sides * 180 - 360),
  'angle-sums.count-sides': fromNumbers((total) => solveWhole((sides) => angleSum(sides) - total)),
  'angle-sums.forgotten-angle': fromNumbers((total) => {
    const missing = range(3, 100).map((sides) => angleSum(sides) - total);
    return only(missing.filter((angle) => angle > 0 && angle < 180));
  }),

  'missing-angles.fourth-angle': fromNumbers((a, b, c) => angleSum(4) - a - b - c),
  'missing-angles.two-equal': fromNumbers((a, b, c) =>
    solveWhole((each) => sum([a, b, c, each, each]) - angleSum(5)),
  ),
  'missing-angles.ratio': byWording({
    largest: fromNumbers((a, b, c, d, e) => Math.max(...exteriorAngles(a, b, c, d, e))),
    smallest: fromNumbers((a, b, c, d, e) => Math.min(...exteriorAngles(a, b, c, d, e))),
  }),
  // MORE
});

function drawnAngle({ points }: Figure, name: string): number {
  const [[x1, y1], [x, y], [x2, y2]] = [...name].map((letter) => points[letter]);
  const turn = degrees(Math.abs(Math.atan2(y1 - y, x1 - x) - Math.atan2(y2 - y, x2 - x)));
  return Math.min(turn, 360 - turn);
}

describe.each(grade7)('the numbers of $id', (skill) => {
  const fresh = skill.kinds.flatMap((kind) =>
    range(1, 50).map((seed) => writeCard(skill, kind, `${seed}`)),
  );
  const printed = skill.kinds
    .flatMap((kind) => kind.printed ?? [])
    .map(({ id, figure }) => {
      const card = only(cards.filter(({ qrId }) => qrId === id));
      return { ...card, key: keyOf(card), figure };
    });

  it('are in the figure as they are in the text', () => {
    for (const { qrId, figure, problemText, key } of [...printed, ...fresh]) {
      expect(figure !== undefined, qrId).toBe(skill.topic === 'polygons-angles');
      if (!figure || figure.isSketch) continue;
      for (const [name, label] of Object.entries(figure.angles ?? {})) {
        if (label !== '?') expect(problemText, qrId).toContain(label);
        const stated = label === '?' ? key : label;
        if (!/^[\d.]+°$/.test(stated)) continue;
        expect(drawnAngle(figure, name), qrId).toBeCloseTo(readNumber(stated));
      }
    }
  });

  it('give choices that could be right', () => {
    for (const { qrId, problemText, answers } of fresh) {
      const isCount = /How many (?:sides|st|ropes|runners|people)/.test(problemText);
      for (const { text } of answers) {
        if (skill.id !== 'signed-numbers') expect(text, qrId).not.toMatch(/−|^₱?0(?![.\d])/);
        if (isCount) expect(text, qrId).toMatch(/^[\d,]+$/);
      }
    }
  });
});
