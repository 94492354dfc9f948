import { valueOf } from '../algebra/evaluate';
import type { Brief } from '../brief';
import {
  lettersOf,
  unitOf,
  wordingOf,
  type List,
  type Relation,
  type Value,
} from '../reading/value';
import { isFiller, wordsIn } from '../reading/vocabulary';
import type { Match } from '../types';
import { pairUp } from './pairUp';
import { isSameWord, singular } from './spelling';

type MatchItems = (typed: Value, expected: Value, brief: Brief) => Match;

/** Compares two values of which at least one is a list. */
export function matchLists(
  typed: Value,
  expected: Value,
  brief: Brief,
  matchItems: MatchItems,
): Match {
  const ours = inTermsOf(expected, typed, brief);
  const theirs = inTermsOf(typed, expected, brief);
  const forPart = { ...brief.asked, hasParts: true, isCount: false, dimensions: undefined };
  const itemBrief = theirs.kind === 'list' ? { ...brief, asked: forPart } : brief;
  const match = (item: Value, wanted: Value): Match => matchItems(item, wanted, itemBrief);
  if (theirs.kind === 'list' && hasParts(theirs)) {
    const parts = theirs.items.filter(({ kind }) => (kind === 'list') === (ours.kind === 'list'));
    if (parts.some((part) => match(ours, part) !== 'different')) return { code: 'partMissing' };
  }
  if (ours.kind !== 'list') {
    if (theirs.kind !== 'list') return match(ours, theirs);
    const isUnsolved = ours.kind === 'relation' && brief.forms.includes('solved');
    return isUnsolved && ours.sign === '=' ? { code: 'wrongForm', form: 'solved' } : 'different';
  }
  if (theirs.kind !== 'list') {
    const isOneThing = /^[([]/.test(ours.brackets) || isInequality(ours);
    if (!isOneThing) return { code: 'severalGuesses' };
    // The point `(6, −1)`, where only its k was asked for.
    const isPoint = ours.brackets === '()' && ours.items.length === 2;
    const holdsKey = isPoint && ours.items.some((item) => match(item, theirs) === 'same');
    return holdsKey ? { code: 'wrongForm', form: 'number' } : 'different';
  }

  if (isInequality(theirs)) {
    const joinsAlike = (ours.joiner === 'or') === (theirs.joiner === 'or');
    const isJoinerSignificant = ours.joiner !== ',' && theirs.joiner !== ',';
    if (isJoinerSignificant && !joinsAlike) return 'different';
    return pairUp(ours.items, theirs.items, false, match);
  }

  const isOrdered = hasOrder(theirs, brief);
  if (ours.joiner === 'or' && isOrdered) return { code: 'severalGuesses' };
  if (!bracketsAgree(ours, theirs)) return 'different';
  const byTag = inOrderOfTags(ours, theirs);
  if (byTag) return pairUp(byTag, theirs.items, true, match);
  const isEachNamed = isTagged(theirs) || isTagged(ours);
  if (!isEachNamed) return pairUp(ours.items, theirs.items, isOrdered, match);

  const inOrder = pairUp(inOrderAsked(ours, brief), theirs.items, true, match);
  if (inOrder !== 'different' || theirs.brackets || (namesEachItem(theirs) && !isTagged(ours)))
    return inOrder;
  // "3 and 7" does not say which are the dimes.
  const inAnyOrder = pairUp(ours.items, theirs.items, false, match);
  return inAnyOrder === 'different' ? inAnyOrder : { code: 'ambiguous' };
}

/** Rewrites a set of one, an intercept or an interval in the way that the other value is written. */
function inTermsOf(other: Value, value: Value, brief: Brief): Value {
  if (value.kind !== 'list') return value;
  const [first, second, ...more] = value.items;
  if (first && !second) return first;
  const isPair = /^[([][)\]]$/.test(value.brackets) && more.length === 0;
  if (!isPair || first?.kind !== 'amount' || second?.kind !== 'amount') return value;

  if (other.kind === 'amount') {
    if (/y-intercept/i.test(brief.problem) && valueOf(first.expression) === 0) return second;
    if (/x-intercept/i.test(brief.problem) && valueOf(second.expression) === 0) return first;
  }
  const [name] = isInequality(other) ? lettersOf(other) : [];
  if (!name) return value;

  const variable = { type: 'symbol', name } as const;
  const lowSign = value.brackets.startsWith('[') ? '≤' : '<';
  const highSign = value.brackets.endsWith(']') ? '≤' : '<';
  const bounds: Relation[] = [
    { kind: 'relation', left: first.expression, sign: lowSign, right: variable },
    { kind: 'relation', left: variable, sign: highSign, right: second.expression },
  ];
  const items = bounds.filter((bound) => !lettersOf(bound).includes('∞'));
  return inTermsOf(other, { kind: 'list', items, joiner: 'and', brackets: '' }, brief);
}

function isInequality(value: Value): boolean {
  if (value.kind === 'list') return value.items.every(isInequality);
  return value.kind === 'relation' && (value.sign === '<' || value.sign === '≤');
}

function hasOrder(list: List, brief: Brief): boolean {
  if (list.brackets === '{}') return false;
  if (list.brackets || namesEachItem(list) || brief.asksForOrder) return true;
  const isOfNumbers = list.items.every((item) => item.kind === 'amount' && !item.name);
  return isOfNumbers && list.joiner === ',' && !brief.asksForSet;
}

/** Brackets may be left off, except the square ones that say an interval includes its end. */
function bracketsAgree(ours: List, theirs: List): boolean {
  const isInterval = /[[\]]/.test(theirs.brackets) || /\[\)|\(\]/.test(ours.brackets);
  const closesPair = ours.brackets === '[]' && theirs.brackets === '()';
  return ours.brackets === theirs.brackets || !(isInterval || closesPair);
}

function namesEachItem({ items }: List): boolean {
  const names = new Set(items.map((item) => (item.kind === 'amount' ? item.name : undefined)));
  return !names.has(undefined) && names.size === items.length;
}

/** A point, "7 dimes, 3 nickels" or an equation with its solution, but not a set of solutions. */
function hasParts(list: List): boolean {
  const kinds = new Set(list.items.map(({ kind }) => kind));
  return list.brackets === '()' || kinds.size > 1 || isTagged(list);
}

/** What says which part an item is: its name, its nouns and what its unit measures. */
function tagsOf(item: Value): string[] {
  const words = wordsIn(wordingOf(item)).filter((word) => word.length === 1 || !isFiller(word));
  const unit = unitOf(item);
  return [...words.map(singular), ...(unit ? [`/${unit.dimension}`] : [])];
}

/** For each item, the tags that no other has. */
function ownTagsOf({ items }: List): string[][] {
  const all = items.flatMap(tagsOf);
  return items.map((item) =>
    tagsOf(item).filter((tag) => all.indexOf(tag) === all.lastIndexOf(tag)),
  );
}

function isTagged(list: List): boolean {
  return ownTagsOf(list).every((tags) => tags.length > 0);
}

/** The typed items in the key's order, where their words say which is which. */
function inOrderOfTags(ours: List, theirs: List): Value[] | undefined {
  const items = ownTagsOf(theirs).flatMap(
    (tags) =>
      ours.items.find((item) =>
        tagsOf(item).some((tag) => tags.some((own) => isSameWord(tag, own))),
      ) ?? [],
  );
  const isWhole = new Set(items).size === theirs.items.length && items.length === ours.items.length;
  return isWhole ? items : undefined;
}

/** The typed items in the order that the question names them; x comes before y. */
function inOrderAsked(list: List, { asked }: Brief): Value[] {
  const tags = ownTagsOf(list).map(([tag = '']) => tag);
  const words = asked.words.filter((word) => !isFiller(word));
  const inQuestion = tags.map((tag) => words.findIndex((word) => isSameWord(tag, word)));
  const onAxes = tags.map((tag) => ['x', 'y', 'z'].indexOf(tag));
  const places = [onAxes, inQuestion].find((found) => !found.includes(-1));
  if (!places) return list.items;
  const placeOf = (item: Value): number => places[list.items.indexOf(item)] ?? 0;
  return [...list.items].sort((a, b) => placeOf(a) - placeOf(b));
}
