import type { Kind, Skill } from '../skill';
import { factorPair, polynomial, terms } from '../writing/algebra';
import { isWhole, math } from '../writing/notation';
import { square } from './sketches';

/** The positive pairs with this product, each with its smaller number first. */
function pairsOf(product: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let small = 1; small * small <= product; small++) {
    if (product % small === 0) pairs.push([small, product / small]);
  }
  return pairs;
}

const perfectSquare: Kind = {
  id: 'perfect-square',
  difficulty: 1,
  printed: [{ id: 'g8e06', figure: square({ area: 'x² − 12x + k' }) }],
  write({ between, pick }) {
    const { title, thing } = pick([
      { title: 'The Town Plaza', thing: 'A square plaza in Oas' },
      { title: 'The Sinamay Cloth', thing: 'A square of sinamay (abaca cloth) from Daraga' },
    ]);
    const half = between(3, 20);
    const sign = pick([1, -1]);
    const area = terms([1, 'x²'], [2 * half * sign, 'x'], [1, 'k']);

    return {
      title,
      text: `${thing} has an area of ${area}. For which value of k is this a perfect square trinomial?`,
      figure: square({ area }),
      answer: math`${half ** 2}`,
      mistakes: [
        {
          answer: math`${half}`,
          why: math`You took half of ${2 * half} but did not square it.`,
        },
        {
          answer: math`${2 * half}`,
          why: math`You doubled ${half}, but you need to square it.`,
        },
        {
          answer: math`${(2 * half) ** 2}`,
          why: math`You squared ${2 * half}, but you need to take half of it first.`,
        },
        {
          answer: math`${2 * half ** 2}`,
          why: math`You squared ${2 * half} and then took half, but the half comes first.`,
        },
        sign < 0 && {
          answer: math`${-(half ** 2)}`,
          why: math`You kept the minus sign, but the square of ${-half} is positive.`,
        },
      ],
      hints: [
        `A perfect square trinomial has the form ${terms([1, 'x²'], [2 * sign, 'ax'], [1, 'a²'])}.`,
        math`Here 2a = ${2 * half}. Find a, and then square it.`,
      ],
      steps: [
        `A perfect square trinomial has the form ${terms([1, 'x²'], [2 * sign, 'ax'], [1, 'a²'])}.`,
        math`Here 2a = ${2 * half}, so a = ${half}.`,
        math`So k = ${half}² = ${half ** 2}.`,
      ],
    };
  },
};

const miscopied: Kind = {
  id: 'miscopied',
  difficulty: 5,
  printed: [{ id: 'g8d07' }],
  write({ pick, signed }) {
    const { title, town, first, second } = pick([
      { title: 'From the Back Row', town: 'Bulusan', first: 'Liza', second: 'Marco' },
      { title: 'Copied in a Brownout', town: 'Virac', first: 'Jun', second: 'Tess' },
    ]);
    const [p, q] = [signed(9, 2), signed(9, 2)];
    const [b, c] = [p + q, p * q];
    // The first student's numbers have the right product, and the second's have the right sum.
    const r = signed(6);
    const s = c / r;
    const t = signed(10);
    const u = b - t;
    if (!isWhole(s) || Math.abs(s) > 24 || Math.abs(u) > 12) return;
    if (Math.abs(r + s) === Math.abs(b) || t * u === c) return;
    if (b === 0 || u === 0 || r + s === 0 || p === q || r === s || t === u) return;

    return {
      title,
      text: `Two students in ${town} copy the same trinomial x² + bx + c. ${first} has the wrong b but the correct c, and gets the factors ${factorPair(r, s)}. ${second} has the correct b but the wrong c, and gets the factors ${factorPair(t, u)}. What are the factors of the correct trinomial?`,
      answer: factorPair(p, q),
      mistakes: [
        {
          answer: factorPair(-p, -q),
          why: math`You used ${-b} for b, but ${second}'s numbers add up to ${b}.`,
        },
        {
          answer: factorPair(r, u),
          why: `You took one factor from each student, but you need ${first}'s product and ${second}'s sum.`,
        },
        {
          answer: factorPair(b, c),
          why: 'You put b and c into the factors, but you need two numbers whose sum is b and whose product is c.',
        },
        {
          answer: factorPair(p, -q),
          why: math`One sign is wrong, so c becomes ${-c}, but ${first}'s numbers multiply to ${c}.`,
        },
      ],
      hints: [
        "Multiply out each student's factors, to see the trinomial that each one copied.",
        `Take c from ${first}'s trinomial and b from ${second}'s. Then factor x² + bx + c.`,
      ],
      steps: [
        math`${first}'s factors give ${polynomial(1, r + s, c)}. The last term is right, so c = ${c}.`,
        math`${second}'s factors give ${polynomial(1, b, t * u)}. The middle term is right, so b = ${b}.`,
        `The correct trinomial is ${polynomial(1, b, c)}.`,
        `Its factors are ${factorPair(p, q)}.`,
      ],
    };
  },
};

const countValues: Kind = {
  id: 'count-values',
  difficulty: 5,
  printed: [{ id: 'g8d11' }],
  write({ between, pick }) {
    const { title, game } = pick([
      { title: 'The Math Month Prize', game: 'A Math Month game in Naga' },
      { title: 'The Fiesta Puzzle', game: 'A puzzle at a fiesta in Bulan' },
    ]);
    const a = between(2, 9);
    const c = between(2, 24);
    const product = a * c;
    const pairs = pairsOf(product);
    const count = 2 * pairs.length;
    if (product > 96 || pairs.length < 3 || isWhole(Math.sqrt(product))) return;
    if (count === a || count === c) return;
    const list = new Intl.ListFormat('en-GB');

    return {
      title,
      text: math`${game} uses the trinomial ${a}x² + kx + ${c}. A player wins by naming an integer k that lets it factor into two binomials with integer coefficients. How many different values of k win?`,
      answer: math`${count}`,
      mistakes: [
        {
          answer: math`${pairs.length}`,
          why: math`You counted only positive values, but two negative numbers can also have a product of ${product}.`,
        },
        {
          answer: math`${2 * count}`,
          why: 'You counted each pair in both orders, but both orders give the same k.',
        },
        {
          answer: math`${pairsOf(c).length}`,
          why: math`You used only the positive factor pairs of ${c}, but you need all the pairs for ${a} × ${c}.`,
        },
        {
          answer: math`${count - 2}`,
          why: math`You missed a pair and its negatives, perhaps 1 and ${product}.`,
        },
        {
          answer: math`${count + 1}`,
          why: math`You also counted k = 0, but no two integers with a product of ${product} add up to 0.`,
        },
      ],
      hints: [
        math`To split the middle term, you need two integers with a product of ${a} × ${c} and a sum of k.`,
        math`List every pair with a product of ${product}, negative pairs too. Each pair gives one k.`,
      ],
      steps: [
        math`It factors when k is the sum of two integers whose product is ${a} × ${c} = ${product}.`,
        `The positive pairs are ${list.format(pairs.map(([small, big]) => `${small} × ${big}`))}.`,
        `Their sums are ${list.format(pairs.map(([small, big]) => `${small + big}`))}. The negative pairs give the opposites of these.`,
        math`So 2 × ${pairs.length} = ${count} values of k win.`,
      ],
    };
  },
};

export const trinomialPuzzles: Skill = {
  id: 'trinomial-puzzles',
  name: 'Trinomial puzzles',
  grade: 8,
  topic: 'special-products-factoring',
  kinds: [perfectSquare, miscopied, countValues],
};
