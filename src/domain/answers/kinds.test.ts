import { describe, expect, it } from 'vitest';
import { outcome, question } from './testing';

/** A problem, its key, and typed answers under the outcome each should get. Model-labelled. */
type Row = [problem: string, key: string, typed: Record<string, string[]>];

// prettier-ignore
const KINDS: Record<string, Row[]> = {
  numbers: [
    ['What part is shaded?', '2/5', { correct: ['0.4', '.40', '0,4', '⅖', '4/10', '40%', 'two fifths', '2 out of 5'], incorrect: ['5/2', '0.41', '2/0'], unreadable: ['2/', '2//5', '(2/5'] }],
    ['How many cups?', '7/2', { correct: ['3 1/2', '3½', '3 and 1/2', 'three and a half'], incorrect: ['31/2', '3-1/2'] }],
    ['Find the level.', '−7 m', { correct: ['-7', '–7 m', 'negative 7', '7 m below sea level', '－７'], incorrect: ['7', '7 m'] }],
    ['How many seats?', '36', { correct: ['36.', 'Thirty-six', '36 seats', 'The answer is 36', '4×9=36'], incorrect: ['36.2', '36%', '9^9^9^9'], number: ['4*9'], severalGuesses: ['36 or 63', '36, 63'], unreadable: ['not 36', 'idk', '36k'] }],
    ['Count them.', '1,000,000,000', { correct: ['1 billion', '1e9', '1 000 000 000'], incorrect: ['1000000001'] }],
    ['Find the mass.', '6 × 10⁻²³', { correct: ['6x10^-23'], incorrect: ['5x10^-23', '0'] }],
    ['What part?', '0.1666…', { correct: ['1/6'], exact: ['0.17'] }],
    ['What part?', String.raw`\(\frac{1}{8}\)`, { correct: ['1/8', '0.125'], incorrect: ['0.13'] }],
  ],
  commas: [
    ['Find the total.', '4,125', { correct: ['4125', '4 125', '4.125,00'], incorrect: ['4.125'] }],
    ['Find the total.', '4.125', { correct: ['4,125'], incorrect: ['4125'] }],
    ['Find the point.', '(4, 125)', { correct: ['4,125', '(4,125)'], incorrect: ['4125'] }],
    ['Find the point.', '(1.5, −2)', { correct: ['(1,5; -2)', 'M(3/2,-2)', 'y=-2, x=1.5'], incorrect: ['(-2, 1.5)'] }],
  ],
  units: [
    ['Find the fare.', '₱1,091.50', { correct: ['P1091.5', 'Php 1,091.50', '1091 pesos and 50 centavos'], wrongUnit: ['$1091.50'] }],
    ['Find the volume.', '120 cm³', { correct: ['120', '120cm3', '120 cu. cm.', '120 mL'], wrongUnit: ['120 cm²', '120 m³', '120 bushels'], incorrect: ['12 cm²'] }],
    ['Find the speed.', '60 km/h', { correct: ['60kph', '60 kilometers per hour'], wrongUnit: ['60 km'] }],
    ['How long is the trip?', '1 h 30 min', { correct: ['90 minutes', '1 1/2 hrs'], incorrect: ['1.3 hours'] }],
    ['What is its area, in square feet?', '144', { correct: ['144 sq ft'], wrongUnit: ['144 ft', '16 yd²'] }],
    ['Convert 2.5 km to meters.', '2,500 m', { correct: ['2500'], repeatsQuestion: ['2.5 km'] }],
    ['What percent passed?', '12.5%', { correct: ['12.5', '12 1/2 percent'], percent: ['0.125'], incorrect: ['0.125%'] }],
    ['Write 7.51° in degrees, minutes and seconds.', `7° 30' 36''`, { correct: ['7°30’36”', '7 deg 30 min 36 sec'], incorrect: [`7°30'6"`], repeatsQuestion: ['7.51°'] }],
  ],
  precision: [
    ['Find the height to the nearest tenth.', '22.8 m', { correct: ['22.83', '22.75', '≈22.8'], incorrect: ['22.85', '23'] }],
    ['A story about a round table. Find its width.', '2.5 m', { incorrect: ['2.51'] }],
    ['Round 3.476 to the nearest tenth.', '3.5', { correct: ['3.50'], rounded: ['3.48'], repeatsQuestion: ['3.476'] }],
    ['Find the side.', '3√5', { correct: ['√45', '3 root 5'], exact: ['6.71'], incorrect: ['7', '6.8'] }],
  ],
  lists: [
    ['Solve x² − 5x + 6 = 0.', 'x = 2 or x = 3', { correct: ['3, 2', '2,3', '{2, 3}', 'x1=3, x2=2'], incorrect: ['2', '2, 3, 4'] }],
    ['Solve x² = 49.', 'x = ±7', { correct: ['-7 and 7', '+-7'], incorrect: ['7'] }],
    ['Give the next three terms.', '16, 32, 64', { correct: ['16 32 64', '16,32,64', '16, 32 and 64'], incorrect: ['64, 32, 16'] }],
    ['Solve the system.', 'x = 3, y = 2', { correct: ['(3,2)', 'y=2 x=3'], incorrect: ['x=2, y=3', '2,3'] }],
    ['Find the vertex.', '(−1, 4)', { correct: ['vertex = (-1,4)', '(h,k)=(-1,4)'] }],
    ['Find the y-intercept.', '(0, 4)', { correct: ['4'], incorrect: ['(4, 0)'] }],
    ['Give the ratio in simplest form.', '2 : 3', { correct: ['2 to 3', '2/3'], simplest: ['4:6'], incorrect: ['3:2'] }],
  ],
  relations: [
    ['Solve 5x + 1 = 21.', 'x = 4', { correct: ['4', '4=x', 'X = 20/5 = 4'], solved: ['5x = 20'], incorrect: ['y = 4', 'x > 4'], repeatsQuestion: ['5x+1=21'] }],
    ['What is the equation of the line?', 'y = 3x − 2', { correct: ['3x-y=2', 'y-1=3(x-1)', 'f(x)=3x-2'], equation: ['3x-2'], incorrect: ['y=3x+2', '0=0', 'y=y', 'y^2=(3x-2)^2'] }],
    ['Find the slope.', 'm = 2/3', { correct: ['slope = 2/3'] }],
    ['Relate x and y.', 'y = 6/x', { correct: ['xy = 6'], incorrect: ['y = 6x'] }],
    ['Solve 3x − 4 > 11.', 'x > 5', { correct: ['5<x', '(5, inf)', 'x is greater than 5'], incorrect: ['x>=5', 'x<5', '5'], solved: ['3x>15'] }],
    ['Solve it.', '−3 ≤ x < 3', { correct: ['[-3,3)', 'x>=-3 and x<3'], incorrect: ['(-3,3)', 'x>=-3 or x<3'] }],
    ['State the restrictions.', 'x ≠ 2, −2', { correct: ['x != -2 and x != 2'], incorrect: ['x != 2'] }],
  ],
  algebra: [
    ['Find the area.', 'x² − 6x + 9', { correct: ['(3-x)^2', 'X**2-6X+9'], incorrect: ['x^2-9'], unreadable: ['x2-6x+9'] }],
    ['Give the volume.', 'V = (1/3)πr²h', { correct: ['1/3 pi r^2 h', 'v=πr²h/3'], incorrect: ['pi r^2 h'] }],
    ['Give the distance.', '|x + 50|', { correct: ['abs(50+x)'], incorrect: ['x+50'] }],
    ['Divide.', '(x − 8)/(x − 6)', { needsBrackets: ['x-8/x-6', 'x - 8 / x - 6', '(x-8)/x-6'], incorrect: ['x-6/x-8'] }],
    ['Halve 3/x.', '3/(2x)', { correct: ['1.5/x'], needsBrackets: ['3/2x'] }],
    ['The radii are R and r. Find the gap.', 'R − r', { correct: ['-r+R'], incorrect: ['r-R'] }],
    ['Simplify 2m + 3m.', '5m', { correct: ['5M'], incorrect: ['5'] }],
  ],
  forms: [
    ['Factor 6x² + 9x.', '3x(2x + 3)', { correct: ['(3+2x)3x'], factored: ['x(6x+9)', '3(2x^2+3x)'], repeatsQuestion: ['6x^2+9x'] }],
    ['Multiply (x + 2)(x − 5).', 'x² − 3x − 10', { correct: ['-10-3x+x^2'], expanded: ['x^2-5x+2x-10', '(x-5)(x+2)'] }],
    ['Simplify (x² − 4)/(x² + 2x).', '(x − 2)/x', { correct: ['1-2/x'], simplest: ['(x-2)(x+2)/(x(x+2))', '(2x-4)/(2x)'] }],
    ['Simplify √72.', '6√2', { simplest: ['3√8'], repeatsQuestion: ['√72'] }],
    ['Write 17/5 as a mixed number.', '3 2/5', { mixedNumber: ['3.4', '2 7/5'] }],
    ['Write 45% as a decimal.', '0.45', { decimal: ['9/20'], repeatsQuestion: ['45%'] }],
    ['Write 0.4 as a fraction.', '2/5', { correct: ['4/10'], fraction: ['0.40'] }],
    ['Write 0.00052 in scientific notation.', '5.2 × 10⁻⁴', { correct: ['5.2e-4'], scientific: ['52x10^-5'] }],
    ['Give the prime factorization of 60.', '2² × 3 × 5', { correct: ['2x2x3x5'], primeFactors: ['4*15'] }],
    ['Write 81 as a power of 3.', '3⁴', { power: ['9^2'] }],
    ['Write the line in standard form.', '2x − y = 3', { correct: ['-2x+y=-3'], standard: ['y=2x-3'] }],
    ['What is 56 ÷ 7?', '8', { repeatsQuestion: ['56/7', 'What is 56 ÷ 7?'] }],
  ],
  wrappings: [
    ['In △PQR, what is tan Q?', '5/12', { correct: ['tan(Q) = 5/12', 'TanQ=5/12', 'the tangent of Q is 5/12', 'tan Q = opp/adj = 5/12', '5/12 = 0.42', '5/12 (0.417)'], otherWords: ['sin Q = 5/12', 'tan P = 5/12', 'Q = 5/12'], wrongUnit: ['5/12 cm', '5/12°'], incorrect: ['tan Q = 12/5', 'sin Q = 5/13'] }],
    ['If m∠PQS = 2x, what is m∠SQR?', '40°', { correct: ['m<SQR=40', 'angle RQS is 40', '∠Q = 40', '90°-50°=40°'], otherWords: ['∠PQS = 40', 'x = 40'], stepsDisagree: ['90-40=40'], incorrect: ['90-50=30'] }],
    ['For which value of t is 1/(t − 6) undefined?', '6', { correct: ['if t = 6', 'when t is 6', 'at t=6', 't-6=0, so t=6'], ambiguous: ['t ≠ 6'], otherWords: ['y = 6'], incorrect: ['if t = -6'] }],
    ['PQRS is a square. Where is S?', '(2, 9)', { correct: ['at (2,9)', 'S: (2, 9)', 'point S is (2,9) po'], otherWords: ['R(2,9)'], partMissing: ['x = 2'], incorrect: ['at (9,2)'] }],
    ['What percent of 8 is 5?', '62.5%', { correct: ['5/8 = 0.625 = 62.5%', '62.5% or 5/8', 'ang sagot ay 62.5%'], severalGuesses: ['62.5% or 60%'], incorrect: ['1 = 62.5 = 3'] }],
    ['What is the equation of the level line?', 'y = 2', { correct: ['y = 0x + 2', 'the line is y=2'] }],
    ['How far does it go in one hour?', '12 km', { correct: ['12 km in one hour', '12 km because 24/2'], unreadable: ['over 12 km', 'half of 12'] }],
    ['Name the shape of PQRS.', 'Rhombus', { correct: ['Rhombus PQRS', 'I think PQRS is a rhombus po'], otherWords: ['square rhombus'], incorrect: ['it is a kite'], unreadable: ['idk'] }],
  ],
  contradictions: [
    ['Sales went from 50 bags to 60. What is the percent increase?', '20%', { correct: ['up by 20%', 'a 20% rise'], otherWords: ['20% decrease', 'down 20%'], wrongUnit: ['20 bags'], incorrect: ['10% decrease'] }],
    ['A jar has red beads and blue beads. How many red beads are there?', '9', { correct: ['9 red beads', 'red: 9', '9 red and 4 blue'], otherWords: ['9 blue beads', '9 jars', '9 green beads'], wrongUnit: ['9 cm'], incorrect: ['4 blue beads'] }],
    ['Ria has 3 more pens than Jo. How many pens does Ria have?', '8 pens', { correct: ['Ria has 8 pens'], otherWords: ['Jo has 8 pens', '8 pencils'] }],
    ['How many more hens than ducks?', '4', { correct: ['4 more', '4 more hens'], otherWords: ['4 more ducks', '4 fewer hens'] }],
    ['How much is it?', '₱36', { correct: ['4 x 9 = P36'], otherLetters: ['n(n+1)/2 = 36'] }],
    ['A mat is 3 m by 5 m. What is its area?', '15', { correct: ['15 m²', 'A = 15'], wrongUnit: ['15 m', '15 cm²'], otherWords: ['perimeter = 15', 'P = 15'] }],
    ['At what level is the diver?', '−6 m', { correct: ['6 m deep', '-6 m below the surface'], otherWords: ['-6 m above'], incorrect: ['6 m above'] }],
  ],
  'work left undone': [
    ['A jug holds 2/n L and a cup 3/(n + 1) L. How much is that in all?', '(5n + 2)/(n² + n)', { correct: ['(5n+2)/(n(n+1))'], unfinished: ['2/n + 3/(n+1)'], otherLetters: ['(5x+2)/(x^2+x)'] }],
    ['A tile has a side of y + 2. What is its area?', 'y² + 4y + 4', { correct: ['(y+2)^2 = y^2+4y+4'], unfinished: ['(y+2)^2', 'y^2+2y+2y+4'] }],
    ['Factor 6x² + 3x.', '3x(2x + 1)', { factored: ['6x(x+0.5)', '6x(x+1/2)'] }],
    ['Share 84 eggs among 7 trays. How many go in each?', '12', { correct: ['84/7 = 12'], number: ['84/7'] }],
    ['How long is the diagonal?', '2√5', { correct: ['√20'], unfinished: ['√(4+16)', '√5+√5'] }],
    ['How many laps?', '2 1/4', { mixedNumber: ['2(1/4)'] }],
  ],
  "teachers' keys": [
    ['How many of each?', '4 quarters, 6 dimes', { correct: ['6 dimes and 4 quarters', 'dimes: 6, quarters: 4', '4, 6'], incorrect: ['6 quarters, 4 dimes'], ambiguous: ['6, 4'], partMissing: ['6 dimes'] }],
    ['Find the perimeter and the area.', '12 cm; 9 cm²', { correct: ['A = 9, P = 12'], ambiguous: ['P = 9, A = 12'] }],
    ['Write an equation and solve it.', '2n = 14; n = 7', { partMissing: ['n = 7'] }],
    ['Find the specific heat.', '0.9 J/g°C', { correct: ['.9', 'c = 0.9 J/g°C'], incorrect: ['9 J/g°C'] }],
    ['Find the force.', '40 N', { correct: ['F = ma = 40 newtons', '0.04 kN'], wrongUnit: ['40 J'] }],
    ['Find the change.', '$0.75', { correct: ['75¢', '75 cents'] }],
    ['Find $\\cos 45°$.', '$\\frac{\\sqrt{2}}{2}$', { correct: ['sqrt2/2'], incorrect: ['1/2'] }],
  ],
  words: [
    ['He ___ here.', 'is', { incorrect: ['is are was'] }],
    ['Name the side.', 'Hypotenuse', { correct: ['the hypothenuse.', 'HYPOTENUES'], incorrect: ['leg', 'not the hypotenuse'], severalGuesses: ['leg or hypotenuse'] }],
    ['Name the shape.', 'Kite', { correct: ['kiet'], incorrect: ['kilo', 'site'] }],
    ['Name the law.', 'Law of Sines', { correct: ['sine law', 'Sine rule'], incorrect: ['cosine law'] }],
    ['Name the polygon.', 'Heptagon', { correct: ['heptagons', 'heptgon'], incorrect: ['hexagon', 'hepagon'] }],
    ['Name the place.', 'Hundredths', { correct: ['hundredths place'], incorrect: ['hundreds'] }],
    ['Classify 120°.', 'Obtuse angle', { correct: ['obtuse'], incorrect: ['obtuse triangle'] }],
    ['Describe it.', 'Convex and irregular', { correct: ['irregular, convex'], incorrect: ['convex and regular', 'convex'] }],
    ['Name the quadrant.', 'Quadrant II', { correct: ['2', 'Q2', 'second quadrant'], incorrect: ['quadrant III'] }],
    ['Is 91 prime?', 'No', { correct: ['hindi', 'No, it is not'], incorrect: ['yes', 'on'] }],
    ['Write 14 in Roman numerals.', 'XIV', { correct: ['xiv'], incorrect: ['XVI'], repeatsQuestion: ['14'] }],
    ['Name the angle.', '∠BOD', { correct: ['angle DOB'], incorrect: ['∠OBD'] }],
    ['What time is it?', '3:45 PM', { correct: ['15:45', '3:45 p.m.'], incorrect: ['3:45 am', '1:15'] }],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_kind, rows) => {
  const cases = rows.flatMap(([problem, key, byOutcome]) =>
    Object.entries(byOutcome).flatMap(([expected, answers]) =>
      answers.map((typed) => ({ problem, key, typed, expected })),
    ),
  );

  it.each(cases)('$typed for $key is $expected', ({ problem, key, typed, expected }) => {
    expect(outcome(question(problem, key), typed)).toBe(expected);
  });
});
