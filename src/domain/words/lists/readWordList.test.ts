import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readWordList } from './readWordList';

const PAIRS = [
  { en: 'apple', ko: '사과' },
  { en: 'give up', ko: '포기하다, 그만두다' },
  { en: 'ice-cream', ko: '아이스크림' },
  { en: 'look after', ko: '~을 돌보다' },
];
const read = async (text) => await readWordList(strToU8(text));
const lines = (write, ending = '\n') => PAIRS.map(write).join(ending);

it.each([
  ['Quizlet, with tabs', lines(({ en, ko }) => `${en}\t${ko}`)],
  ['Quizlet, with commas', lines(({ en, ko }) => `${en},${ko}`)],
  ['Quizlet, on one line', lines(({ en, ko }) => `${en},${ko}`, ';')],
  ['Korean first', lines(({ en, ko }) => `${ko}\t${en}`, '\r\n')],
  ['a numbered list', lines(({ en, ko }, at) => `${at + 1}. ${en} - ${ko}`)],
  ['no separator', lines(({ en, ko }) => `${en} (v.) ${ko}`)],
  [
    'a Markdown table',
    `\`\`\`\n| 단어 | 뜻 |\n|---|---|\n${lines(({ en, ko }) => `| **${en}** | ${ko} |`)}\n\`\`\``,
  ],
  ['decomposed Hangul', lines(({ en, ko }) => `${en}: ${ko}`).normalize('NFD')],
  [
    'a sheet with a title, numbers, marks and examples',
    `\uFEFF3과 단어;;;;\nNo;English;품사;뜻;Example\n${lines(({ en, ko }, at) => `${at + 1};${en};n.;"${ko}";This is how we use ${en} today.`)}`,
  ],
  [
    'Anki',
    `#separator:tab\n#html:true\n${lines(({ en, ko }) => `Basic\t<b>${en}</b>[sound:a.mp3]\t${ko}&nbsp;\tunit1`)}`,
  ],
  [
    'two lists side by side',
    [0, 1].map((at) => [PAIRS[at], PAIRS[at + 2]].flatMap(Object.values).join('\t')).join('\n'),
  ],
])('reads %s', async (_, text) => {
  expect(await read(text)).toEqual({ pairs: PAIRS });
});

it('reads the encodings of Korean Windows', async () => {
  const cp949 = Uint8Array.from([...strToU8('apple,'), 0xbb, 0xe7, 0xb0, 0xfa]);
  const utf16 = Buffer.from('\uFEFFapple\t사과', 'utf16le');
  for (const bytes of [cp949, utf16])
    expect(await readWordList(bytes)).toEqual({ pairs: [PAIRS[0]] });
});

it('keeps a word that lacks a side, for the review to flag', async () => {
  expect((await read('apple\t사과\npear\nplum\t자두')).pairs[1]).toEqual({ en: 'pear', ko: '' });
  expect((await read('apple 사과\n배')).pairs[1]).toEqual({ en: '', ko: '배' });
});

it('names what is wrong', async () => {
  expect(await read('Only English here')).toEqual({ fault: 'noPairs' });
  expect(await read('No,Word,Past,뜻')).toEqual({ fault: 'noPairs' });
  expect(await read('a'.repeat(3_000_000))).toEqual({ fault: 'tooLarge' });
  expect(await readWordList(zipSync({ a: strToU8('b') }).slice(0, 20))).toEqual({
    fault: 'unreadable',
  });
});

it('gives pairs or a fault for any text', async () => {
  const piece = fc.constantFrom(...'a가 \t,;|"\n([)]~1.'.split(''), 'n.', '<b>', '#html:');
  const property = fc.asyncProperty(fc.string({ unit: piece, size: 'large' }), async (text) => {
    expect(Object.keys(await read(text)).join()).toMatch(/^(pairs|pairs,otherColumns|fault)$/);
  });
  await fc.assert(property, { seed: 11 });
});

const pairsIn = async (text) => (await read(text)).pairs.map(({ en, ko }) => `${en}=${ko}`);

