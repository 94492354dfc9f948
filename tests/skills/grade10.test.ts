import { grade10 } from '@/domain/skills/grade10';
import { expect } from 'vitest';
import {
  exactly,
  fromNumbers,
  fromTable,
  trigValuesIn,
  words,
  type Check,
} from '../bundled-deck/checks.ts';
import { findMath, isClose, readNumber } from '../bundled-deck/notation.ts';
import { degrees, only, radians, range, solveLinear, sum } from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

/** Picks the check by a word or phrase in the problem. */
function byWording(checks: Record<string, Check>): Check {
  return (text) =>
    only(Object.entries(checks).filter(([phrase]) => text.includes(phrase)))[1](text);
}

const CALCULATOR = {
  sin: (angle: number) => Math.sin(radians(angle)),
  cos: (angle: number) => Math.cos(radians(angle)),
  tan: (angle: number) => Math.tan(radians(angle)),
};

/** As `fromTable`, but a choice within 2% of what a calculator gives is right too, so none may be. */
function roughly(solver: (table: typeof CALCULATOR, ...givens: number[]) => number): Check {
  return (text) => {
    const isByTable = fromTable(solver)(text);
    const precise = solver(CALCULATOR, ...findMath(text.split(' Use ')[0]).map(readNumber));
    return (answer) => isByTable(answer) || Math.abs(readNumber(answer) / precise - 1) < 0.02;
  };
}

/** The angle between sides a and b, in radians, by the half-angle formula. */
function angleBetween(a: number, b: number, opposite: number): number {
  const half = (a + b + opposite) / 2;
  return 2 * Math.asin(Math.sqrt(((half - a) * (half - b)) / (a * b)));
}

/** How far from its start a walk ends. */
function walk(...legs: [length: number, heading: number][]): number {
  const east = sum(legs.map(([length, heading]) => length * Math.sin(radians(heading))));
  const north = sum(legs.map(([length, heading]) => length * Math.cos(radians(heading))));
  return Math.hypot(east, north);
}

const ratioAsked: Check = (text) => {
  const [, ratio, corner] = /What is (sin|cos|tan) ([AB])\?/.exec(text);
  return fromNumbers((bc, ac, ab) => {
    const angle = corner === 'A' ? angleBetween(ac, ab, bc) : angleBetween(bc, ab, ac);
    return Math[ratio](angle);
  })(text);
};

const sameValue: Check = (text) => (answer) =>
  isClose(readNumber(answer), readNumber(/(?:sin|cos) \d+°/.exec(text)[0]));

