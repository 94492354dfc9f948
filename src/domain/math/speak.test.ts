import { describe, expect, it } from 'vitest';
import { narrate, speak } from './segments';
import { respell } from './speech/respelling';

/** One example a line: what is typed, then ` ⟹ `, then what is said. */
function examples(table: string): string[][] {
  return table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' ⟹ '));
}

const SPOKEN = {
  fractions: `
    (x + 3)/(x − 4) ⟹ the fraction x plus 3, all over x minus 4
    (x + 3) / (x - 4) + 1 ⟹ the fraction x plus 3, all over x minus 4, end fraction, plus 1
    5/(x + 2) liters ⟹ the fraction 5, all over x plus 2, end fraction liters
    x + 3/x − 4 ⟹ x plus 3 over x, minus 4
    2 3/4 ⟹ 2 and 3 fourths
    2¾ ⟹ 2 and 3 fourths
    4 15/12 ⟹ 4 and 15 over 12
    23/4 ⟹ 23 over 4
    2 × 3/4 ⟹ 2 times 3 fourths
    6x²/3x ⟹ 6 x squared over 3 x
    (1/2)x ⟹ 1 half times x
    1/(2x) ⟹ 1 over 2 x
    1/2x ⟹ 1 divided by 2 x
    x/y/z ⟹ x divided by y divided by z
    Write 24/7 as a mixed number. ⟹ Write 24 over 7 as a mixed number.`,
  'powers and roots': `
    2x² ⟹ 2 x squared
    (2x)² ⟹ open paren 2 x close paren squared
    Simplify −3² ⟹ Simplify negative 3 squared
    (−3)² ⟹ open paren negative 3 close paren squared
    x^n + 1 ⟹ x to the power n plus 1
    x^(n+1) − 1 ⟹ x raised to the exponent n plus 1, end exponent, minus 1
    10⁻³ ⟹ 10 to the power negative 3
    y₁ - x_2 ⟹ y sub 1 minus x sub 2
    √x + 1 ⟹ the square root of x, plus 1
    √(x + 1) ⟹ the square root of the quantity x plus 1
    5 sqrt(2) ⟹ 5 times the square root of 2
    ³√8 ⟹ the cube root of 8`,
  letters: `
    If a > 0, then a is a root. ⟹ If a is greater than 0, then a is a root.
    Use b sin B / sin C. ⟹ Use b sine capital B over sine C.
    2R ⟹ 2 capital R
    ax + by = c ⟹ a x plus b y equals c
    V = lwh ⟹ capital V equals l w h
    2πr ⟹ 2 pi r
    AB ∥ CD ⟹ A B is parallel to C D
    In kite MATH, find BE. ⟹ In kite M A T H, find B E.
    m∠ABD ⟹ the measure of angle A B D
    △PQR ~ △XYZ ⟹ triangle P Q R is similar to triangle X Y Z
    Area = (base × height)/2 ⟹ Area equals the fraction base times height, all over 2
    (number of sides − 2) × 180° ⟹ open paren number of sides minus 2 close paren times 180 degrees`,
  'units and money': `
    5m + 3 ⟹ 5 m plus 3
    5 m ⟹ 5 metres
    1 m ⟹ 1 metre
    a 12-m ladder ⟹ a 12 metre ladder
    a 30° angle ⟹ a 30 degree angle
    35 cm² ⟹ 35 square centimetres
    9.8 m/s² ⟹ 9.8 metres per second squared
    3/4 kg ⟹ 3 fourths of a kilogram
    Answer in cm³. ⟹ Answer in cubic centimetres.
    33 1/3% ⟹ 33 and 1 third percent
    -5 °C ⟹ negative 5 degrees Celsius
    12° 04' 48'' ⟹ 12 degrees 4 minutes 48 seconds
    5' 3" ⟹ 5 feet 3 inches
    ₱1,800 ⟹ 1,800 pesos
    ₱1.50 ⟹ 1 peso and 50 centavos
    ₱2 million ⟹ 2 million pesos
    ₱50/kg ⟹ 50 pesos per kilogram`,
  numbers: `
    0.666… ⟹ 0.666 with 6 repeating
    0.1212... ⟹ 0.1212 with 1 2 repeating
    3.14159… ⟹ 3.14159 and so on
    5 − (−3) ⟹ 5 minus negative 3
    3 x 4 = ___ ⟹ 3 times 4 equals blank
    3 + ? = 5 ⟹ 3 plus what equals 5
    5!/3! ⟹ 5 factorial over 3 factorial
    2:3 ⟹ 2 to 3
    the ratio 4:15 ⟹ the ratio 4 to 15
    7–10 ⟹ 7 to 10
    pages 3-5 ⟹ pages 3 to 5
    What is 3-5? ⟹ What is 3 minus 5?`,
  'brackets and functions': `
    (2, -5) ⟹ 2 comma negative 5
    [2, 5) ⟹ open bracket 2 comma 5 close paren
    {x | x > 0} ⟹ the set x such that x is greater than 0
    |x| − 3 ⟹ the absolute value of x, minus 3
    |x − 3| ⟹ the absolute value of the quantity x minus 3
    f'(x) ⟹ f prime of x
    f⁻¹(x) ⟹ inverse f of x
    sin²x ⟹ sine squared x
    sin⁻¹(0.5) ⟹ inverse sine of 0.5
    sin(x/2) ⟹ sine open paren x over 2 close paren
    log₂ 8 ⟹ log base 2 of 8
    Say "x = 5" twice. ⟹ Say "x equals 5" twice.`,
  'function notation': `
    p(z) ⟹ p of z
    q(3) + r(−2) ⟹ q of 3 plus r of negative 2
    v(t) = s'(t) ⟹ v of t equals s prime of t
    y(0) = 1 ⟹ y of 0 equals 1
    a(n) = a(n − 1) + 2 ⟹ a of n equals a of open paren n minus 1 close paren plus 2
    Find p(a). ⟹ Find p of a.
    p(x + 1) ⟹ p of open paren x plus 1 close paren
    h(2x) ⟹ h of open paren 2 x close paren
    p(1/2) ⟹ p of 1 half
    p(q(x)) ⟹ p of open paren q of x close paren
    2p(x)q(x) ⟹ 2 p of x times q of x
    p(x)/q(x) ⟹ the fraction p of x, all over q of x
    p⁻¹(x) ⟹ inverse p of x
    p₁(x) ⟹ p sub 1 of x
    f(x)² ⟹ f of open paren x close paren squared
    φ(n) ⟹ phi of n
    (f + g)(x) ⟹ open paren f plus g close paren of x
    (p ∘ q)(2) ⟹ open paren p composed with q close paren of 2
    If k(x) = 3x, find 2k(5). ⟹ If k of x equals 3 x, find 2 k of 5.
    Find n(A ∪ B). ⟹ Find n of open paren A union B close paren.
    Find P(X > 2). ⟹ Find P of open paren X is greater than 2 close paren.`,
  'products that look like it': `
    x(x + 1) ⟹ x times open paren x plus 1 close paren
    a(b + c) = a(b) + a(c) ⟹ a times open paren b plus c close paren equals a times b plus a times c
    p(1 − p) ⟹ p times open paren 1 minus p close paren
    p(q + r) ⟹ p times open paren q plus r close paren
    n(n − 3) ⟹ n times open paren n minus 3 close paren
    y = a(x − h)² ⟹ y equals a times open paren x minus h close paren squared
    m(x − 2) ⟹ m times open paren x minus 2 close paren
    7 = m(3) + b ⟹ 7 equals m times 3 plus b
    12 = k(4) ⟹ 12 equals k times 4
    h(a + b) ⟹ h times open paren a plus b close paren
    Use P(1 + r). ⟹ Use P times open paren 1 plus r close paren.
    p(x + 2) = px + 2p ⟹ p times open paren x plus 2 close paren equals p x plus 2 p
    3y(x) ⟹ 3 y times x
    3p(4) ⟹ 3 p times 4
    x(y) = xy ⟹ x times y equals x y
    π(5) ⟹ pi times 5
    (x + h)(x) ⟹ open paren x plus h close paren times x`,
  'what makes no expression': `
    x^ + √ ⟹ x to the power plus square root
    Use ∠ or ≠. ⟹ Use angle or is not equal to.
    2(x + 3 ⟹ 2 open paren x plus 3`,
};

