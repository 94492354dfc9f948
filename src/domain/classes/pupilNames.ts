import { groupBy } from '@/domain/groupBy';
import { nameKey } from '@/domain/names';
import type { Pupil } from './section';

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const INITIAL = /^\p{L}\.$/u;
/** "Ma. Luisa" is Luisa. */
const MARIA = /^ma\.$/i;

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Capitals are wider, and harder to read at a glance. */
function unshouted(name: string): string {
  if (name !== name.toUpperCase()) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (first) => first.toUpperCase());
}

/** Ever longer ways to call a pupil. */
function callingNames({ name }: Pupil): string[] {
  const [beforeComma = '', ...afterComma] = name.split(',');
  const telling = (word: string): boolean => ![SUFFIX, INITIAL, MARIA].some((it) => it.test(word));
  const given = wordsOf(afterComma.join(' ')).filter(telling);
  const before = wordsOf(beforeComma).filter(telling);
  const [first] = given.length > 0 ? given : before;
  const surname = given.length > 0 ? before.join(' ') : before.slice(1).at(-1);
  if (!first || !surname || /\d/.test(name)) return [name];

  const [call, family] = [unshouted(first), unshouted(surname)];
  return [call, `${call} ${[...family][0]}.`, `${call} ${family}`, name];
}

/** By pupil's ID, the shortest name that no classmate shares: "Ana", or else "Ana C.", and so on. */
export function shortNames(pupils: readonly Pupil[]): Map<string, string> {
  const ways = pupils.map((pupil) => ({ pupil, names: callingNames(pupil) }));
  const uses = groupBy(
    ways.flatMap(({ names }) => [...new Set(names)]),
    nameKey,
  );
  return new Map(
    ways.map(({ pupil, names }) => [
      pupil.id,
      names.find((name) => uses.get(nameKey(name))?.length === 1) ?? `${names[0]} (${pupil.card})`,
    ]),
  );
}
