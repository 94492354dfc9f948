import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, towards } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { polynomial } from '../writing/algebra';
import { isWhole, math, plus } from '../writing/notation';

const POLES = [
  { title: 'The Fishing Rod', pole: 'At Lake Buhi, a fishing rod BD is stuck in level ground.' },
  { title: 'The Tent Rope', pole: 'At a camp in Caramoan, a rope BD is tied to level ground.' },
  {
    title: 'After the Typhoon',
    pole: 'After a typhoon in Virac, a post BD leans on level ground.',
  },
];
const GROUND = 'Points A, B and C lie on the ground in a straight line, in that order.';

function leaningPole(leftAngle: number, left: string, right: string): Figure {
  return {
    points: { A: [-1, 0], B: ORIGIN, C: [1, 0], D: towards(ORIGIN, 180 - leftAngle) },
    lines: ['ABC', 'BD'],
    angles: { ABD: left, DBC: right },
  };
}

const findX: Kind = {
  id: 'find-x',
  difficulty: 1,
  write({ between, pick }) {
    const { title, pole } = pick(POLES);
    const times = between(2, 6);
    const x = between(10, 60);
    const left = times * x;
    const right = 180 - left;
    if (left < 45 || right < 45 || Math.abs(left - 90) < 8 || x === right) return;

    return {
      title,
      text: math`${pole} ${GROUND} If m∠ABD = (${times}x)° and m∠DBC = ${right}°, what is x?`,
      figure: leaningPole(left, `(${times}x)°`, `${right}°`),
      answer: math`${x}`,
      mistakes: [
        {
          answer: math`${left}`,
          why: math`This is the value of ${times}x, so you still need to divide by ${times}.`,
        },
        isWhole(right / times) && {
          answer: math`${right / times}`,
          why: 'You made the two angles equal, but they add up to 180°.',
        },
        right < 90 &&
          isWhole((90 - right) / times) && {
            answer: math`${(90 - right) / times}`,
            why: 'You made the angles add up to 90°, but a linear pair adds up to 180°.',
          },
        {
          answer: math`${left - times}`,
          why: math`You subtracted ${times}, but ${times}x means ${times} times x, so you need to divide.`,
        },
        {
          answer: math`${180 / times}`,
          why: math`You divided 180 by ${times} without first subtracting the other angle.`,
        },
      ],
      hints: [
        'The two angles make a straight line, so they add up to 180°.',
        math`Write ${times}x + ${right} = 180. First subtract ${right} from both sides.`,
      ],
      steps: [
        math`The angles form a linear pair, so ${times}x + ${right} = 180.`,
        math`Subtract ${right} from both sides: ${times}x = ${left}.`,
        math`So x = ${left} ÷ ${times} = ${x}.`,
      ],
    };
  },
};

const twoExpressions: Kind = {
  id: 'two-expressions',
  difficulty: 3,
  printed: [{ id: 'g7a04', figure: leaningPole(115, '(3x + 10)°', '(2x − 5)°') }],
  write({ between, pick, signed }) {
    const { title, pole } = pick(POLES);
    const x = between(12, 40);
    const [leftTimes, rightTimes] = [between(2, 5), between(1, 5)];
    const leftExtra = signed(25, 2);
    const left = leftTimes * x + leftExtra;
    const right = 180 - left;
    const rightExtra = right - rightTimes * x;
    const times = leftTimes + rightTimes;
    const extra = leftExtra + rightExtra;
    if (left < 55 || right < 55 || Math.abs(left - 90) < 8) return;
    if (Math.abs(rightExtra) > 25 || rightExtra === 0 || extra === 0) return;

    const abd = polynomial(leftTimes, leftExtra);
    const dbc = polynomial(rightTimes, rightExtra);
    const xFrom90 = (90 - extra) / times;
    const xFromWrongSign = (180 + extra) / times;
    return {
      title,
      text: `${pole} ${GROUND} If m∠ABD = (${abd})° and m∠DBC = (${dbc})°, what is m∠ABD?`,
      figure: leaningPole(left, `(${abd})°`, `(${dbc})°`),
      answer: math`${left}°`,
      mistakes: [
        {
          answer: math`${x}°`,
          why: `This is the value of x, which you still need to put into ${abd}.`,
        },
        { answer: math`${right}°`, why: 'This is m∠DBC, the other angle of the pair.' },
        {
          answer: math`${leftTimes * x}°`,
          why: math`This is only ${leftTimes}x, but the angle is ${abd}.`,
        },
        isWhole(xFrom90) &&
          leftTimes * xFrom90 + leftExtra > 0 && {
            answer: math`${leftTimes * xFrom90 + leftExtra}°`,
            why: 'You made the angles add up to 90°, but a linear pair adds up to 180°.',
          },
        isWhole(xFromWrongSign) && {
          answer: math`${leftTimes * xFromWrongSign + leftExtra}°`,
          why: math`You solved ${times}x = 180 ${plus(extra)}, but a term changes sign when it moves to the other side.`,
        },
      ],
      hints: [
        'The two angles make a straight line, so they add up to 180°.',
        `Solve (${abd}) + (${dbc}) = 180 for x.`,
        `The question asks for the angle, so put your x into ${abd}.`,
      ],
      steps: [
        `The angles form a linear pair, so (${abd}) + (${dbc}) = 180.`,
        `Combine like terms: ${polynomial(times, extra)} = 180.`,
        math`Then ${times}x = ${times * x}, so x = ${x}.`,
        math`So m∠ABD = ${leftTimes} × ${x}° ${plus(leftExtra)}° = ${left}°.`,
      ],
    };
  },
};

