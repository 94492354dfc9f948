import { describe, expect, it } from 'vitest';
import { xlsxOf } from '../../tools/bench/decks/xlsxOf';
import { cardsIn, findingsIn, fixture, read } from './reading';

const CARDS = ['Capital of Albay? | Naga | *Legazpi | Daet', 'Sides of a square? | 3 | 5 | *4'];
const ROWS = (first, second) =>
  `Capital of Albay?,Naga,Legazpi,Daet,${first}\nSides of a square?,3,5,4,${second}`;

describe('home-made sheets', () => {
  it.each([
    ['Question,A,B,C,Answer', 'B', 'C', 'letter'],
    ['QUESTION,OPTION A,OPTION B,OPTION C,CORRECT ANSWER', 'b)', '(c)', 'letter'],
    ['question_text,option_a,option_b,option_c,correct_option', 'option_b', 'Option C', 'letter'],
    ['problemText,choice1,choice2,choice3,answerKey', '2', '3.0', 'position'],
    ['Question,Answer 1,Answer 2,Answer 3,Correct', 'legazpi', '4.0', 'text'],
    ['Question,Answer,Answer,Answer,Correct answer', 'B. Legazpi', 'C. 4', 'text'],
    ['문제,보기1,보기2,보기3,정답', '②', '3번', 'position'],
    ['Frage,Antwort A,Antwort B,Antwort C,Richtige Antwort', 'B', 'C', 'letter'],
    ['Kysymys,Eka,Toka,Kolmas,Oikea', 'B', 'C', 'letter'],
    ['', 'B', 'C', 'letter'],
  ])('reads "%s" with the keys %s and %s', async (header, first, second, keyStyle) => {
    const file = `${header}\n${ROWS(first, second)}`;
    expect(await cardsIn(file)).toEqual(CARDS);
    expect(await read(file)).toMatchObject({
      findings: [],
      sheet: { isUnclear: false, columns: { keyStyle } },
    });
  });

  it.each([
    ['choices out of order', 'Key,C,B,A,Question\nA,z,y,x,Why?', 'Why? | *x | y | z'],
    ['a gap among the choices', 'Question,A,B,C,Key\nWhy?,x,,z,C', 'Why? | x | *z'],
    ['lettered choices', 'Question,A,B,Key\nWhy?,A. x,B. y,B', 'Why? | x | *y'],
    ['choices in one cell', 'Question,Options,Answer\nWhy?,x | y | z,y', 'Why? | x | *y | z'],
    ['no choices', 'No.,Question,Answer,Points\n1,2 + 2,4,1', '2 + 2 = 4'],
    ['true or false', 'Question,Answer\n7 is prime.,TRUE', '7 is prime. | *True | False'],
    [
      'markup',
      'Question,A,B,Key\n<title> or <b>?,<title>,<b>,A',
      '<title> or <b>? | *<title> | <b>',
    ],
    ['a stray quote', 'Question,Answer\n"Hi" in Bikol?,Kumusta', '"Hi" in Bikol? = Kumusta'],
    ['a Markdown table', '| Question | Answer |\n|---|---|\n| 1, 2, …? | 3 |', '1, 2, …? = 3'],
    ['GIFT in a cell', 'Question,Answer\nWhat is {=a ~b}?,GIFT', 'What is {=a ~b}? = GIFT'],
  ])('reads a sheet with %s', async (_, file, card) => expect(await cardsIn(file)).toEqual([card]));

  it('takes IDs from a column of them, but not from a count of rows', async () => {
    const idIn = async (id) => (await read(`ID,Question,Answer\n${id},Why?,So`)).cards[0].qrId;
    expect([await idIn('sci-1'), await idIn('1')]).toEqual(['sci-1', '']);
  });

  it('accounts for each row that it leaves out, by the number that Excel shows', async () => {
    const file = `Quiz 1\n\nQuestion,A,B,C,Answer,Type\n"Two\nlines",x,y,z,A\nNo key,x,y,z\n\nSeveral,x,y,z,"A, C"\nNot there,x,y,,C\n,x,y,z,A\nDiscuss.,,,,,Essay\nSplit,1,000,2,A,,more`;
    expect(await findingsIn(file)).toEqual([
      '7 severalRight',
      '8 keyNotAChoice',
      '9 noQuestion',
      '10 essay',
      '11 extraCells',
    ]);
  });
});

