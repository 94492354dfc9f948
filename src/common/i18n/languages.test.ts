import { expect, it } from 'vitest';
import { chooseLanguage } from './languages';

it.each([
  [{ browser: ['fil'] }, 'fil'],
  [{ browser: ['fil-PH', 'en'] }, 'fil'],
  [{ browser: ['TL-ph'] }, 'fil'],
  [{ browser: ['ceb', 'tl', 'en'] }, 'fil'],
  [{ browser: ['en-PH', 'fil'] }, 'en'],
  [{ browser: ['fi', 'tlh', 'not a tag', ''] }, 'en'],
  [{ browser: [] }, 'en'],
  [{ browser: ['en-US'], publisher: 'fil' }, 'fil'],
  [{ browser: ['fil'], publisher: 'en' }, 'fil'],
  [{ chosen: 'en', browser: ['fil'], publisher: 'fil' }, 'en'],
  [{ chosen: 'fil', browser: ['en'] }, 'fil'],
  [{ chosen: 'bcl', browser: ['fil'] }, 'fil'],
])('for %j chooses %s', (wishes, language) => {
  expect(chooseLanguage(wishes)).toBe(language);
});