const ACUTE_ANGLE: Figure = {
  points: { o: ORIGIN, a: [1, 0], b: towards(ORIGIN, 48) },
  lines: ['aob'],
  angles: { aob: '?' },
  isSketch: true,
};

const supplementAndComplement: Kind = {
  id: 'supplement-complement',
  difficulty: 3,
  printed: [{ id: 'g7a11', figure: ACUTE_ANGLE }],
  write({ between, pick }) {
    const { title, opens } = pick([
      { title: 'Scissors from Tabaco', opens: 'A tailor opens a pair of Tabaco scissors' },
      { title: 'The Capiz Window', opens: 'Lola opens a window of her old house in Juban' },
      { title: 'The Abaca Fan', opens: 'A dancer at the Ibalong Festival opens an abaca fan' },
    ]);
    const angle = between(30, 80);
    const times = between(3, 7);
    const [supplement, complement] = [180 - angle, 90 - angle];
    const extra = supplement - times * complement;
    if (Math.abs(extra) > 40 || Math.abs(extra) === angle) return;

    const moreOrLess = math`${Math.abs(extra)}° ${extra > 0 ? 'more' : 'less'} than `;
    const comparison = math`${extra === 0 ? '' : moreOrLess}${times} times`;
    const equation = math`180 − x = ${times}(90 − x)${extra === 0 ? '' : ` ${plus(extra)}`}`;
    const fromAngle = (180 - extra) / (times + 1);
    const fromWrongSign = angle - (2 * extra) / (times - 1);
    return {
      title,
      text: `${opens} to form an acute angle. The supplement of this angle is ${comparison} its complement. What is the angle?`,
      figure: ACUTE_ANGLE,
      answer: math`${angle}°`,
      mistakes: [
        { answer: math`${complement}°`, why: 'This is the complement, not the angle itself.' },
        { answer: math`${supplement}°`, why: 'This is the supplement, not the angle itself.' },
        isWhole(fromAngle) && {
          answer: math`${fromAngle}°`,
          why: math`You used ${times} times the angle, but the problem says ${times} times its complement.`,
        },
        extra !== 0 &&
          isWhole(fromWrongSign) && {
            answer: math`${fromWrongSign}°`,
            why: math`You put the ${Math.abs(extra)}° on the wrong side of the equation.`,
          },
      ],
      hints: [
        'Call the angle x. Its supplement is 180 − x and its complement is 90 − x.',
        `Write the sentence as an equation: ${equation}.`,
        'Multiply out the parentheses, then collect the x terms on the left.',
      ],
      steps: [
        'Call the angle x. Its supplement is 180 − x and its complement is 90 − x.',
        math`So ${equation} = ${90 * times + extra} − ${times}x.`,
        math`Collect the x terms on the left: ${times - 1}x = ${(times - 1) * angle}.`,
        math`The angle is ${(times - 1) * angle}° ÷ ${times - 1} = ${angle}°.`,
      ],
    };
  },
};

export const angleEquations: Skill = {
  id: 'angle-equations',
  name: 'Angles and equations',
  grade: 7,
  topic: 'polygons-angles',
  kinds: [findX, twoExpressions, supplementAndComplement],
};
