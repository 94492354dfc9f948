import type { Figure } from '@/domain/figures/figure';
import { ORIGIN, tan } from '@/domain/figures/geometry';
import type { Kind, Skill } from '../skill';
import { isWhole, math } from '../writing/notation';
import {
  allRatios,
  clearOf,
  FRIENDLY_TANGENTS,
  giveTableValues,
  rounded,
  tableValue,
} from '../writing/trig';

/** The eye is at e, above f, and looks down at b. The horizontal runs to h. */
function lookingDown(angle: number): Figure {
  return {
    points: { f: ORIGIN, b: [1, 0], e: [0, tan(angle)], h: [1, tan(angle)] },
    shapes: ['efb'],
    dashed: ['eh'],
    rightAngles: ['efb'],
  };
}

function bothAngles(name: string, atEye: string, thing: string, atThing: string): Figure {
  return {
    ...lookingDown(36),
    dots: { e: name, b: thing },
    angles: { heb: atEye, fbe: atThing },
    isSketch: true,
  };
}

function downAndUp(eyes: number, down: number, up: number): Figure {
  const level = tan(down);
  return {
    points: { f: ORIGIN, b: [1, 0], e: [0, level], h: [1, level], t: [1, level + tan(up)] },
    lines: ['efbt', 'bet'],
    dashed: ['eh'],
    rightAngles: ['efb'],
    sides: { ef: `${eyes} m`, bt: '?' },
    angles: { heb: `${down}°`, het: `${up}°` },
  };
}

const equalAngles: Kind = {
  id: 'equal-angles',
  difficulty: 1,
  printed: [{ id: 'g10e06', figure: bothAngles('Tess', '25°', 'boat', '?') }],
  write({ between, pick }) {
    const { title, scene, name, thing } = pick([
      {
        title: 'From Bagatao Lighthouse',
        scene: 'the lighthouse on Bagatao Island',
        name: 'Ben',
        thing: 'boat',
      },
      {
        title: 'The View from Lignon Hill',
        scene: 'the top of Lignon Hill',
        name: 'Carla',
        thing: 'jeepney',
      },
      { title: 'A Cliff in Caramoan', scene: 'a cliff in Caramoan', name: 'Nico', thing: 'kayak' },
    ]);
    const angle = between(12, 60);
    const down = `angle of depression from ${name} to the ${thing}`;
    const up = `angle of elevation from the ${thing} to ${name}`;
    const { given, asked, figure } = pick([
      { given: down, asked: up, figure: bothAngles(name, `${angle}°`, thing, '?') },
      { given: up, asked: down, figure: bothAngles(name, '?', thing, `${angle}°`) },
    ]);

    return {
      title,
      text: math`From ${scene}, ${name} sees a ${thing}. The ${given} is ${angle}°. What is the ${asked}?`,
      figure,
      answer: math`${angle}°`,
      mistakes: [
        {
          answer: math`${90 - angle}°`,
          why: 'You measured from the vertical, but both angles are measured from the horizontal.',
        },
        {
          answer: math`${180 - angle}°`,
          why: 'You made the two angles supplementary, but they are equal alternate interior angles.',
        },
        {
          answer: math`${90 + angle}°`,
          why: 'You added a right angle, but both angles start at the horizontal.',
        },
      ],
      hints: [
        'Both angles are measured from a horizontal line, one at the top and one at the bottom.',
        'The line of sight crosses two parallel lines. What do you know about alternate interior angles?',
      ],
      steps: [
        'Both angles are measured from horizontal lines, and those lines are parallel.',
        'The line of sight crosses both, making equal alternate interior angles.',
        math`The ${asked} is ${angle}°.`,
      ],
    };
  },
};

