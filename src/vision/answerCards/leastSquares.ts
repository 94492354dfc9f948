import { addAt, itemAt, valueAt } from '../qr/pixels/arrays';

/** Of a length that four divides. Two sums run faster than one, which waits for itself. */
function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let at = 0, { length } = a; at < length; at += 4) {
    even += (a[at] as number) * (b[at] as number) + (a[at + 2] as number) * (b[at + 2] as number);
    odd +=
      (a[at + 1] as number) * (b[at + 1] as number) + (a[at + 3] as number) * (b[at + 3] as number);
  }
  return even + odd;
}

/** Keeps the amount of a term that says nothing near 0. */
const DAMPING = 1e-3;

/** The amounts of `terms` whose sum comes closest to `target`, by Gaussian elimination. */
export function leastSquares(terms: Float32Array[], target: Float32Array): Float64Array {
  const count = terms.length;
  const amounts = new Float64Array(count);
  // The equations are symmetric, so only the upper half is kept.
  const products = new Float64Array(count * count);
  const product = (row: number, column: number): number => products[row * count + column] as number;
  terms.forEach((term, row) => {
    amounts[row] = dot(term, target);
    for (let column = row; column < count; column++)
      products[row * count + column] = dot(term, itemAt(terms, column));
    addAt(products, row * count + row, DAMPING);
  });

  for (let pivot = 0; pivot < count; pivot++) {
    for (let row = pivot + 1; row < count; row++) {
      const share = product(pivot, row) / product(pivot, pivot);
      for (let column = row; column < count; column++)
        addAt(products, row * count + column, -share * product(pivot, column));
      addAt(amounts, row, -share * valueAt(amounts, pivot));
    }
  }
  for (let row = count - 1; row >= 0; row--) {
    for (let column = row + 1; column < count; column++)
      addAt(amounts, row, -product(row, column) * valueAt(amounts, column));
    amounts[row] = valueAt(amounts, row) / product(row, row);
  }
  return amounts;
}
