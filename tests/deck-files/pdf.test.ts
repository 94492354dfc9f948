import { readPdf } from '@/domain/importing/documents/pdf/readPdf';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { lines, pdfOf, picture, text } from './pdfOf';
import { cardsIn, findingsIn, fixture, read } from './reading';

const QUESTION = lines(72, 120, '1. Why?', 'A. x', 'B. y', 'Answer: B');
const SCAN = picture(0, 0, 595, 842);
const UNNAMED = 'BT /U 11 Tf 130 722 Td <00030011002400030012> Tj ET\n';

const shown = ({ spans }) =>
  spans.map((span) => span.text ?? (span.picture ? '<picture>' : '[?]')).join('');

async function linesIn(file) {
  const { blocks } = await readPdf(Array.isArray(file) ? pdfOf(file) : file);
  const all = blocks.flatMap((block) =>
    block.rows
      ? block.rows.map((cells) => cells.map((cell) => cell.map(shown)).join('|'))
      : shown(block),
  );
  return all.filter(Boolean);
}

it('names a font from before Unicode once', async () => {
  const page = QUESTION + text(72, 300, 'iz u', { font: 'K' });
  const { findings } = await readPdf(pdfOf([page, page]));
  expect(findings.map(({ reason }) => reason)).toEqual([{ code: 'oldFont', name: 'KrutiDev010' }]);
});

it('takes a number that is wrapped alone for the end of its sentence', async () => {
  const full =
    'She adds one mango to the two that are already in the basket by the door, and so the answer is';
  const page = QUESTION + lines(72, 190, full, '3.', 'That is all.');
  expect((await linesIn([page])).slice(-2)).toEqual([`${full} 3.`, 'That is all.']);
});

describe('a PDF from a real program', () => {
  it('is read in English and Arabic together', async () => {
    expect(await cardsIn(fixture('bilingual.pdf'))).toEqual([
      'Sums | السؤال الأول عن جمع الأعداد الصغيرة\nWhat is two and two?\nكم يساوي اثنان زائد اثنين؟ | 3 | *4 | 15',
    ]);
  });

  it('is read as Chromium printed it', async () => {
    const file = fixture('chromium.pdf');
    expect(await cardsIn(file)).toEqual([
      'What is 5² + 2¹⁰, if the water in the glass on the table is H₂O and this question is long enough to run on to a second line? | 62 | 10⁻³ | *1049 | x₁²',
      String.raw`What is \(\frac{1}{2}\) + \(\frac{x+1}{y^{2}}\) here? | \(\frac{3}{4}\) | \(\sqrt{25}\) | *neither | both`,
      'Which shape is this?\n[?] | A square | *A triangle',
      'Which colour is the picture? | *Red | Blue',
      'What is ([?]) times the _____ of it? | ten | *twenty',
      'Which cell wraps? | *This cell is long enough to be wrapped on two lines | And this one is long enough to wrap as well',
    ]);
    const { cards, pictures } = await read(file);
    expect(Object.keys(pictures)).toEqual([cards[3].imageRes]);
    expect(await findingsIn(file)).toEqual(['1 drawing', '1 equation']);
  });

  it('has its marks', async () => {
    const { blocks } = await readPdf(fixture('chromium.pdf'));
    const marked = blocks.flatMap(({ spans = [] }) => spans).filter(({ marks }) => marks);
    expect(marked).toEqual(
      expect.arrayContaining([
        { text: '1049', marks: ['bold'] },
        { text: 'C. neither', marks: ['underline'] },
        { text: 'B. A triangle', marks: ['colour'], colour: 'FF0000' },
        { text: 'A. Red', marks: ['highlight'] },
      ]),
    );
  });

  it('is read as LibreOffice saved it, without its white and struck text', async () => {
    const file = fixture('libreoffice.pdf');
    expect(await linesIn(file)).toEqual(
      expect.arrayContaining([
        String.raw`1. What is \(\frac{3}{4}\)+\(\frac{x-1}{2}\) in lowest terms?`,
        'A. \\(\\frac{1}{2}\\)\tB. \\(\\sqrt{x+1}\\)',
        '4. The _____ is 5²π✓',
        '5. ما هي عاصمة مصر؟',
        '6. 다음 중 옳은 것은? ① 가 ② 나',
      ]),
    );
    expect((await readPdf(file)).findings).toMatchObject([
      { snippet: 'Answer: B', reason: { code: 'hiddenText' } },
      { snippet: 'D. 40', reason: { code: 'struckText' } },
    ]);
  });

  it('is read as LaTeX set it, or marked', async () => {
    expect(await cardsIn(fixture('latex.pdf'))).toEqual([
      String.raw`Find \(\frac{x^{2}-1}{x+1}\) if x ≠ 1 at the café. | \(\sqrt[3]{8}\) | \(2\frac{1}{2}\)`,
      'Find [?] i now. | one | two',
      'Find [?] now. | one | two',
    ]);
  });
});

