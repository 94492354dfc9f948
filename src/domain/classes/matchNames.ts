// Finds a pupil by a name however it is written: "Ana Cruz" is "CRUZ, Ana M.".
import { nameKey } from '@/domain/names';
import { distance } from 'fastest-levenshtein';

const SUFFIX = /^(?:jr|sr|ii|iii|iv)$/;
/** People write "de la Cruz", "Dela Cruz" and "Delacruz". */
const PARTICLE = /(?<!\S)(de|del|dela|delas|delos|la|las|los|san|sta|sto) +(?=\p{L}{2})/gu;

interface Parts {
  words: string[];
  /** The surname and the first given name, which no way of writing the name leaves out. */
  needed: string[];
  suffix?: string;
}

function wordsOf(text: string): string[] {
  const plain = nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .replace(/\bma\./g, 'maria ')
    .replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, ' ');
  return plain.replace(PARTICLE, '$1').split(' ').filter(Boolean);
}

const isInitial = (word: string): boolean => /^[a-z]$/.test(word);

function partsOf(name: string): Parts {
  const [before = [], ...after] = name.split(',').map(wordsOf);
  const [surname = [], given = []] = [before, after.flat()].map((part) =>
    part.filter((word) => !SUFFIX.test(word)),
  );
  const words = [...surname, ...given];
  const whole = words.filter((word) => !isInitial(word));
  const called = given.find((word) => word !== 'maria' && !isInitial(word)) ?? given[0];
  return {
    words,
    needed: called ? [...surname, called] : [...whole.slice(0, 1), ...whole.slice(1).slice(-1)],
    suffix: [...before, ...after.flat()].find((word) => SUFFIX.test(word)),
  };
}

type Alike = (a: string, b: string) => boolean;

const abbreviates: Alike = (a, b) =>
  (isInitial(a) && b.startsWith(a)) || (isInitial(b) && a.startsWith(b));

/** A slip of the finger, or "Alex" for "Alexander". */
const resembles: Alike = (a, b) => {
  if (Math.min(a.length, b.length) < 3 || /\d/.test(a + b)) return abbreviates(a, b);
  return a.startsWith(b) || b.startsWith(a) || distance(a, b) <= (a.length > 5 ? 2 : 1);
};

/** Whether each word of the shorter name has one of its own in the longer. */
function fits(a: Parts, b: Parts, isAlike: Alike): boolean {
  const [short, long] = a.words.length <= b.words.length ? [a, b] : [b, a];
  const spare = [...long.words];
  const take = (at: number): boolean => at >= 0 && spare.splice(at, 1).length > 0;
  const others = short.words.filter((word) => !take(spare.indexOf(word)));
  return (
    others.length < short.words.length &&
    others.every((word) => take(spare.findIndex((each) => isAlike(word, each))))
  );
}

const sharedBy = (a: Parts, b: Parts): string[] =>
  [...new Set(a.words)].filter((word) => !isInitial(word) && b.words.includes(word));

function isSurelySame(a: Parts, b: Parts): boolean {
  if (a.suffix && b.suffix && a.suffix !== b.suffix) return false;
  const shared = sharedBy(a, b);
  const isEnough = shared.length >= 2 || a.words.join() === b.words.join();
  const hasNeeded = [...a.needed, ...b.needed].every((word) => shared.includes(word));
  return isEnough && hasNeeded && fits(a, b, abbreviates);
}

export interface Match<Person> {
  /** The only one that it can be. */
  sure?: Person;
  /** Everyone that it may be. */
  likely: Person[];
}

/** Makes a function that looks a name up among these people. */
export function createMatcher<Person extends { name: string }>(
  people: readonly Person[],
): (name: string) => Match<Person> {
  const known = people.map((person) => ({ person, parts: partsOf(person.name) }));

  return (name) => {
    const own = partsOf(name);
    const those = (test: (parts: Parts) => boolean): Person[] =>
      known.filter(({ parts }) => test(parts)).map(({ person }) => person);

    const exact = people.filter((person) => nameKey(person.name) === nameKey(name));
    const same = exact.length > 0 ? exact : those((parts) => isSurelySame(own, parts));
    if (same.length > 0) return { sure: same.length === 1 ? same[0] : undefined, likely: same };
    return {
      likely: those((parts) => fits(own, parts, resembles) || sharedBy(own, parts).length >= 2),
    };
  };
}