const distanceOut: Kind = {
  id: 'distance',
  difficulty: 3,
  write({ between, pick }) {
    const { title, lookout, thing } = pick([
      { title: 'The Lighthouse Keeper', lookout: 'a lighthouse in Sorsogon', thing: 'boat' },
      { title: 'The Cliffs of Catanduanes', lookout: 'a cliff in Catanduanes', thing: 'buoy' },
    ]);
    const angle = pick(FRIENDLY_TANGENTS);
    const tangent = tableValue('tan', angle);
    const height = between(12, 72);
    const distance = height / tangent;
    if (!isWhole(distance)) return;

    return {
      title,
      text: math`The top of ${lookout} is ${height} m above the sea. From there, the angle of depression to a ${thing} is ${angle}°. About how far is the ${thing} from the point at sea level straight below? ${giveTableValues(...allRatios(angle))}`,
      figure: {
        ...lookingDown(angle),
        dots: { b: thing },
        angles: { heb: `${angle}°` },
        sides: { ef: `${height} m`, fb: '?' },
      },
      answer: math`${distance} m`,
      mistakes: clearOf(distance, [
        {
          answer: math`${rounded(height * tangent)} m`,
          why: 'You multiplied by the tangent, but to find the adjacent side you need to divide.',
        },
        {
          answer: math`${rounded(height / tableValue('sin', angle))} m`,
          why: 'You divided by the sine, which gives the slanting line of sight.',
        },
        {
          answer: math`${rounded(height * tableValue('cos', angle))} m`,
          why: math`You multiplied by the cosine, but ${height} m is the opposite side, not the hypotenuse.`,
        },
        {
          answer: math`${rounded(height / tableValue('cos', angle))} m`,
          why: 'You divided by the cosine, but the two legs of a right triangle are linked by the tangent.',
        },
      ]),
      hints: [
        `The angle of elevation from the ${thing} equals the angle of depression.`,
        math`At the ${thing}, the height is the opposite side. So tan ${angle}° is ${height} divided by the distance.`,
      ],
      steps: [
        math`The angle of elevation from the ${thing} is also ${angle}°.`,
        math`The height is opposite that angle, so the distance is ${height} ÷ tan ${angle}°.`,
        math`The ${thing} is about ${height} ÷ ${tangent} = ${distance} m away.`,
      ],
    };
  },
};

const footAndTop: Kind = {
  id: 'foot-and-top',
  difficulty: 5,
  printed: [{ id: 'g10d03', figure: downAndUp(12, 30, 60) }],
  write({ between, pick }) {
    const { title, lookout, subject, thing } = pick([
      {
        title: 'Across the Street',
        lookout: 'At a window in Naga, Miguel',
        subject: 'a hotel',
        thing: 'hotel',
      },
      {
        title: 'From the Roof Deck',
        lookout: 'On a roof deck in Legazpi, Jun',
        subject: 'a phone tower',
        thing: 'tower',
      },
    ]);
    const down = pick(FRIENDLY_TANGENTS);
    const up = pick(FRIENDLY_TANGENTS);
    const downTangent = tableValue('tan', down);
    const upTangent = tableValue('tan', up);
    const eyes = between(6, 24);
    const across = eyes / downTangent;
    const above = across * upTangent;
    const height = eyes + above;
    if (up === down || !isWhole(across, above * 2) || across < 10 || height > 60) return;

    return {
      title,
      text: math`${lookout}'s eyes are ${eyes} m above the level ground. The angle of depression to the foot of ${subject} is ${down}°. The angle of elevation to its top is ${up}°. About how tall is the ${thing}? ${giveTableValues(['tan', down], ['tan', up])}`,
      figure: downAndUp(eyes, down, up),
      answer: math`${height} m`,
      mistakes: clearOf(height, [
        {
          answer: math`${above} m`,
          why: math`This is only the part above his eyes, so add the ${eyes} m below them.`,
        },
        {
          answer: math`${rounded(eyes + eyes * downTangent * upTangent, 1)} m`,
          why: math`You multiplied ${eyes} by tan ${down}° to get the horizontal distance, but you need to divide.`,
        },
        {
          answer: math`${rounded(eyes + (eyes / upTangent) * downTangent, 1)} m`,
          why: 'You swapped the angle of elevation and the angle of depression.',
        },
        {
          answer: math`${eyes + across} m`,
          why: 'You added the horizontal distance to the height of his eyes, and did not use the angle of elevation.',
        },
      ]),
      hints: [
        `A horizontal line from his eyes cuts the ${thing} in two parts, and makes two right triangles.`,
        math`Start with the lower triangle. The horizontal distance is ${eyes} ÷ tan ${down}°.`,
        math`Use that distance and tan ${up}° to find the part above his eyes.`,
      ],
      steps: [
        math`Looking down gives the horizontal distance: ${eyes} ÷ tan ${down}° ≈ ${eyes} ÷ ${downTangent} = ${across} m.`,
        math`Looking up gives the part above his eyes: ${across} × tan ${up}° ≈ ${across} × ${upTangent} = ${above} m.`,
        math`Another ${eyes} m of the ${thing} is below his eyes.`,
        math`The ${thing} is about ${above} + ${eyes} = ${height} m tall.`,
      ],
    };
  },
};

export const depression: Skill = {
  id: 'depression',
  name: 'Angles of depression',
  grade: 10,
  topic: 'trigonometry',
  kinds: [equalAngles, distanceOut, footAndTop],
};
