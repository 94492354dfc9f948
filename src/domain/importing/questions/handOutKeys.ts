import { groupBy } from '@/domain/groupBy';
import type { Finding } from '../types';
import type { Item } from './items';
import { NAMES_A_CHOICE } from './keys';
import { findingOn, type ListedKey } from './rows';
import { share } from './share';

// Matches lists of answers to parts, and their keys to questions. In doubt, a key is not used.

type NumberedKey = ListedKey & { number: number };

const MOST_LISTS = 50;
const TRUTH = /^(?:[tf]|\p{L}{4,})(?!\p{L})/iu;
/** How much a fit is worth where a list's letters would go to questions with no choices. */
const OTHER_KIND = 0.8;

export function handOutKeys(written: ListedKey[][], parts: Item[][]): Finding[] {
  const lists = joinRunOns(written);
  const all = parts.flat();
  // Numbered rules, or an essay part, have no list.
  const fitting = parts.filter((part) =>
    lists.slice(0, MOST_LISTS).some((list) => fitOf(list, part) >= 0.7),
  );
  const inTurn = [parts, fitting].find((some) => lists.length % some.length === 0);
  return lists.flatMap((list, at) => {
    // One list may count straight through parts that each start at 1.
    if (parts.length > 1 && list.length === all.length)
      return align(
        list,
        all,
        all.map((_, place) => place + 1),
      );
    const part = partNamed(list, parts) ?? partFor(list, parts, inTurn?.[at % inTurn.length]);
    return part
      ? align(list, part, numbersOf(part))
      : findingOn(list[0]?.rows ?? [], { code: 'keysUnmatched' });
  });
}

/** A list that goes on where the last one stopped is the same list. */
function joinRunOns(lists: ListedKey[][]): ListedKey[][] {
  const joined: ListedKey[][] = [];
  let highest = NaN;
  for (const list of lists.filter((it) => it.length > 0)) {
    if (list[0]?.number !== highest + 1) joined.push([]);
    for (const key of list) joined.at(-1)?.push(key);
    highest = list.reduce((most, { number = NaN }) => Math.max(most, number), 0);
  }
  return joined;
}

/** A question with no number follows on from the one before. */
function numbersOf(part: Item[]): number[] {
  let last = 0;
  return part.map(({ number }) => (last = number ?? last + 1));
}

/** How well the list's numbers are the part's. */
function fitOf(list: ListedKey[], part: Item[]): number {
  const numbers = new Set(numbersOf(part));
  const fitting = list.filter(({ number }, at) =>
    number === undefined ? part[at] : numbers.has(number),
  );
  const isLetters =
    share(list, ({ key }) => !key || (NAMES_A_CHOICE.test(key) && !TRUTH.test(key))) > 0.5;
  const hasChoices = share(part, ({ choices }) => choices.length > 0) > 0.5;
  const fit = fitting.length / Math.max(list.length, part.length);
  return isLetters === hasChoices ? fit : fit * OTHER_KIND;
}

/** The one part that has the same name as the list, and its numbers. */
function partNamed(list: ListedKey[], parts: Item[][]): Item[] | undefined {
  const name = list[0]?.part;
  const [part, another] = parts.filter(([first]) => name && first?.part === name);
  return part && !another && fitOf(list, part) >= 0.7 ? part : undefined;
}

/** `inTurn` is the list's part where each part has one. Otherwise parts that fit alike get none. */
function partFor(list: ListedKey[], parts: Item[][], inTurn?: Item[]): Item[] | undefined {
  const [best, second] = parts
    .map((part) => ({ part, fit: fitOf(list, part) }))
    .sort((a, b) => b.fit - a.fit);
  if (!best?.fit) return undefined;
  if (inTurn && fitOf(list, inTurn) >= 0.75 * best.fit) return inTurn;
  const isClear =
    !second || (best.fit > second.fit && best.fit >= OTHER_KIND) || best.fit > 2 * second.fit;
  return isClear ? best.part : undefined;
}

function align(written: ListedKey[], part: Item[], numbers: number[]): Finding[] {
  const isByPlace =
    written[0]?.number === undefined || part.every(({ number }) => number === undefined);
  if (isByPlace && written.length !== part.length) {
    const counts = { keys: written.length, questions: part.length };
    return [findingOn(written[0]?.rows ?? [], { code: 'keysMiscounted', ...counts })];
  }

  const list = written.map((key, at) => ({ ...key, number: key.number ?? numbers[at] ?? 0 }));
  const misnumbered = misnumberedIn(list);
  const slips = new Set(misnumbered.values());
  const keys = groupBy(
    list.filter((key) => !slips.has(key)),
    ({ number }) => number,
  );
  const questions = groupBy(numbers, (number) => number);
  const strays = [...keys.values()].flat().filter(({ number }) => !questions.has(number));
  const [stray] = strays;
  // A list that is mostly for other questions may be another test's.
  const isDoubtful = strays.length >= part.length && strays.length > 1;
  // From a number that the test uses twice, or skips, the list may be one ahead or one behind.
  const inOrder = [...numbers].sort((a, b) => a - b);
  const listed = list.map(({ number }) => number).sort((a, b) => a - b);
  const firstSlip =
    stray && list.length === part.length
      ? inOrder.find((number, at) => number !== listed[at])
      : undefined;

  part.forEach((item, at) => {
    const number = numbers[at] ?? 0;
    const slip = misnumbered.get(number);
    const own = keys.get(number);
    if (slip)
      item.warnings.push({ code: 'keyMisnumbered', number, written: slip.number, key: slip.key });
    else if (number >= (firstSlip ?? Infinity) || questions.get(number)?.length !== 1)
      item.warnings.push({ code: 'keyOutOfStep' });
    else if (own) item.listed.push(...own);
    else item.isUnlisted = true;
    if (isDoubtful && item.listed.length > 0) item.warnings.push({ code: 'keyGuessed' });
  });
  return stray ? [findingOn(stray.rows, { code: 'keyWithoutQuestion', number: stray.number })] : [];
}

/** Keys such as the 61 in "69, 61, 71", by the number that they stand in place of. */
function misnumberedIn(list: NumberedKey[]): Map<number, NumberedKey> {
  const byNumber = groupBy(list, ({ number }) => number);
  const misnumbered = new Map<number, NumberedKey>();
  list.forEach((key, at) => {
    const expected = (list[at - 1]?.number ?? NaN) + 1;
    const next = list[at + 1];
    const isBetween = next ? next.number === expected + 1 : byNumber.get(key.number)?.length !== 1;
    if (isBetween && expected && !byNumber.has(expected)) misnumbered.set(expected, key);
  });
  return misnumbered;
}