describe('unclear columns', () => {
  const NUMBERS = 'Question,A,B,C,Answer\n1 + 1,2,1,3,2\n1 + 2,3,2,1,3';

  it('asks whether a number is a position or the answer, and obeys', async () => {
    const { sheet } = await read(NUMBERS);
    expect(sheet.isUnclear).toBe(true);
    expect(sheet.rows[1]).toEqual({ number: 2, cells: ['1 + 1', '2', '1', '3', '2'] });

    const options = { columns: { ...sheet.columns, keyStyle: 'text' } };
    expect(await read(NUMBERS, options)).toMatchObject({
      cards: [{ key: '2' }, { key: '3' }],
      findings: [],
      sheet: { isUnclear: false },
    });
  });

  it.each([
    ['positions from zero', 'Question,A,B,Correct\nWhy?,x,y,0\nHow?,x,y,1', 'Why? | *x | y'],
    [
      'positions that may be from zero',
      'Question,A,B,C,Correct\nWhy?,x,y,z,1',
      'Why? | *x | y | z',
    ],
    ['no header and a text key', ROWS('Legazpi', '4'), CARDS[0]],
    ['no header and no key', 'Why?,so,no,not\nHow?,thus,no,not', 'Why? | so | no | not'],
    [
      'choices with unknown names',
      'Question,Red,Blue,Answer\nWhy?,x,y,B\nHow?,x,y,A',
      'Why? | x | *y',
    ],
    ['an unnamed key', 'Question,A,B,\nWhy?,x,y,B\nHow?,x,y,A', 'Why? | x | *y'],
    [
      'only wrong options',
      'Question,Answer,Option 1,Option 2\nWhy?,so,x,y\nHow?,thus,x,y',
      'Why? | *so | x | y',
    ],
  ])('guesses, and asks, with %s', async (_, file, first) => {
    expect((await cardsIn(file))[0]).toBe(first);
    expect((await read(file)).sheet.isUnclear).toBe(true);
  });

  it('makes no cards of a class list', async () => {
    expect(await read('name,age,town,section\nAna,12,Naga,Rizal\nBen,13,Daet,Luna')).toMatchObject({
      cards: [],
      sheet: { isUnclear: true },
    });
  });
});

