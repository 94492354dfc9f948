import { seededRandom, shuffle } from '@/domain/random';

/** All the chance in a problem, so that one seed always makes the same one. */
export interface Dice {
  /** From `least` to `most`, both included, in whole steps. */
  between: (least: number, most: number, step?: number) => number;
  /** From 1 (or `least`) to `most`, positive or negative. */
  signed: (most: number, least?: number) => number;
  pick: <const Item>(items: readonly Item[]) => Item;
  shuffle: <Item>(items: readonly Item[]) => Item[];
}

export function createDice(seed: string): Dice {
  const random = seededRandom(seed);

  function between(least: number, most: number, step = 1): number {
    const count = Math.floor((most - least) / step + 1e-9) + 1;
    return least + step * Math.floor(random() * count);
  }

  function pick<Item>(items: readonly Item[]): Item {
    const item = items[between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  return {
    between,
    pick,
    signed: (most, least = 1) => pick([1, -1]) * between(least, most),
    shuffle: (items) => shuffle(items, random),
  };
}