describe('digits', () => {
  const WORDS = [
    ['January', '1월'],
    ['3D', '입체'],
    ['MP3', '엠피쓰리'],
    ['24 hours', '24시간'],
    ['all day', '24시간 내내'],
    ['MP3 player', 'MP3 플레이어'],
    ['3D printer', '3D 프린터'],
    ['COVID-19', '코로나19'],
    ['1.5 liters', '1.5리터'],
    ['2nd', '2번째'],
    ['vitamin B12', '비타민 B12'],
    ['half', '2분의 1'],
    ['December', '12월'],
  ];
  const NUMBERINGS = ['', '#. ', '#.', '#) ', '(#) ', '# ', '#\t', '# - ', '#,'];
  const SEPARATORS = [' ', '\t', ',', ' - ', ': ', ' = ', '  '];

  it.each(NUMBERINGS.flatMap((numbering) => SEPARATORS.map((between) => [numbering, between])))(
    'stay, numbered %j and parted by %j',
    async (numbering, between) => {
      const list = WORDS.map((pair, at) => numbering.replace('#', at + 1) + pair.join(between));
      expect(await pairsIn(list.join('\n'))).toEqual(WORDS.map((pair) => pair.join('=')));
    },
  );

  it.each([
    ['January 1월', 'January=1월'],
    ['January1월\nFebruary-2월', 'January=1월', 'February=2월'],
    ['January 1 월\nFebruary 2 월', 'January=1 월', 'February=2 월'],
    ['1월 January\n2월 February', 'January=1월', 'February=2월'],
    ['1 1월 January\n2 2월 February', 'January=1월', 'February=2월'],
    ['입체 3D\n24시간 24 hours', '3D=입체', '24 hours=24시간'],
    ['MP3 플레이어 MP3 player', 'MP3 player=MP3 플레이어'],
    ['1 January 1월 2 February 2월', 'January=1월', 'February=2월'],
    ['1. January 1월 2. 3D 입체', 'January=1월', '3D=입체'],
    ['January,1월;February,2월', 'January=1월', 'February=2월'],
    ["1 o'clock 1시\n2 days 2일", "1 o'clock=1시", '2 days=2일'],
    ['50% off 50% 할인', '50% off=50% 할인'],
    ['Day 1\nMay 5월\nUnit 2 단어장\nJune 6월', 'May=5월', 'June=6월'],
    ['Apollo 11 아폴로 11호', 'Apollo 11=아폴로 11호'],
    ['one,1\n24/7,연중무휴\nten,열\nsun,해', 'one=1', '24/7=연중무휴', 'ten=열', 'sun=해'],
    ['price,10,000원\nsun,해', 'price=10,000원', 'sun=해'],
    ['turn A into B A를 B로 바꾸다', 'turn A into B=A를 B로 바꾸다'],
    ['BYE BYE 안녕\nCAT 고양이 DOG 개', 'BYE BYE=안녕', 'CAT=고양이', 'DOG=개'],
  ])('stay in %j', async (text, ...pairs) => {
    expect(await pairsIn(text)).toEqual(pairs);
  });
});

describe('extra columns', () => {
  const ordersOf = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((it) => [item, ...it]));
  const tableOf = (columns, from) =>
    [0, 1, 2, 3]
      .slice(from)
      .map((row) => columns.map((column) => column[row]).join())
      .join('\n');

  const word = ['Word', 'go', 'eat', 'see'];
  const meaning = ['뜻', '가다', '먹다', '보다'];
  const past = ['Past', 'went', 'ate', 'saw'];
  const participle = ['과거분사', 'gone', 'eaten', 'seen'];
  const synonym = ['Synonym', 'leave', 'dine', 'watch'];
  const example = ['예문', 'I go home.', 'We eat rice.', 'I see you.'];
  const translation = ['해석', '나는 집에 간다.', '우리는 밥을 먹는다.', '네가 보인다.'];
  const lesson = ['Lesson', 'Day 1', 'Day 1', 'Day 2'];

  it.each([
    ['verb forms', [past, participle], [0, 1]],
    ['an example and its translation', [example, translation, lesson], [0, 1]],
    ['a synonym and an example', [synonym, example], [0, 1]],
    ['a synonym under its header', [synonym], [0]],
  ])('leave the headword, in any order: %s', async (_, extras, firstRows) => {
    for (const columns of ordersOf([word, meaning, ...extras])) {
      for (const text of firstRows.map((from) => tableOf(columns, from))) {
        expect(await pairsIn(text), text).toEqual(['go=가다', 'eat=먹다', 'see=보다']);
      }
    }
  });

  it('are offered to the teacher, unless a header names the headword', async () => {
    const columns = [word, synonym, meaning];
    expect((await read(tableOf(columns, 1))).otherColumns).toEqual({
      en: [synonym.slice(1)],
      ko: [],
    });
    expect((await read(tableOf(columns, 0))).otherColumns).toBeUndefined();
  });

  it.each([
    ['go,went,gone,가다', 'go=가다'],
    ['go - went - gone - 가다', 'go=가다'],
    ['go,went,가다,eat,ate,먹다', 'go=가다', 'eat=먹다'],
    ['big,large,큰\nsun,해\nfast,quick,빠른', 'big=큰', 'sun=해', 'fast=빠른'],
    ['sun,해\nsea 바다\nsky,하늘', 'sun=해', 'sea=바다', 'sky=하늘'],
    ['apple 사과 I like apples. 나는 사과가 좋다.', 'apple=사과'],
    ['sun,해\nWord,뜻\nsea,바다', 'sun=해', 'sea=바다'],
    ['past,과거,former\nmeaning,뜻,sense', 'past=과거', 'meaning=뜻'],
    [
      'How are you?\t잘 지내?\nI am fine.\t잘 지내.',
      'How are you?=잘 지내?',
      'I am fine.=잘 지내.',
    ],
  ])('do not mislead in %j', async (text, ...pairs) => {
    expect(await pairsIn(text)).toEqual(pairs);
  });
});
