import type { Figure } from '@/domain/figures/figure';
import { layOut } from '@/domain/figures/layout';
import { collisionsIn } from '@/domain/figures/layout/testing';
import { SKILLS } from '@/domain/skills';
import type { Skill } from '@/domain/skills/skill';
import { writeCard } from '@/domain/skills/writeCard';
import { describe, expect, it } from 'vitest';
import { range } from '../bundled-deck/solving.ts';

const SEEDS = Number(process.env.SEEDS ?? 30);

/** Any wider, and a label would be under 12 px on a phone of 320 px. */
const WIDEST = 345;

/** The printed cards' figures, then fresh ones, by their IDs. */
function figuresOf(skill: Skill, seeds = SEEDS): [string, Figure][] {
  const { kinds } = skill;
  const printed = kinds.flatMap(({ printed = [] }) => printed);
  const fresh = range(1, seeds)
    .map((seed) => writeCard(skill, kinds[seed % kinds.length], `${seed}`))
    .map(({ qrId, figure }) => ({ id: qrId, figure }));
  const drawn = [...printed, ...fresh].filter(({ figure }) => figure);
  // Many seeds give the same figure, and laying one out is slow.
  const distinct = new Map(drawn.map((each) => [JSON.stringify(each.figure), each]));
  return [...distinct.values()].map(({ id, figure }) => [id, figure]);
}

function misnamed(figure: Figure): string[] {
  const keys = (labels = {}) => Object.keys(labels);
  const { sides, graphs, circles, equalSides, parallel, angles, rightAngles, equalAngles } = figure;
  const byLength = [
    [/^.$/, [keys(figure.points), keys(figure.dots)]],
    [/^..$/, [keys(sides), keys(graphs), circles, equalSides, parallel]],
    [/^...$/, [keys(angles), rightAngles, equalAngles]],
    [/^.{2,}$/, [figure.lines, figure.dashed, figure.arrows]],
    [/^.{3,}$/, [figure.shapes, figure.shaded, keys(figure.areas)]],
  ] as const;
  const isPoint = (letter: string) => figure.points[letter]?.every(Number.isFinite);
  return byLength.flatMap(([length, lists]) =>
    lists.flat(2).filter((name) => name && !(length.test(name) && [...name].every(isPoint))),
  );
}

function measuresOf({ points }: Figure) {
  const vector = (from: string, to: string) => [0, 1].map((i) => points[to][i] - points[from][i]);
  const wedge = ([x1, y1]: number[], [x2, y2]: number[]) => x1 * y2 - y1 * x2;
  const between = (u: number[], v: number[]) =>
    (Math.atan2(Math.abs(wedge(u, v)), u[0] * v[0] + u[1] * v[1]) * 180) / Math.PI;
  return {
    length: ([a, b]: string) => Math.hypot(...vector(a, b)),
    angle: ([a, b, c]: string) => between(vector(b, a), vector(b, c)),
    slant: ([a, b]: string, [c, d]: string) =>
      90 - Math.abs(90 - between(vector(a, b), vector(c, d))),
    area: (name: string) => {
      const corners = [...name].map((letter) => points[letter]);
      const wedges = corners.map((corner, index) => wedge(corner, corners.at(index - 1)));
      return Math.abs(wedges.reduce((sum, each) => sum + each)) / 2;
    },
  };
}

/** The labels that are a plain number, with or without a unit. */
function numbersIn(labels: Record<string, string> = {}): [name: string, value: number][] {
  return Object.entries(labels).flatMap(([name, label]) => {
    const [, digits, root = '1'] = /^([\d,.]+)(?:√(\d+))?(?:°| [a-z ]+²?)?$/.exec(label) ?? [];
    return digits ? [[name, Number(digits.replaceAll(',', '')) * Math.sqrt(Number(root))]] : [];
  });
}

/** The marks and labels that the coordinates do not bear out. */
function untruths(figure: Figure): string[] {
  const { rightAngles = [], equalSides = [], equalAngles = [], parallel = [] } = figure;
  const { length, angle, slant, area } = measuresOf(figure);
  const differ = (values: number[]) => Math.max(...values) > 1.02 * Math.min(...values);
  const scales = [
    ...numbersIn(figure.sides).map(([name, value]) => value / length(name)),
    ...numbersIn(figure.areas).map(([name, value]) => Math.sqrt(value / area(name))),
  ];
  const isMisplaced = ([letter, label]: [string, string]) => {
    const said = /\((.+), (.+)\)/.exec(label.replaceAll('−', '-'))?.slice(1) ?? [];
    return said.some((value, axis) => Math.abs(Number(value) - figure.points[letter][axis]) > 0.01);
  };

  return Object.entries({
    'not a right angle': rightAngles.filter((name) => Math.abs(angle(name) - 90) > 0.5),
    'unequal sides': equalSides.filter((group) => differ(group.map(length))),
    'unequal angles': equalAngles.filter((group) => differ(group.map(angle))),
    'not parallel': parallel.filter((group) => group.some((name) => slant(name, group[0]) > 0.5)),
    'another angle': numbersIn(figure.angles).filter(([name, n]) => Math.abs(angle(name) - n) > 1),
    'not to one scale': differ(scales) ? [JSON.stringify([figure.sides, figure.areas])] : [],
    'at another point': Object.entries(figure.dots ?? {}).filter(isMisplaced),
  }).flatMap(([fault, found]) => found.map((what) => `${fault}: ${what}`));
}

function layoutFaults(figure: Figure): string[] {
  const drawing = layOut(figure);
  const { width } = drawing.frame;
  return [...collisionsIn(drawing), ...(width <= WIDEST ? [] : [`${Math.round(width)} wide`])];
}

for (const skill of SKILLS.filter((each) => figuresOf(each, 30).length > 0)) {
  describe(`grade ${skill.grade} ${skill.id}`, () => {
    const faultsBy = (check: (figure: Figure) => string[]) =>
      figuresOf(skill).flatMap(([id, figure]) => check(figure).map((fault) => `${id}: ${fault}`));

    it('names only points that its figures have', () => {
      expect(faultsBy(misnamed)).toEqual([]);
    });

    it('draws what its marks and labels say, unless in a sketch', () => {
      expect(faultsBy((figure) => (figure.isSketch ? [] : untruths(figure)))).toEqual([]);
    });

    it('has labels that touch nothing, and can be read on a phone', () => {
      expect(faultsBy(layoutFaults)).toEqual([]);
    });
  });
}