describe('the order of a page', () => {
  const LEFT = ['1. Which comes first?', 'A. x', '2. Which comes second?', 'A. y'];
  const RIGHT = ['3. Which comes third?', 'A. z', '4. Which comes fourth?', 'A. w'];
  const sideBySide = (left, right) =>
    left
      .map((words, at) => text(72, 120 + 14 * at, words) + text(320, 120 + 14 * at, right[at]))
      .join('');

  it.each([
    ['in turn', lines(72, 120, ...LEFT) + lines(320, 120, ...RIGHT)],
    ['line by line', sideBySide(LEFT, RIGHT)],
  ])('is one column and then the other, when they are drawn %s', async (_, page) => {
    expect(await linesIn([page])).toEqual([...LEFT, ...RIGHT]);
  });

  it('keeps choices in columns on their lines', async () => {
    const page = sideBySide(['A. 3', 'B. 4'], ['C. 1', 'D. 2']);
    expect(await linesIn([page])).toEqual(['A. 3\tC. 1', 'B. 4\tD. 2']);
  });

  it('begins a line at a dash with a gap after it, though the line above is full', async () => {
    const full = 'a choice that is long enough to run all the way to the right margin of the page';
    const choice = (y, words) => text(72, y, '-') + text(96, y, words);
    const page =
      text(72, 120, '1. Why?') + choice(134, full) + choice(148, full) + choice(162, 'no');
    expect(await linesIn([page])).toEqual(['1. Why?', `-\t${full}`, `-\t${full}`, '-\tno']);
  });

  it('is from the top, whatever was drawn first', async () => {
    const page = text(72, 148, 'B. y') + text(72, 120, '1. Why?') + text(72, 134, 'A. x');
    expect(await linesIn([page])).toEqual(['1. Why?', 'A. x', 'B. y']);
  });

  it('keeps a star that was added later on its line', async () => {
    const page = lines(72, 120, '1. Why?', 'A. x', 'B. y', 'C. z') + text(200, 134, '*');
    expect(await linesIn([page])).toEqual(['1. Why?', 'A. x\t*', 'B. y', 'C. z']);
  });

  it('gives a picture beside the choices to their question', async () => {
    expect((await linesIn([QUESTION + picture(400, 128, 80, 60)]))[0]).toBe('1. Why?<picture>');
  });

  it('joins a table that goes on overleaf', async () => {
    const row = (y, first, second) =>
      `72 ${828 - y} 60 20 re 132 ${828 - y} 60 20 re S\n${text(80, y + 8, first)}${text(140, y + 8, second)}`;
    const { blocks } = await readPdf(pdfOf([row(600, '1', '2'), row(200, 'C', 'A')]));
    expect(blocks.map(({ rows }) => rows.length)).toEqual([2]);
  });
});

describe('the margins', () => {
  it('lose their running text and page numbers', async () => {
    const pages = [1, 2].map(
      (page) => text(72, 40, 'Naga High School') + QUESTION + text(280, 800, `Page ${page} of 2`),
    );
    expect(await linesIn(pages)).toEqual(
      Array(2).fill(['1. Why?', 'A. x', 'B. y', 'Answer: B']).flat(),
    );
  });

  it('keep what heads each page of a test with a question to a page', async () => {
    const pages = [1, 2].map(
      (page) => text(72, 72, `Question ${page}`) + text(72, 770, 'Answer: B'),
    );
    expect(await linesIn(pages)).toEqual(['Question 1', 'Answer: B', 'Question 2', 'Answer: B']);
  });
});

