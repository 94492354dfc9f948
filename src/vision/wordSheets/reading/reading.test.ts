import { describe, expect, it } from 'vitest';
import { phraseOf } from '../layout/phrases';
import { readInViews, withoutLatinMarks } from './cells';
import { findBlocks } from './columnRoles';
import { isHeading, isInstruction } from './headings';
import { VIEWS } from './pageReader';
import { restoreRareSyllables } from './rareWords';
import { cleanReading } from './text';

const reading = (text: string, confidence = 99.5) => ({
  text,
  confidences: [...text].map(() => confidence),
});

/** A page on which each cell reads as its text in its own language, and as noise in the other. */
function pageOf(...columnTexts: string[][]) {
  const columns = columnTexts.map((texts, x) =>
    texts.map((_, y) => phraseOf([{ x: 200 * x, y: 50 * y, width: 80, height: 30 }])),
  );
  function read({ x, y }, language) {
    const text = columnTexts[x / 200][y / 50];
    return /[가-힣]/.test(text) === (language === 'korean') ? reading(text) : reading('%&', 80);
  }
  return { columns, reader: { textHeight: 32, read } };
}

describe('cleanReading', () => {
  it.each([
    ['english', '12. give up', 'give up'],
    ['english', '(3) apple (n.)', 'apple'],
    ['english', 'run v., n.', 'run'],
    ['english', 'island [ailend]', 'island'],
    ['english', 'do one’s best', "do one's best"],
    ['english', 'a lot of', 'a lot of'],
    ['english', 'art', 'art'],
    ['english', 'hugv.', 'hug'],
    ['english', 'hug vv', 'hug'],
    ['english', 'Nov.', 'Nov.'],
    ['english', '• p.m.', 'p.m.'],
    ['korean', '[동] (문제를) 풀다', '(문제를) 풀다'],
    ['korean', '(숙어) ~을 잘하다', '~을 잘하다'],
    ['korean', '[몽1 달리다', '달리다'],
    ['korean', '(돈) 벌다', '(돈) 벌다'],
    ['korean', '형, 오빠', '형, 오빠'],
    ['korean', '10년', '10년'],
    ['korean', '10 년', '10 년'],
    ['korean', '12 사과', '사과'],
    ['korean', '(39|.) 밝은', '밝은'],
    ['korean', '밝은. 영리한', '밝은, 영리한'],
  ])('makes the %s "%s" into "%s"', (language, text, tidied) => {
    expect(cleanReading(reading(text), language)).toEqual(reading(tidied));
  });
});

describe('readInViews', () => {
  function verdictOn(...readings) {
    const read = (_box, _language, view) => readings[VIEWS.korean.indexOf(view)] ?? readings.at(-1);
    return readInViews({ textHeight: 32, read }, { x: 0, y: 0, width: 60, height: 30 }, 'korean');
  }

  it('trusts views that agree', () => {
    expect(verdictOn(reading('사과'))).toEqual({ text: '사과', isUncertain: false });
  });

  it('takes the majority, and flags the row', () => {
    expect(verdictOn(reading('홈수'), reading('홍수'))).toEqual({
      text: '홍수',
      isUncertain: true,
    });
  });

  it('flags a faint or malformed reading even if all agree', () => {
    expect(verdictOn(reading('사과', 93)).isUncertain).toBe(true);
    expect(verdictOn(reading('(사과')).isUncertain).toBe(true);
  });
});

describe('restoreRareSyllables', () => {
  it.each([
    ['boil', '끊다, 끊이다', '끓다, 끓이다'],
    ['kitchen', '부억', '부엌'],
    ['thin', '앎은, 마른', '얇은, 마른'],
    ['cut', '끊다', '끊다'],
    ['quit', '끊다', '끊다'],
    ['correct', '올바른', '올바른'],
    ['put', '넣다', '넣다'],
  ])('for "%s" makes "%s" into "%s"', (english, read, mended) => {
    expect(restoreRareSyllables(english, read)).toBe(mended);
  });
});

