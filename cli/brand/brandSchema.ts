import { BRAND_LANGUAGES, GAME_IDS } from '@/domain/brand';
import { tidyName } from '@/domain/names';
import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';

// Each message follows the name of its key: `"name" is empty.`

const LONGEST_NAME = 30;
const LONGEST_SUBTITLE = 60;
const MOST_TYPOS = 3;

const text = v.pipe(
  v.string('must be text in double quotes.'),
  v.check((it) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(it), 'is empty. Leave it out.'),
);

function line(longest: number): v.GenericSchema<string> {
  return v.pipe(
    text,
    v.transform(tidyName),
    v.check((it) => !/\p{Cc}/u.test(it), 'has a control character.'),
    v.maxGraphemes(longest, (it) => `has ${it.received} characters. The limit is ${longest}.`),
  );
}

function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, ({ input }) => {
    return `does not take ${JSON.stringify(input)}. ${adviceFor(typeof input === 'string' ? input : '', names)}`;
  });
}

const entries = {
  name: v.optional(line(LONGEST_NAME)),
  subtitle: v.optional(line(LONGEST_SUBTITLE)),
  icon: v.optional(text),
  language: v.optional(oneOf(BRAND_LANGUAGES)),
  games: v.optional(
    v.pipe(
      v.array(oneOf(GAME_IDS), 'must be a list, such as ["mathQuest", "wordQuest"].'),
      v.nonEmpty('is empty. Name at least one game, or leave it out for all of them.'),
    ),
  ),
};
const KEYS = Object.keys(entries);

/** The file's keys. `icon` is still a path on the publisher's disk. */
export type WrittenBrand = v.InferOutput<v.ObjectSchema<typeof entries, undefined>>;

/** Gives every problem at once, so that one edit mends the file. */
export function checkBrand(json: unknown): { written: WrittenBrand } | { problems: string[] } {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return { problems: ['It must hold one object, such as {"name": "Our Quest"}.'] };

  const { success, output, issues = [] } = v.safeParse(v.object(entries), json);
  const unknownKeys = Object.keys(json).filter((key) => !KEYS.includes(key));
  const problems = [
    ...unknownKeys.map((key) => `There is no key ${JSON.stringify(key)}. ${adviceFor(key, KEYS)}`),
    ...issues.map(({ path, message }) => `"${path?.[0].key}" ${message}`),
  ];
  return success && problems.length === 0 ? { written: output } : { problems };
}

function adviceFor(written: string, names: readonly string[]): string {
  const guess = closest(written.toLowerCase(), names);
  const typos = distance(written.toLowerCase(), guess.toLowerCase());
  const isNear = typos <= Math.min(MOST_TYPOS, guess.length / 2);
  return isNear ? `Did you mean "${guess}"?` : `Use ${names.map((it) => `"${it}"`).join(', ')}.`;
}
