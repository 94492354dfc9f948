import { checkAnswer } from '@/domain/answers';
import type { Figure } from '@/domain/figures/figure';
import { freshCard } from '@/domain/skills';
import { grade7 } from '@/domain/skills/grade7';
import { writeCard } from '@/domain/skills/writeCard';
import { describe, expect, it } from 'vitest';
import { cards, keyOf } from '../bundled-deck/cards.ts';
import { fromFormulas, fromNumbers, words, type Check } from '../bundled-deck/checks.ts';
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

function sidesWith(angle: number): number {
  return solveWhole((sides) => interiorAngle(sides) - angle);
}

function fewerSides(times: number, larger: number): number {
  return solveWhole((sides) => interiorAngle(times * sides) - interiorAngle(sides) - larger);
}

const added = fromNumbers((first, second) => first + second);
const subtracted = fromNumbers((first, second) => first - second);

describeSkills(
  7,
  grade7,
  {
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
    'angle-sums.count-sides': fromNumbers((total) =>
      solveWhole((sides) => angleSum(sides) - total),
    ),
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

    'describing-polygons.convex-regular': (text) => {
      const [sides, ...listed] = findMath(text).map(readNumber);
      const angles = text.includes('Each of') ? Array(sides).fill(listed[0]) : listed;
      expect(sum(angles)).toBe(angleSum(sides));
      const shape = Math.max(...angles) < 180 ? 'Convex' : 'Non-convex';
      const isRegular = text.includes('equal sides') && new Set(angles).size === 1;
      return words(`${shape} and ${isRegular ? 'regular' : 'irregular'}`);
    },
    'describing-polygons.diagonals': fromNumbers((posts) => sum(range(1, posts - 1)) - posts),

    'regular-polygons.exterior-angle': fromNumbers((sides) => 180 - interiorAngle(sides)),
    'regular-polygons.count-sides': fromNumbers(sidesWith),
    'regular-polygons.from-difference': fromNumbers((difference) =>
      angleSum(solveWhole((sides) => interiorAngle(sides) - 360 / sides - difference)),
    ),
    'regular-polygons.two-polygons': byWording({
      'does the first': fromNumbers(fewerSides),
      'does the second': fromNumbers((times, larger) => times * fewerSides(times, larger)),
    }),

    'angles-at-a-point.three-angles': fromNumbers((a, b) => solveWhole((c) => a + b + c - 360)),
    'angles-at-a-point.three-tiles': fromNumbers((first, second) =>
      sidesWith(360 - interiorAngle(first) - interiorAngle(second)),
    ),

    'equivalent-fractions.same-part': fromNumbers((pieces, part) => pieces * part),
    'equivalent-fractions.lowest-terms': fromNumbers((whole, part) => part / whole),

    'adding-fractions.same-denominator': added,
    'adding-fractions.different-denominators': added,
    'adding-fractions.mixed-numbers': added,

    'subtracting-fractions.same-denominator': subtracted,
    'subtracting-fractions.different-denominators': subtracted,
    'subtracting-fractions.regrouping': subtracted,

    'parts-of-a-whole.of-an-amount': fromNumbers((whole, part) => whole * part),
    'parts-of-a-whole.of-a-part': fromNumbers((planted, part) => planted * part),
    'parts-of-a-whole.of-the-rest': fromNumbers((monday, tuesday, left) =>
      solveWhole((kg) => kg - kg * monday - (kg - kg * monday) * tuesday - left),
    ),
    'parts-of-a-whole.of-two-groups': fromNumbers((girls, ofGirls, ofBoys, watching) => {
      const joining = (school: number) => school * girls * ofGirls + school * (1 - girls) * ofBoys;
      const school = solveWhole((size) => size - joining(size) - watching);
      expect(school * girls).toBeCloseTo(Math.round(school * girls));
      return joining(school);
    }),

    'finding-the-whole.from-a-part': fromNumbers((km, part) =>
      solveWhole((all) => all * part - km),
    ),
    'finding-the-whole.from-a-change': fromNumbers((before, used, after) => {
      const tank = solveWhole((size) => size * before - used - size * after);
      return tank - tank * after;
    }),
    'finding-the-whole.drying': fromNumbers((weight, wet, dry) =>
      solveWhole((dried) => weight - dried - (weight * wet - dried * dry)),
    ),

    'fractions-percents.to-percent': fromNumbers((part) => part),
    'fractions-percents.to-fraction': fromNumbers((part) => part),
    'fractions-percents.comparing': fromNumbers((a, b, c, d) => Math.max(a, b, c, d)),

    'signed-numbers.going-up': (text) => added(text.replaceAll('°C', '')),
    'signed-numbers.going-down': subtracted,
    'signed-numbers.down-and-up': fromNumbers(
      (start, speed, seconds, wayUp) => (start - speed * seconds) * (1 - wayUp),
    ),

    'rates.unit-price': fromNumbers((count, price, wanted) =>
      solveWhole((cost) => cost / wanted - price / count),
    ),
    'rates.per-hour': fromNumbers((amount, hours) => amount / hours),
    'rates.better-buy': fromNumbers(
      (small, smallPrice, large, largePrice) =>
        1000 * Math.abs(smallPrice / small - largePrice / large),
    ),
    'rates.working-together': fromNumbers((first, second, alone) =>
      solveLinear((hours) => hours / first + (hours - alone) / second - 1),
    ),

    'percent-change.sale-price': fromNumbers((price, discount) => price * (1 - discount)),
    'percent-change.find-percent': byWording({
      increase: fromNumbers((before, after) => after / before - 1),
      decrease: fromNumbers((before, after) => 1 - after / before),
    }),
    'percent-change.original-price': fromNumbers((discount, sale) =>
      solveLinear((price) => price - price * discount - sale),
    ),
    'percent-change.profit': fromNumbers(
      (markup, discount, price) => price - price / (1 - discount) / (1 + markup),
    ),

    'speed.per-hour': fromNumbers((km, minutes) => km / (minutes / 60)),
    'speed.distance': fromNumbers((speed, hours, minutes) => (speed / 60) * (60 * hours + minutes)),
    'speed.round-trip': fromNumbers((km, up, rest, down) =>
      solveLinear((speed) => speed * (km / up + rest / 60 + km / down) - 2 * km),
    ),
  },
  { needChoices: ['describing-polygons.convex-regular'] },
);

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
      const isCount = /How many (?:sides|strings|students|pieces)/.test(problemText);
      for (const { text } of answers) {
        if (skill.id !== 'signed-numbers') expect(text, qrId).not.toMatch(/−|^₱?0(?![.\d])/);
        if (isCount) expect(text, qrId).toMatch(/^[\d,]+$/);
      }
    }
  });
});

it.each(['fractions-percents.to-fraction', 'equivalent-fractions.lowest-terms'])(
  '%s takes no other form of its fraction',
  (kind) => {
    const card = freshCard(`${kind}~3`);
    const [top, bottom] = card.key.split('/').map(Number);
    for (const typed of [
      `${top / bottom}`,
      `${(100 * top) / bottom}%`,
      `${2 * top}/${2 * bottom}`,
    ]) {
      expect(checkAnswer(card, typed).verdict, typed).toBe('retry');
    }
  },
);
