import { itemAt } from '../qr/pixels/arrays';

/** Of one kind of array only, which the engine then reads faster than through `valueAt`. */
function entry(values: Float64Array, index: number): number {
  return values[index] as number;
}

/** Writes the products of `a` with four terms, from `first` on. One pass is twice as fast as four. */
function dotFour(
  a: Float32Array,
  terms: Float32Array[],
  first: number,
  products: Float64Array,
  to: number,
): void {
  const b = itemAt(terms, first);
  const c = itemAt(terms, first + 1);
  const d = itemAt(terms, first + 2);
  const e = itemAt(terms, first + 3);
  let withB = 0;
  let withC = 0;
  let withD = 0;
  let withE = 0;
  for (let at = 0, { length } = a; at < length; at++) {
    const value = a[at] as number;
    withB += value * (b[at] as number);
    withC += value * (c[at] as number);
    withD += value * (d[at] as number);
    withE += value * (e[at] as number);
  }
  products[to + first] = withB;
  products[to + first + 1] = withC;
  products[to + first + 2] = withD;
  products[to + first + 3] = withE;
}

/** Keeps the amount of a term that says nothing near 0. */
const DAMPING = 1e-3;

/** The amounts of `terms`, which come in fours, whose sum is closest to `target`. */
export function leastSquares(terms: Float32Array[], target: Float32Array): Float64Array {
  const count = terms.length;
  const amounts = new Float64Array(count);
  // The equations are symmetric, so only the upper half is used.
  const products = new Float64Array(count * count);
  for (let first = 0; first < count; first += 4) {
    dotFour(target, terms, first, amounts, 0);
    for (let row = 0; row < first + 4; row++)
      dotFour(itemAt(terms, row), terms, first, products, row * count);
  }

  // Gaussian elimination.
  for (let pivot = 0; pivot < count; pivot++) {
    const start = pivot * count;
    products[start + pivot] = entry(products, start + pivot) + DAMPING;
    for (let row = pivot + 1; row < count; row++) {
      const share = entry(products, start + row) / entry(products, start + pivot);
      for (let column = row; column < count; column++) {
        products[row * count + column] =
          entry(products, row * count + column) - share * entry(products, start + column);
      }
      amounts[row] = entry(amounts, row) - share * entry(amounts, pivot);
    }
  }
  for (let row = count - 1; row >= 0; row--) {
    let rest = entry(amounts, row);
    for (let column = row + 1; column < count; column++)
      rest -= entry(products, row * count + column) * entry(amounts, column);
    amounts[row] = rest / entry(products, row * count + row);
  }
  return amounts;
}
