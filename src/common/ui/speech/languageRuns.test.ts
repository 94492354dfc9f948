import { ENGLISH_MARK } from '@/common/i18n/inEnglish';
import { expect, it } from 'vitest';
import { languageRuns, soleLanguage } from './languageRuns';

const runsOf = (text, pageLang) => languageRuns(text, pageLang).map((run) => [run.lang, run.text]);

it('leaves English whole', () => {
  expect(runsOf('What is 1 + 2?', 'en')).toEqual([['en', 'What is 1 + 2?']]);
  expect(runsOf('', 'en')).toEqual([]);
});

it('gives each number to the language around it', () => {
  expect(runsOf('It means 사과, 배. 5 coins', 'en')).toEqual([
    ['en', 'It means '],
    ['ko', '사과, 배.'],
    ['en', ' 5 coins'],
  ]);
  expect(runsOf('3번째 문제. apple. 코인 5개', 'ko')).toEqual([
    ['ko', '3번째 문제.'],
    ['en', ' apple. '],
    ['ko', '코인 5개'],
  ]);
  expect(runsOf('레벨 2', 'ko').at(-1)).toEqual(['ko', ' 2']);
});

it('tells English from Filipino by its marks', () => {
  const text = `Ang sagot ay ${ENGLISH_MARK}12. It means 사과${ENGLISH_MARK}. Tama!`;
  expect(runsOf(text, 'fil')).toEqual([
    ['fil', 'Ang sagot ay '],
    ['en', '12. It means '],
    ['ko', '사과'],
    ['fil', '. Tama!'],
  ]);
});

it('names the language of a text only if it is all in one', () => {
  const title = `${ENGLISH_MARK}Six Sides${ENGLISH_MARK}`;
  const languages = [title, 'Tama!', `Tama: ${title}`].map((text) => soleLanguage(text, 'fil'));
  expect(languages).toEqual(['en', 'fil', undefined]);
});