describe.each(Object.entries(SPOKEN))('%s', (_, table) => {
  it.each(examples(table))('says %s as "%s"', (typed = '', spoken) => {
    expect(speak(typed)).toBe(spoken);
  });
});

it.each([
  ['In quadrilateral ABCD', 'In quadrilateral A B C D', 'In quadrilateral eigh B C D'],
  ['A rod is 2a long.', 'A rod is 2 a long.', 'A rod is 2 eigh long.'],
  ['a + 3/4 kg', 'a plus 3 fourths of a kilogram', 'eigh plus 3 fourths of a kilogram'],
  ['ξ = 1', 'xi equals 1', 'ksi equals 1'],
])('respells %j for our own voice alone', (typed, written, said) => {
  expect(speak(typed)).toBe(written);
  expect(respell(narrate(typed))).toBe(said);
});

describe('prose', () => {
  it.each([
    'Tea and/or coffee, in km/h, on 12/25/2026 or 2026-12-25.',
    'A farmer and I play Hi-Lo on the x-axis.',
    'The shop is open 24/7.',
    'Meet at 3:45 or 10:30 am.',
    'See https://example.com/a-1/2?x=3 or write to a.b@example.com.',
    '$5 and $6',
    'Peñafrancia, 안녕하세요 and Ελλάδα',
    'Ang sagot ay 5 sa ngayon.',
    "It's the 21st T-shirt, e.g. for COVID-19 or Vitamin C.",
    'It is a sin to log in with a tan coat.',
    'You scored 5! Wait... what?',
    'The <title> of my_page is #00FF00.',
    'A 3-4-5 triangle, 5 in 10 people, student(s)',
    'Steps:\n- one\n- 2 more',
  ])('leaves %j alone', (text) => {
    expect(speak(text)).toBe(text);
  });
});