describe('the layouts of other quiz tools', () => {
  const numbers = [1, '1 + 1', 2, 1, 3, 4, 20, 1];

  it('reads Kahoot, where a number is always a position', async () => {
    const answers = [1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`);
    const header = [
      '',
      'Question - max 120 characters',
      ...answers,
      'Time limit (sec) – 5, 10',
      'Correct answer(s) - choose at least one',
    ];
    const file = xlsxOf({
      Sheet1: [
        [],
        ['', 'Quiz template'],
        [],
        [],
        [],
        [],
        [],
        header,
        numbers,
        [2, 'Both?', 'x', 'y', 'z', '', 20, '1,3'],
        [3, 'In German Excel?', 'x', 'y', 'z', '', 20, 1.3],
        [4, '', '', '', '', '', 20],
      ],
    });
    expect(await read(file)).toMatchObject({
      format: 'kahoot',
      cards: [{ key: '2' }],
      sheet: { isUnclear: false },
    });
    expect(await findingsIn(file)).toEqual(['10 severalRight', '11 severalRight']);
  });

  it.each([
    [
      '"Blooket\nImport Template"\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"',
    ],
    [',,,,,,,'],
  ])('reads Blooket below %j', async (header) => {
    const file = `${header}\n${numbers}\n2,Is it?,Yes,No,,,20,2,,,\n3,,,,,,,`;
    expect(await cardsIn(file)).toEqual(['1 + 1 | *2 | 1 | 3 | 4', 'Is it? | Yes | *No']);
    expect(await read(file)).toMatchObject({ format: 'blooket', findings: [] });
  });

  it('keeps choices that only late rows of a sheet with no header have', async () => {
    const file = `${'Is it?,Yes,No,,A\nIs it?,Yes,No,,B\n'.repeat(30)}Which?,x,y,z,C`;
    expect((await cardsIn(file)).at(-1)).toBe('Which? | x | y | *z');
  });

  it('reads Gimkit, where # starts no comment', async () => {
    const file =
      'Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n#1 is?,B,A,\nType it,so';
    expect(await cardsIn(file)).toEqual(['#1 is? | *B | A', 'Type it = so']);
    expect((await read(file)).format).toBe('gimkit');
  });

  it('reads Quizizz by question type', async () => {
    const file = `Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link,Answer explanation
"Text of the question\n\n(required)",Question Type,Text for option 1,Text for option 2,The correct option
Which?,Multiple Choice,x,y,2,30,https://example.com/a.png,Because.
Six is ___,Fill-in-the-Blank,6,six,,30
Both?,Checkbox,x,y,"1,2"
Like it?,Poll,x,y
Explain.,Open-Ended`;
    expect(await cardsIn(file)).toEqual(['Which? | x | *y', 'Six is ___ = 6 = six']);
    expect(await findingsIn(file)).toEqual([
      '3 remotePicture',
      '5 severalRight',
      '6 poll',
      '7 essay',
    ]);
    expect(await read(file)).toMatchObject({
      format: 'quizizz',
      cards: [{ solution: 'Because.' }, {}],
    });
  });
});

describe('what a spreadsheet does to text', () => {
  it.each([
    '4-Mar',
    '04-Mar',
    'Mar-04',
    '04. Mrz',
    '03월 04일',
    '3/4/2026',
    '03/04/26',
    '2026-03-04',
  ])('says that %s was 3/4', async (shown) => {
    const [{ reason }] = (await read(`Question,Answer\n1/2 + 1/4?,${shown}`)).findings;
    expect(reason).toEqual({ code: 'becameDate', shown, typed: '3/4 or 4/3' });
  });

  it('lets a question about a date have one', async () => {
    expect(await findingsIn('Question,Answer\nWhen is the exam?,2026-03-04\nOops?,#NAME?')).toEqual(
      ['3 cellError'],
    );
  });

  it('reads a workbook’s cells as they are shown', async () => {
    const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });
    const squared =
      '<is><r><t>x</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><rPh><t>eks</t></rPh></is>';
    const cells = [
      styled(1, 0.5),
      styled(2, 0.75),
      styled(3, 46085),
      0.1 + 0.2,
      { attributes: 't="b"', xml: '<v>1</v>' },
      { attributes: 't="inlineStr"', xml: squared },
    ];
    const file = xlsxOf(
      {
        Notes: [['Read me']],
        Quiz: [
          ['Question', ...'ABCDEF', 'Key'],
          ['Which?', ...cells, 'A'],
        ],
      },
      [0, 9, 12, 16],
    );
    expect(await cardsIn(file)).toEqual(['Which? | *50% | 3/4 | 4-Mar | 0.3 | True | x²']);
    expect(await findingsIn(file)).toEqual(['notRead', '2 becameDate']);
  });

  it.each(['xlsx', 'ods'])(
    'reads the template after LibreOffice saved it as %s',
    async (extension) => {
      expect((await read(fixture(`template.${extension}`))).cards).toEqual(
        (await read(fixture('template.csv'))).cards,
      );
    },
  );
});
