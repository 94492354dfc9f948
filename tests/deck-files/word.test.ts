import { docxOf, paragraph, run } from '@/domain/importing/documents/docx/testing';
import { equationObject } from '@/domain/importing/equations/testing';
import { describeFault, describeFinding } from '@/features/decks/findings';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { cardsIn, findingsIn, fixture, read } from './reading';

describe('Word files', () => {
  it('reads one from pandoc, with its equations, picture and bold keys', async () => {
    const file = fixture('word/pandoc.docx');
    expect(await cardsIn(file)).toEqual([
      'What is \\(\\frac{1}{2}+\\frac{1}{4}\\)? | \\(\\frac{2}{6}\\) | *three quarters | 1',
      'Solve \\(\\sqrt[3]{x^{2}-1}=2\\) for \\(x>0\\). | \\(±3\\) | 9 | *3',
      'Which gas is CO₂? | *Carbon dioxide | The 2nd lightest',
    ]);
    const { cards, pictures } = await read(file);
    expect(cards[2]).toMatchObject({ number: 3, imageAlt: 'A grey square' });
    expect(pictures[cards[2].imageRes]).toEqual(new Uint8Array(fixture('word/square.png')));
    expect(await findingsIn(file)).toContain('11 footnote');
  });

  it('reads one from LibreOffice, alone or in a zip', async () => {
    const file = fixture('word/writer.docx');
    const cards = ['What is 5²? | 10 | *25', 'What is 10⁻¹? | *0.1 | -10'];
    expect(await cardsIn(file)).toEqual(cards);
    expect(await cardsIn(zipSync({ 'tests/quiz.docx': file }))).toEqual(cards);
  });

  it('reads a plain list of two-sided cards as one', async () => {
    const lines = [
      'Capital of Peru?|Lima',
      'Of Chile?|Santiago',
      'Of Cuba?|Havana',
      'Of Mali?|Bamako',
    ];
    const file = docxOf(lines.map((line) => paragraph(run(line))).join(''));
    expect(await cardsIn(file)).toEqual(lines.map((line) => line.replace('|', ' = ')));
  });

  it('marks the card of an equation that cannot be read', async () => {
    const stem = paragraph(`${run('1. What is ')}<m:oMath><m:novel/></m:oMath>${run('?')}`);
    const file = docxOf(stem + paragraph(run('*A. 1')) + paragraph(run('B. 2')));
    expect(await cardsIn(file)).toEqual(['What is [?]? | *1 | 2']);
    expect(await findingsIn(file)).toEqual(['1 equation']);
  });

  it.each([
    ['an old or encrypted file', equationObject([]), /save a copy as DOCX .* no password/],
    [
      'an ODT file',
      zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.text') }),
      /Save it as DOCX/,
    ],
    ['a file with no body', zipSync({ 'word/document.xml': strToU8('<a/>') }), /damaged/],
    ['endless nesting', docxOf('<w:tbl><w:tr><w:tc>'.repeat(100)), /damaged/],
    [
      'too many lines',
      docxOf(paragraph(`<w:r>${'<w:br/>'.repeat(200_000)}</w:r>`)),
      /too intricate/,
    ],
    ['too many equations', docxOf(paragraph('<m:oMath/>'.repeat(20_001))), /too intricate/],
    [
      'cells that span without end',
      docxOf(
        `<w:tbl><w:tblGrid>${'<w:gridCol/>'.repeat(500)}</w:tblGrid><w:tr>${'<w:tc><w:tcPr><w:gridSpan w:val="1e9"/></w:tcPr></w:tc>'.repeat(500)}</w:tr></w:tbl>`,
      ),
      /too intricate/,
    ],
  ])('refuses %s, and says what to do', async (_, file, message) => {
    expect(describeFault((await read(file)).fault)).toMatch(message);
  });

  it.each(['pandoc', 'writer'])(
    'answers in words however the XML from %s is damaged',
    async (name) => {
      const files = unzipSync(fixture(`word/${name}.docx`));
      const part = fc.constantFrom(
        'word/document.xml',
        'word/numbering.xml',
        'word/_rels/document.xml.rels',
      );
      const value = fc.constantFrom(
        '',
        '-1',
        '0.5',
        '1e99',
        'NaN',
        '__proto__',
        'constructor',
        '%9',
      );
      const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(), value)), { maxLength: 20 });

      const property = fc.asyncProperty(part, changes, async (path, edits) => {
        // A number puts another tag in a tag's place, and a text replaces its values.
        const tags = strFromU8(files[path]).split(/(?=<)/);
        for (const [where, change] of edits) {
          const at = where % tags.length;
          tags[at] =
            typeof change === 'number'
              ? tags[change % tags.length]
              : tags[at].replace(/"[^"]*"/g, `"${change}"`);
        }
        const result = await read(
          zipSync({ ...files, [path]: strToU8(tags.join('')) }, { level: 0 }),
        );
        const said = [
          ...result.findings.map(describeFinding),
          ...(result.fault ? [describeFault(result.fault)] : []),
        ];
        expect(said.length + (result.cards?.length ?? 0)).toBeGreaterThan(0);
        expect(said.join()).not.toContain('findings.');
      });
      await fc.assert(property, { seed: 2026, numRuns: 50 });
    },
  );
});