describe('findBlocks', () => {
  const numbers = ['1', '2', '3'];
  const words = ['apple', 'river', 'window'];
  const meanings = ['사과', '강물', '창문'];
  const marks = ['[명]', '[몽]', '[형]'];
  const examples = ['I ate an apple.', 'The river is deep.', 'Open the window.'];

  it.each([
    ['two numbered blocks', [numbers, words, meanings, numbers, words, meanings], [1, 2, 4, 5]],
    ['Korean on the left', [meanings, words, meanings, words], [1, 0, 3, 2]],
    ['a column of marks', [words, marks, meanings, words, marks, meanings], [0, 2, 3, 5]],
    ['examples and their translations', [words, meanings, examples, meanings], [0, 1]],
    [
      'past forms before their verbs',
      [['went', 'ate', 'saw'], ['go', 'eat', 'see'], meanings],
      [1, 2],
    ],
    ['synonyms under their header', [['Synonym', 'stream', 'pane'], words, meanings], [1, 2]],
    [
      'the months',
      [
        ['May', 'June', 'July'],
        ['5월', '6월', '7월'],
      ],
      [0, 1],
    ],
    ['one language alone', [words, words], []],
  ])('pairs the columns of %s', (_, texts, places) => {
    const { reader, columns } = pageOf(...texts);
    const paired = findBlocks(reader, columns).flatMap(({ english, korean }) => [english, korean]);
    expect(paired.map((column) => columns.indexOf(column))).toEqual(places);
  });

  it('looks further down a column whose first sample is mostly smudged', () => {
    const smudged = ['뜻', '사과', '#', '강', '#', '산', '#', '물', '#', '불', '돌'];
    const { reader, columns } = pageOf(
      smudged.map(() => 'apple'),
      smudged,
    );
    expect(findBlocks(reader, columns)).toEqual([{ english: columns[0], korean: columns[1] }]);
  });

  it('sees an inline list whose English the Korean model takes for a number', () => {
    const lines = [0, 50, 100, 150].map((y) =>
      [0, 100].map((x) => ({ x, y, width: 80, height: 30 })),
    );
    function read({ x, width }, language) {
      const isKorean = language === 'korean';
      if (width > 80) return isKorean ? reading('609 - [형] 수줍은') : reading('shy - [8] £35', 80);
      if (x === 0) return reading(isKorean ? '609' : 'shy');
      return isKorean ? reading('수줍은') : reading('£35', 80);
    }

    expect(findBlocks({ textHeight: 32, read }, [lines.map(phraseOf)])).toMatchObject([
      {
        english: lines.map(([word]) => word),
        korean: lines.map(([, meaning]) => meaning),
      },
    ]);
  });
});

describe('isHeading', () => {
  it.each([
    ['Word', 'Meaning', true],
    ['단어', '뜻', true],
    ['English', '우리말', true],
    ['word', '단어', false],
    ['meaning', '뜻', false],
    ['English', '영어', false],
  ])('of a first row "%s | %s" is %s', (left, right, expected) => {
    const { reader, columns } = pageOf([left], [right]);
    expect(isHeading(reader, { y: 0, english: columns[0], korean: columns[1] }, true)).toBe(
      expected,
    );
  });
});

describe('isInstruction', () => {
  it.each([
    ['단어를 외워 오세요.', true],
    ['이름: 학년', true],
    ['2학년 ( )반 이름', true],
    ['학년', false],
    ['사과', false],
  ])('of a lone "%s" is %s', (text, expected) => {
    const { reader, columns } = pageOf([text]);
    expect(isInstruction(reader, { y: 0, english: [], korean: columns[0] })).toBe(expected);
  });

  it('leaves a polite meaning with its word', () => {
    const { reader, columns } = pageOf(['hello'], ['안녕하세요']);
    expect(isInstruction(reader, { y: 0, english: columns[0], korean: columns[1] })).toBe(false);
  });
});

it.each([
  ['cuts a mark out', { english: 'ad.', korean: '30.' }, 60],
  ['keeps a short sense that looks like a mark', { english: 'Ad,', korean: '짐,' }, 0],
])('withoutLatinMarks %s', (_, first, startsAt) => {
  const cell = phraseOf([0, 60].map((x) => ({ x, y: 0, width: 45, height: 30 })));
  const read = ({ x, width }, language) =>
    reading(x === 0 && width === 45 ? first[language] : '수하물', 97);

  expect(withoutLatinMarks({ textHeight: 32, read }, cell)[0].x).toBe(startsAt);
});
