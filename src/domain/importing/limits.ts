import type { Card } from '@/domain/cards/card';
import { MOST_CARDS } from '@/domain/decks/readDeck';
import type { ImportFault } from './types';

export const MOST_UNZIPPED_MEGABYTES = 50;
/** Leaves room for titles, numbered blank rows and questions that are left out. */
const MOST_ROWS = 2 * MOST_CARDS;
/** The characters of one card's texts together. */
export const LONGEST_CARD = 20_000;
/** Of a test in text, Word or PDF. */
export const MOST_LINES = 200_000;
/** Cells further right are not read. */
export const MOST_COLUMNS = 256;

export function textOf({ title, problemText, key, solution, answers, hints = [] }: Card): string {
  return [title, problemText, key, solution, ...hints, ...answers.map(({ text }) => text)].join(
    ' ',
  );
}

export function isTooLong(card: Card): boolean {
  return textOf(card).length > LONGEST_CARD;
}
export const MOST_PDF_PAGES = 200;

/** Stops a reader from deep inside a file. `importDeck` turns it into a result. */
export class Refusal extends Error {
  constructor(readonly fault: ImportFault) {
    super(fault.code);
  }
}

/** Adds a row or a question to a list, and gives up as soon as there are too many. */
export function addWithinLimit<Item>(list: Item[], item: Item): void {
  if (list.push(item) > MOST_ROWS) throw new Refusal({ code: 'tooManyCards' });
}

/** Counts what a file expands to, in bytes or characters, where a few can stand for many. */
export class Budget {
  private left = MOST_UNZIPPED_MEGABYTES * 2 ** 20;

  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0) throw new Refusal({ code: 'tooLargeUnzipped' });
  }
}

/** Awaits the code for a format, which a page that is offline may not have. */
export async function loadReader<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch {
    throw new Refusal({ code: 'readerMissing' });
  }
}
