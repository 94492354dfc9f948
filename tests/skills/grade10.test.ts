import { grade10 } from '@/domain/skills/grade10';
import { fromNumbers, fromTable, type Check } from '../bundled-deck/checks.ts';
import { isClose, readNumber } from '../bundled-deck/notation.ts';
import { only, radians, solveLinear } from '../bundled-deck/solving.ts';
import { describeSkills } from './describeSkills.ts';

/** Picks the check by a word or phrase in the problem. */
function byWording(checks: Record<string, Check>): Check {
  return (text) =>
    only(Object.entries(checks).filter(([phrase]) => text.includes(phrase)))[1](text);
}

/** The angle between sides a and b, in radians, by the half-angle formula. */
function angleBetween(a: number, b: number, opposite: number): number {
  const half = (a + b + opposite) / 2;
  return 2 * Math.asin(Math.sqrt(((half - a) * (half - b)) / (a * b)));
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
    'how high': fromTable(({ sin }, line, angle) => solveLinear((up) => up / line - sin(angle))),
    'how far': fromTable(({ cos }, line, angle) => solveLinear((out) => out / line - cos(angle))),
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

  'elevation.from-ground': fromTable(({ tan }, distance, angle) => {
    return solveLinear((height) => height / distance - tan(angle));
  }),
  'elevation.from-eyes': fromTable(({ tan }, distance, eyes, angle) => {
    return solveLinear((height) => (height - eyes) / distance - tan(angle));
  }),
  'elevation.two-points': fromTable(({ tan }, far, walked, near) => {
    return solveLinear((height) => height / tan(far) - height / tan(near) - walked);
  }),

  'depression.equal-angles': fromNumbers((given) => {
    const fromVertical = 90 - given;
    return 180 - 90 - fromVertical;
  }),
  'depression.distance': fromTable(({ tan }, height, angle) => {
    return solveLinear((distance) => height - distance * tan(angle));
  }),
  'depression.foot-and-top': fromTable(({ tan }, eyes, down, up) => {
    return solveLinear((height) => (height - eyes) / tan(up) - eyes / tan(down));
  }),
};

describeSkills(10, grade10, checks, { needChoices: ['trig-ratios.complement'] });
