import { describe, expect, it } from 'vitest';
import { outline } from '../../../../tests/deck-files/reading';
import { collectCards } from '../collectCards';
import { readTest } from './readTest';

// What only a Word file or a PDF has: formatting, pictures and tables.

const SPAN = /<(\w+)(?: (\w+))?>(.*?)<\/>|\[(\w+\.png|equation|drawing)\]|[^<[]+|./g;

/** `<bold>x</>` has a mark, `[a.png]` is a picture, and `[equation]` could not be read. */
function spansOf(text) {
  return [...text.matchAll(SPAN)].map(([whole, mark, colour, inner, thing]) => {
    if (thing) return thing.endsWith('.png') ? { picture: thing } : { unread: thing };
    return mark ? { text: inner, marks: [mark], colour } : { text: whole };
  });
}

/** A string is paragraphs, and an array is a table's rows. */
function read(...parts) {
  let number = 0;
  const linesOf = (text) =>
    text
      .split('\n')
      .map((line) => ({ place: { unit: 'paragraph', number: ++number }, spans: spansOf(line) }));
  const blocks = parts.flatMap((part) =>
    Array.isArray(part) ? { rows: part.map((cells) => cells.map(linesOf)) } : linesOf(part),
  );
  const pictures = new Map(['a', 'b', 'c'].map((name) => [`${name}.png`, Uint8Array.of(1)]));
  return collectCards(readTest({ blocks, pictures }));
}

const cardsIn = (...parts) => read(...parts).cards.map(outline);
const keysIn = (...parts) => read(...parts).cards.map(({ key }) => key);
const codesIn = (...parts) => read(...parts).findings.map(({ reason }) => reason.code);
const asked = (...lists) => lists.map((list, at) => `${at + 1}. Which?\n${list}`).join('\n');

describe('formatting as the key', () => {
  it.each(['bold', 'italic', 'underline', 'colour', 'highlight'])('may be %s', (mark) => {
    const test = asked(
      `A. x\t<${mark}>B. y</>\tC. z`,
      `<${mark}>A.</> x\nB. y\nC. z`,
      `A. x\nB. y\nC. <${mark}>z</>`,
    );
    expect(keysIn(test)).toEqual(['y', 'x', 'z']);
    expect(codesIn(test)).toEqual([]);
  });

  it('is the text where every letter is bold', () => {
    const list = (...texts) => texts.map((text, at) => `<bold>${'ABC'[at]}.</> ${text}`).join('\t');
    expect(keysIn(asked(list('x', '<bold>y</>', 'z'), list('<bold>x</>', 'y', 'z')))).toEqual([
      'y',
      'x',
    ]);
  });

  it('is the one red letter among blue ones', () => {
    const list = (red) =>
      [...'ABC']
        .map((it) => `<colour ${it === red ? 'FF0000' : '0000FF'}>${it}.</> ${it}1`)
        .join('\t');
    expect(keysIn(asked(list('C'), list('A')))).toEqual(['C1', 'A1']);
  });

  it('needs no letters', () => {
    expect(
      cardsIn(
        'The sun is a\nmoon\n<bold>star</>\nrock\nWhich is red?\n<bold>Mars</>\nEarth\nVenus',
      ),
    ).toEqual(['The sun is a | moon | *star | rock', 'Which is red? | *Mars | Earth | Venus']);
  });

  it.each([
    ['is in one question of three', asked('A. x\nB. <italic>Homo</>', 'A. x\nB. y', 'A. x\nB. y')],
    [
      'is on part of each word',
      asked(...Array(2).fill('A. c<underline>a</>t\nB. h<underline>a</>t\nC. <underline>a</>te')),
    ],
    ['is only ever on the letter A', asked(...Array(3).fill('<bold>A.</> x\nB. y'))],
    ['is on two choices', asked(...Array(2).fill('<bold>A. x</>\n<bold>B. y</>\nC. z'))],
  ])('is no key if it %s', (_, test) => expect(keysIn(test).join('')).toBe(''));

  it('is reported where it contradicts the list of answers', () => {
    const test = `${asked('<bold>A. x</>\nB. y', 'A. x\n<bold>B. y</>')}\nKey: 1-B 2-B`;
    expect(keysIn(test)).toEqual(['', 'y']);
    expect(codesIn(test)).toEqual(['keysDisagree']);
  });

  it('is doubtful where it is always on the first choice', () => {
    expect(codesIn(asked(...Array(4).fill('<bold>A. x</>\nB. y')))).toEqual(
      Array(4).fill('keyGuessed'),
    );
  });

  it('is read from a second copy of the test', () => {
    const copy = asked('A. x\n<underline>B.</> y', '<underline>A.</> x\nB. y');
    expect(keysIn(`${asked('A. x\nB. y', 'A. x\nB. y')}\nĐÁP ÁN\n${copy}`)).toEqual(['y', 'x']);
  });

  it('is an underlined answer in front of the number', () => {
    expect(
      keysIn('<underline>Mayon</> 1. A volcano in Albay.\n<underline>Naga</> 2. A city in Bicol.'),
    ).toEqual(['Mayon', 'Naga']);
  });
});

describe('tables', () => {
  const CARDS = ['One? | w | *x | y | z', 'Two? | *w | x | y | z'];
  const KEY = 'Key: 1-B 2-A';
  const TEST = '1. One?\nA. w\nB. x\nC. y\nD. z\n2. Two?\nA. w\nB. x\nC. y\nD. z\nAnswer key';
  const both = (rows) => ['1. One?', rows, '2. Two?', rows, KEY];

  it.each([
    [
      'choices in columns',
      both([
        ['A. w', 'C. y'],
        ['B. x', 'D. z'],
      ]),
    ],
    ['choices in two tall cells', both([['A. w\nB. x', 'C. y\nD. z']])],
    [
      'letters in their own cells',
      both([
        ['a.', 'w', 'c.', 'y'],
        ['b.', 'x', 'd.', 'z'],
      ]),
    ],
    [
      'letters with no stops',
      both([
        ['A', 'w'],
        ['B', 'x'],
        ['C', 'y'],
        ['D', 'z'],
      ]),
    ],
    ['letters with no stops in a row', both([['A', 'w', 'B', 'x', 'C', 'y', 'D', 'z']])],
    [
      'a question to a cell',
      [
        [
          ['1.', 'One?\nA. w\nB. x\nC. y\nD. z'],
          ['2.', 'Two?\nA. w\nB. x\nC. y\nD. z'],
        ],
        KEY,
      ],
    ],
    [
      'a key in the last cell',
      [
        [
          ['No.', 'Question', 'Answer'],
          ['1', 'One?\nA. w\nB. x\nC. y\nD. z', 'B'],
          ['2', 'Two?\nA. w\nB. x\nC. y\nD. z', 'A'],
        ],
      ],
    ],
    [
      'a question to a row',
      [
        'Quiz',
        [
          ['No.', 'Question', 'A', 'B', 'C', 'D', 'Answer'],
          ['1', 'One?', 'w', 'x', 'y', 'z', 'B'],
          ['2', 'Two?', 'w', 'x', 'y', 'z', 'A'],
        ],
      ],
    ],
    [
      'a table for each question',
      ['One?', 'Two?'].map((stem, at) => [
        ['Question', stem],
        ['Type', 'multiple_choice'],
        ...[...'wxyz'].map((text, place) => [
          'Option',
          text,
          place === 1 - at ? 'correct' : 'incorrect',
        ]),
        ['Marks', '1', '0'],
      ]),
    ],
    [
      'keys below numbers',
      [
        TEST,
        [
          ['Item', '1', '2'],
          ['Key', 'B', 'A'],
        ],
      ],
    ],
    [
      'keys beside numbers',
      [
        TEST,
        [
          ['No.', 'Key', 'No.', 'Key'],
          ['1', 'B', '2', 'A'],
        ],
      ],
    ],
    [
      'keys down a column',
      [
        TEST,
        [
          ['No.', 'Answer', 'Points'],
          ['1', 'B', '1'],
          ['2', 'A', '1'],
        ],
      ],
    ],
    [
      'keys as crosses',
      [
        TEST,
        [
          ['', '1', '2'],
          ['A', '', 'x'],
          ['B', 'x', ''],
          ['C', '', ''],
          ['D', '', ''],
        ],
      ],
    ],
  ])('reads %s', (_, parts) => expect(cardsIn(...parts)).toEqual(CARDS));

  it('does not slide keys into an empty cell', () => {
    const test = asked('A. x\nB. y', 'A. x\nB. y', 'A. x\nB. y');
    expect(
      keysIn(test, [
        ['1', '2', '3'],
        ['B', '', 'A'],
      ]),
    ).toEqual(['y', '', 'x']);
    expect(
      keysIn(test, 'Key', [
        ['1', '2', '3'],
        ['', 'B', 'A'],
      ]),
    ).toEqual(['', 'y', 'x']);
  });

  it('keeps a table of data in its stem', () => {
    expect(
      cardsIn(
        '1. What is next?',
        [
          ['x', 'y'],
          ['1', '3'],
          ['2', '5'],
        ],
        'A. 6\n*B. 7',
      ),
    ).toEqual(['What is next?\nx | y\n1 | 3\n2 | 5 | 6 | *7']);
  });

  it('reads two columns as typed cards', () => {
    expect(
      cardsIn([
        ['Question', 'Answer'],
        ['Capital of Peru?', 'Lima'],
        ['Six times 7', '42'],
      ]),
    ).toEqual(['Capital of Peru? = Lima', 'Six times 7 = 42']);
  });
});

describe('pictures', () => {
  it('go with their question or choice', () => {
    const [card] = read('1. Which is [a.png] turned?\n*A. [b.png]\tB. [c.png]').cards;
    expect([card, ...card.answers].map(({ imageRes }) => imageRes)).toEqual([
      'a.png',
      'b.png',
      'c.png',
    ]);
  });

  it('go with each item that they are for', () => {
    const list = 'A. x\n*B. y';
    const { cards } = read(`Use the graph for items 1–2.\n[a.png]\n${asked(list, list, list)}`);
    expect(cards.map(({ imageRes }) => imageRes)).toEqual(['a.png', 'a.png', undefined]);
  });

  it("are the question's, in doubt, after the words of one choice alone", () => {
    const { cards, findings } = read('1. Find x.\n*A. 30\tB. 40\tC. 50 [a.png]');
    expect([cards[0], ...cards[0].answers].map(({ imageRes }) => imageRes ?? '')).toEqual([
      'a.png',
      '',
      '',
      '',
    ]);
    expect(cards[0].answers.map(({ text }) => text)).toEqual(['30', '40', '50']);
    expect(findings.map(({ reason }) => reason.code)).toEqual(['pictureFromChoice']);
  });

  it('are doubtful between two questions', () => {
    const { cards, findings } = read(
      '1. One?\n*A. x\nB. y\n[a.png]\n2. In the figure above, which?\n*A. x\nB. y',
    );
    expect(cards.map(({ imageRes }) => imageRes)).toEqual([undefined, 'a.png']);
    expect(findings.map(({ reason }) => reason.code)).toEqual(['pictureGuessed']);
  });

  it('mark a card that cannot hold or read them', () => {
    const test = '1. Is [a.png] [b.png]?\n*A. [equation]\nB. y';
    expect(cardsIn(test)).toEqual(['Is ? | *[?] | y']);
    expect(codesIn(test)).toEqual(['extraPictures', 'unread']);
  });
});