const checks: Record<string, Check> = {
  'trig-ratios.from-sides': ratioAsked,
  'trig-ratios.complement': sameValue,

  'trig-sides.leg': byWording({
    'how high': roughly(({ sin }, line, angle) => solveLinear((up) => up / line - sin(angle))),
    'how far': roughly(({ cos }, line, angle) => solveLinear((out) => out / line - cos(angle))),
  }),
  'trig-sides.hypotenuse': (text) => {
    const isLevel = text.includes('horizontal distance');
    const angleOf = text.includes('cos A') ? Math.acos : Math.asin;
    return fromNumbers((leg, ratio) => {
      const slope = Math.tan(angleOf(ratio));
      return Math.hypot(leg, isLevel ? leg * slope : leg / slope);
    })(text);
  },
  'trig-sides.from-tangent': fromNumbers((tanA, walked) => walked * Math.sin(Math.atan(tanA))),

  'special-angles.exact-side': byWording({
    opposite: fromTable((_table, longest, angle) => longest * Math.sin(radians(angle))),
    adjacent: fromTable((_table, longest, angle) => longest * Math.cos(radians(angle))),
  }),
  'special-angles.rafters': fromTable((_table, base, angle) => {
    return Math.hypot(base, base * Math.tan(radians(angle)));
  }),

  'decimal-degrees.minutes': (text) => {
    const [, whole, minutes] = /(\d+)° (\d+)'/.exec(text).map(Number);
    return (answer) => isClose(readNumber(answer) * 60, whole * 60 + minutes);
  },
  'decimal-degrees.seconds': fromNumbers((whole, minutes, seconds) => {
    return ((whole * 60 + minutes) * 60 + seconds) / 3600;
  }),

  'elevation.from-ground': roughly(({ tan }, distance, angle) => {
    return solveLinear((height) => height / distance - tan(angle));
  }),
  'elevation.from-eyes': roughly(({ tan }, distance, eyes, angle) => {
    return solveLinear((height) => (height - eyes) / distance - tan(angle));
  }),
  'elevation.two-points': roughly(({ tan }, far, walked, near) => {
    return solveLinear((height) => height / tan(far) - height / tan(near) - walked);
  }),

  'depression.equal-angles': fromNumbers((given) => {
    const fromVertical = 90 - given;
    return 180 - 90 - fromVertical;
  }),
  'depression.distance': roughly(({ tan }, height, angle) => {
    return solveLinear((distance) => height - distance * tan(angle));
  }),
  'depression.foot-and-top': roughly(({ tan }, eyes, down, up) => {
    return solveLinear((height) => (height - eyes) / tan(up) - eyes / tan(down));
  }),

  'turning-wheels.angle-turned': fromNumbers((minutes, seconds) => {
    return solveLinear((angle) => (angle / 360) * minutes - seconds / 60);
  }),
  'turning-wheels.height-at-angle': roughly(({ cos }, diameter, lowest, turned) => {
    return lowest + (diameter * (1 - cos(turned))) / 2;
  }),
  'turning-wheels.height-at-time': roughly(({ cos }, diameter, lowest, minutes, seconds) => {
    const fromTop = 180 - (6 * seconds) / minutes;
    return lowest + (diameter * (1 + cos(fromTop))) / 2;
  }),

  // The height from C is both AC × sin A and BC × sin B.
  'sines-sides.opposite-pair': fromTable(({ sin }, a, b, bc) => {
    return solveLinear((ac) => ac * sin(a) - bc * sin(b));
  }),
  'sines-sides.baseline': roughly(({ sin }, ab, a, b) => {
    return solveLinear((ac) => ac * sin(180 - a - b) - ab * sin(b));
  }),
  'sines-sides.both-laws': fromTable(({ sin }, ab, bc, b, cad, acd) => {
    const ac = walk([ab, 0], [bc, 180 - b]);
    const corners = [
      degrees(angleBetween(ab, ac, bc)) + cad,
      degrees(angleBetween(bc, ac, ab)) + acd,
    ];
    expect(Math.max(...corners), 'the corners at A and C').toBeLessThan(170);
    return solveLinear((cd) => cd * sin(180 - cad - acd) - ac * sin(cad));
  }),

  'sines-angles.sine-of-angle': fromNumbers((bc, ac, sinA) => {
    return solveLinear((sinB) => bc * sinB - ac * sinA);
  }),
  'sines-angles.two-triangles': (text) => {
    const { name, value } = trigValuesIn(text).at(-1);
    const listed = Number(/\d+/.exec(name)[0]);
    return fromTable(({ sin }, a, bc, ac) => {
      expect(bc * value).toBeCloseTo(ac * sin(a), 9);
      const hasThatSine = (b: number) => isClose(Math.sin(radians(b)), Math.sin(radians(listed)));
      return exactly(range(1, 179 - a).filter((c) => hasThatSine(180 - a - c)));
    })(text);
  },

  'cosines-sides.which-law': (text) => {
    const [, missing, law] = /missing (side|angle).* law of (sines|cosines)/.exec(text);
    if (law === 'sines') return (answer) => /^Two angles and (?:a|one|the) /.test(answer);
    if (missing === 'angle') return (answer) => answer.startsWith('Three sides');
    return words('Two sides and the angle between them');
  },
  'cosines-sides.third-side': fromTable((_table, angle, first, second) => {
    return walk([first, 180], [second, angle]);
  }),
  'cosines-sides.headings': fromTable(
    (_table, time1, speed1, heading1, time2, speed2, heading2) => {
      return walk([(speed1 * time1) / 60, heading1], [(speed2 * time2) / 60, heading2]);
    },
  ),

  'cosines-angles.cosine-of-angle': fromNumbers((bc, ac, ab) => Math.cos(angleBetween(bc, ac, ab))),
  'cosines-angles.largest-angle': fromTable(({ cos }, a, b, c) => {
    const largest = Math.max(angleBetween(a, b, c), angleBetween(b, c, a), angleBetween(c, a, b));
    const nearest = Math.round(degrees(largest));
    expect(cos(180 - nearest)).toBeCloseTo(-Math.cos(largest), 9);
    return nearest;
  }),
  // Apollonius's theorem, which is not the route that the solution takes.
  'cosines-angles.to-midpoint': fromNumbers((ab, ac, bc) => {
    expect(angleBetween(ab, ac, bc)).toBeGreaterThan(0);
    return Math.sqrt(2 * ab ** 2 + 2 * ac ** 2 - bc ** 2) / 2;
  }),
};

describeSkills(10, grade10, checks, {
  needChoices: ['trig-ratios.complement', 'cosines-sides.which-law'],
  facts: ['cosines-sides.which-law'],
});
