import { isKeyed, type Item } from './items';
import { textOf } from './rows';
import { eraseEmptyBoxes, eraseWrongMark, recurringSigns, WAYS, type Way } from './waysToMark';

// Which ways of marking a choice mean "right" in this test.

export interface Marked {
  /** The places of the choices that each way of marking picks out. */
  picks: number[][];
  /** The test is too short, or too uniform, to show that the mark means "right". */
  isGuess: boolean;
}

/** Finds the marked choices of each item, and erases the signs from their text. */
export function readMarks(items: Item[]): Map<Item, Marked> {
  const asked = items.filter(({ choices }) => choices.length > 1);
  const marked = new Map(asked.map((item): [Item, Marked] => [item, { picks: [], isGuess: true }]));

  function readBy(way: Way): void {
    const picks = new Map(asked.map((item) => [item, way.picks(item.choices)]));
    const single = asked.filter((item) => picks.get(item)?.length === 1);
    const open = asked.filter((item) => !isKeyed(item) && marked.get(item)?.picks.length === 0);
    const singleOpen = open.filter((item) => picks.get(item)?.length === 1).length;
    // Beside written keys, a star may be the choices' own text, as in C's `*p`.
    const least = way.erase ? Math.max(2, 0.7 * asked.length) : Math.max(1, asked.length / 2);
    const isUsual = single.length > least;
    const fillsGaps =
      singleOpen > open.length / 2 && (singleOpen > 1 || asked.length === 1 || !!way.erase);
    if (!way.isSure && !isUsual && !fillsGaps) return;

    const isAlwaysFirst = single.length > 2 && single.every((item) => picks.get(item)?.[0] === 0);
    // Every list's A may be styled like its stem, or by Word's numbering, and mean nothing.
    if (isAlwaysFirst && way.isOnText && !single.some(({ choices }) => way.isOnText?.(choices)))
      return;
    // "None of these" may be in italics wherever it stands.
    const texts = single.map((item) => textOf(item.choices[picks.get(item)?.[0] ?? 0]?.body ?? []));
    const isUniform = isAlwaysFirst || new Set(texts).size === 1;
    const isWeak = single.length < 2 || (isUniform && !way.erase);
    const isGuess = way.mayBeText ?? (!way.isSure && isWeak);
    for (const item of way.isSure || isUsual ? asked : open) {
      const places = picks.get(item) ?? [];
      const found = marked.get(item);
      if (!found || places.length === 0) continue;
      if (way.erase) item.choices.forEach(way.erase);
      item.choices.forEach(eraseWrongMark);
      // Formatting on several choices says nothing against a key that is written out.
      const isSeveral = places.length > 1 && !way.isSure && !way.erase;
      if (isSeveral && (isKeyed(item) || found.picks.length > 0)) continue;
      found.picks.push(...(isSeveral ? places.map((place) => [place]) : [places]));
      found.isGuess &&= isGuess;
    }
  }

  WAYS.forEach(readBy);
  const hasKeys = asked.some((item) => isKeyed(item) || marked.get(item)?.picks.length);
  if (!hasKeys) recurringSigns(asked).forEach(readBy);
  for (const { choices } of asked) eraseEmptyBoxes(choices);
  return marked;
}
