import { describe, expect, it } from 'vitest';
import { ENGLISH_MARK } from './inEnglish';
import { LANGUAGES } from './languages';

const files = import.meta.glob('/src/**/locales/*.json', { eager: true, import: 'default' });
const indexes = import.meta.glob('/src/**/locales/index.ts', {
  eager: true,
  import: 'default',
  query: '?raw',
});

const ALL = /./;
const NONE = /^$/;
const STORED = /^stored\./;

/** What a pupil meets of the teachers' folders. Any other folder is translated whole. */
const FOR_PUPILS = {
  'common/cards/paperTest': NONE,
  'features/classes/cards': NONE,
  'features/classes/paper': NONE,
  'features/classes/phones': NONE,
  'features/classes/reports': NONE,
  'features/classes/sections': NONE,
  'features/decks/fresh': NONE,
  'features/words/create': NONE,
  // Receiving a deck.
  'features/decks':
    /^(stored|cards|problems|intake|preview|changes|details|answerForms|receive|names|review\.status|deck\.full|formats\.lihyara|findings\.(?!quoted|omitted|warning|summary|needsKey))/,
};

/** What a Word Quest player meets, in Settings, the backup and a kiosk too. */
function forKoreans(folder) {
  if (folder.startsWith('features/words')) return ALL;
  const parts = {
    app: ALL,
    'common/backup': ALL,
    'common/host': ALL,
    'common/i18n': /^(ui\.|app|results|pages\.player)/,
    'common/results': ALL,
    'common/scanner': /^(?!photo|readingPhoto|advice)/,
    'common/sharing': ALL,
    'common/storage': ALL,
    'common/ui/keyboard': ALL,
    'features/kiosk': ALL,
    'features/progress': /^(decks|period|who|results)\./,
    'features/settings': ALL,
  };
  return parts[folder] ?? STORED;
}

function flatten(tree = {}, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const folderOf = (path) => path.slice('/src/'.length, path.indexOf('/locales/'));
const folders = [...new Set(Object.keys(files).map(folderOf))];
const messagesOf = (folder, locale) =>
  new Map(flatten(files[`/src/${folder}/locales/${locale}.json`]));
/** Every message is given `{appName}`, and a translation may say “the app” instead. */
const placeholders = (message = '') => [...new Set(message.match(/\{(?!appName\})\w+\}/g))].sort();
const formCount = (message = '') => message.split(' | ').length;

it.each(folders)('%s names its messages by its path, where its translations go', (folder) => {
  expect(indexes[`/src/${folder}/locales/index.ts`]).toContain(`defineMessages('${folder}',`);
});

const locales = [...Object.keys(LANGUAGES).filter((code) => code !== 'en'), 'ko'];

describe.each(locales)('%s', (locale) => {
  const pairs = folders.flatMap((folder) => {
    const [english, own] = [messagesOf(folder, 'en'), messagesOf(folder, locale)];
    const needed = locale === 'ko' ? forKoreans(folder) : (FOR_PUPILS[folder] ?? ALL);
    return [...new Set([...english.keys(), ...own.keys()])].map((key) => ({
      name: `${folder}: ${key}`,
      english: english.get(key),
      own: own.get(key),
      isNeeded: needed.test(key),
    }));
  });
  const translated = pairs.filter(({ english, own }) => english && own);
  const namesOf = (some) => some.map(({ name }) => name);

  it('has every message that its reader can meet', () => {
    expect(namesOf(pairs.filter(({ own, isNeeded }) => isNeeded && !own))).toEqual([]);
  });

  it('has no message that English lacks', () => {
    expect(namesOf(pairs.filter(({ english }) => english === undefined))).toEqual([]);
  });

  it('has the placeholders of the English', () => {
    for (const { name, english, own } of translated) {
      expect.soft(placeholders(own), name).toEqual(placeholders(english));
    }
  });

  it('has one form, or as many as the English', () => {
    const odd = translated.filter(
      ({ english, own }) => ![1, formCount(english)].includes(formCount(own)),
    );
    expect(namesOf(odd)).toEqual([]);
  });

  it('closes each English term, and has "(na)" only after a value', () => {
    const odd = translated.filter(
      ({ own }) => own.split(ENGLISH_MARK).length % 2 === 0 || /(?<!\} )\(na\)/.test(own),
    );
    expect(namesOf(odd)).toEqual([]);
  });
});

it('names the app as {appName}, so that a publisher’s name takes its place', () => {
  const namesAFormat = /(^|\.)(formats(\.\w+)?|templateFile|unknownFormat)$/;
  const naming = Object.values(files)
    .flatMap((tree) => flatten(tree))
    .filter(([key, message]) => message.includes('Lihyara') && !namesAFormat.test(key));
  expect(naming).toEqual([]);
});
