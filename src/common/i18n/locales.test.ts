import { describe, expect, it } from 'vitest';

const files = import.meta.glob('/src/**/locales/*.json', { eager: true, import: 'default' });
const COMMON = '/src/common/i18n/locales/ko.json';

/** The common messages that only Math Quest, Home or the crash screen shows. */
const ENGLISH_ONLY = [
  /^(pages|app|cards|results|table)\./,
  /^ui\.appName$/,
  /^shortcuts\.help\.(?!back|help)/,
];
const SCANNER = '/src/common/scanner/locales/ko.json';
const MATH_SCANNER_ONLY = [/^(photo|readingPhoto|advice|photoProblems)\b/];

function flatten(tree, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const placeholders = (message = '') => [...new Set(message.match(/\{\w+\}/g))].sort();

describe.each(Object.keys(files).filter((path) => path.endsWith('ko.json')))('%s', (path) => {
  const korean = new Map(flatten(files[path]));
  const english = new Map(flatten(files[path.replace('ko.json', 'en.json')]));

  it('has no message that English lacks', () => {
    expect([...korean.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  it('has the placeholders of the English', () => {
    for (const [key, message] of korean) {
      expect.soft(placeholders(message), key).toEqual(placeholders(english.get(key)));
    }
  });

  it('has every message that Word Quest can show', () => {
    // Only the Backup page shows a feature's `stored` messages, and it is in English.
    const englishOnly = { [COMMON]: ENGLISH_ONLY, [SCANNER]: MATH_SCANNER_ONLY }[path] ?? [
      /^stored\./,
      /^notices\.update\./,
    ];
    const isShown = (key) => !englishOnly.some((keys) => keys.test(key));
    expect([...english.keys()].filter((key) => isShown(key) && !korean.has(key))).toEqual([]);
  });
});

it('has Korean beside all of Word Quest’s English', () => {
  const english = Object.keys(files).filter((path) => /\/features\/words\/.*en\.json$/.test(path));
  expect(english.filter((path) => !files[path.replace('en.json', 'ko.json')])).toEqual([]);
});