describe('what cannot be read', () => {
  it('marks characters that the file does not name', async () => {
    expect((await linesIn([QUESTION + UNNAMED]))[0]).toMatch(/^1\. Why\?\s\[\?\]$/);
  });

  it('marks a labelled rectangle inside a page’s border', async () => {
    const figure = `100 650 120 50 re S ${text(150, 170, '5 cm')}${text(225, 170, '3 cm')}`;
    const page = `30 30 535 782 re S ${text(72, 120, '1. Area?')}${figure}${text(72, 220, 'A. 15')}`;
    expect(await linesIn([page])).toEqual(['1. Area?', '[?]', 'A. 15']);
  });

  it('reports a scanned page among good ones', async () => {
    const file = pdfOf([QUESTION, SCAN]);
    expect(await cardsIn(file)).toEqual(['Why? | x | *y']);
    expect(await findingsIn(file)).toEqual(['2 scannedPage']);
  });

  it('reports a page whose drawing commands are damaged', async () => {
    const file = Buffer.from(pdfOf([QUESTION, QUESTION.repeat(9)]));
    const start = file.lastIndexOf('>>\nstream\n') + 12;
    expect(await findingsIn(file.fill(0xff, start, start + 9))).toEqual(['partlyDamaged']);
  });

  it('reads the text that a scanner recognised, with a warning', async () => {
    const file = pdfOf([
      `${SCAN}3 Tr ${QUESTION}${lines(72, 200, '2. Which of these is the longest of all the rivers?', 'A. p', 'B. q', 'Answer: A')}`,
    ]);
    expect(await read(file)).toMatchObject({ cards: [{ key: 'y' }, { key: 'p' }], pictures: {} });
    expect(await findingsIn(file)).toEqual(['1 recognisedPage']);
  });

  it('shows only the part of a picture that the page shows', async () => {
    const { pictures } = await readPdf(
      pdfOf([`${QUESTION}72 542 50 100 re W n ${picture(72, 200, 100, 100)}`]),
    );
    expect(Buffer.from([...pictures.values()][0]).toString()).toContain('viewBox="72 200 50 100"');
  });

  const bomb = () =>
    Buffer.concat([
      Buffer.from('%PDF-1.7\n1 0 obj <</Filter/FlateDecode>> stream\n'),
      zlibSync(new Uint8Array(51 * 2 ** 20), { level: 1 }),
    ]);

  it.each([
    ['scannedPdf', () => pdfOf([SCAN])],
    ['scannedPdf', () => pdfOf([SCAN + text(400, 830, 'Scanned with an app')])],
    ['lockedPdf', () => pdfOf([QUESTION], 'encrypt=aes-128,user-password=a,owner-password=b')],
    ['damagedPdf', () => pdfOf([QUESTION]).slice(0, 300)],
    ['scrambledPdf', () => pdfOf([UNNAMED])],
    ['tooManyPages', () => pdfOf(Array(201).fill(''))],
    ['tooIntricate', bomb],
    ['tooIntricate', () => pdfOf([`${QUESTION}/Many Do`])],
  ])('is refused as %s', async (code, file) => expect(await cardsIn(file())).toEqual({ code }));

  it('reads a file whose password only guards against changes', async () => {
    expect(await cardsIn(pdfOf([QUESTION], 'encrypt=aes-256,owner-password=b'))).toHaveLength(1);
  });
});

describe('any PDF', () => {
  const answers = async (file) => 'findings' in (await read(file));

  it('gets an answer when its bytes are damaged', async () => {
    const whole = pdfOf([QUESTION + picture(72, 200, 50, 50)], '');
    const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 12 });
    const damaged = changes.map((all) => Object.assign(whole.slice(), Object.fromEntries(all)));
    await fc.assert(fc.asyncProperty(damaged, answers), { seed: 19, numRuns: 100 });
  });

  it('gets an answer whatever is drawn on it', async () => {
    const at = fc.integer({ min: 60, max: 160 });
    const length = fc.constantFrom(0, 0.5, 4, 12, 60, -30, 1e9);
    const words = fc.constantFrom('1.', 'A.', 'x', '(', '2', 'Why?', '');
    const command = fc.oneof(
      fc.tuple(at, at, words, length).map(([x, y, it, size]) => text(x, y, it, { size })),
      fc.tuple(at, at, words).map((it) => text(...it)),
      fc.tuple(at, at, length, length).map((it) => picture(...it)),
      fc
        .tuple(at, at, length, length, fc.constantFrom('f', 'S', 'W n'))
        .map(([x, y, width, height, how]) => `${x} ${842 - y} ${width} ${height} re ${how}\n`),
      fc.constantFrom('q ', 'Q ', '1 0 0 rg ', '0 0 0 0 0 0 cm ', '70 700 m 90 730 l S '),
    );
    const files = fc
      .array(command, { minLength: 20, maxLength: 60 })
      .map((all) => pdfOf([all.join('')]));
    await fc.assert(fc.asyncProperty(files, answers), { seed: 19, numRuns: 100 });
  });
});
