import { describe, expect, it } from 'vitest';
import { documentOf, linesOf, outline, paragraph, run, set } from './testing';

const lineOf = (content, related?) => linesOf(paragraph(content), related).join('\n');
const field = (instruction, result = '', form = '') => `
  <w:r><w:fldChar w:fldCharType="begin">${form}</w:fldChar></w:r>
  <w:r><w:instrText>${instruction}</w:instrText></w:r>
  ${result}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
const SEPARATE = '<w:r><w:fldChar w:fldCharType="separate"/></w:r>';

describe('marks', () => {
  it.each([
    ['<w:b/>', '<bold: x>'],
    [set('b', 0), 'x'],
    ['<w:bCs/><w:rtl/>', '<bold: x>'],
    [set('u', 'double'), '<underline: x>'],
    [set('u', 'none'), 'x'],
    [set('color', 'C00000'), '<colour: x>'],
    [set('color', '333333'), 'x'],
    [set('color', 'auto'), 'x'],
    [set('highlight', 'yellow'), '<highlight: x>'],
    ['<w:shd w:fill="FFFF00"/>', '<highlight: x>'],
    ['<w:shd w:fill="F9F9F9"/>', 'x'],
    ['<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>', 'x'],
  ])('reads %s', (properties, line) => {
    expect(lineOf(run('x', properties))).toBe(line);
  });

  it('keeps two colours apart', () => {
    const body = paragraph(run('A', set('color', '0000ff')) + run('B', set('color', 'FF0000')));
    expect(documentOf(body).blocks).toMatchObject([
      { spans: [{ colour: '0000FF' }, { colour: 'FF0000' }] },
    ]);
  });

  it('takes marks and headings from styles, but none from a link', () => {
    const styles = `
      <w:style w:styleId="Strong">${set('basedOn', 'Key')}<w:rPr><w:b/></w:rPr></w:style>
      <w:style w:styleId="Key">${set('basedOn', 'Strong')}</w:style>
      <w:style w:styleId="Link">${set('name', 'Hyperlink')}<w:rPr>${set('u', 'single')}</w:rPr></w:style>
      <w:style w:styleId="Titre2">${set('name', 'heading 2')}<w:rPr><w:b/></w:rPr></w:style>`;
    const runs = run('a', set('rStyle', 'Key')) + run('b', set('rStyle', 'Link'));
    const document = documentOf(paragraph(runs) + paragraph(runs, set('pStyle', 'Titre2')), {
      styles,
    });
    expect(outline(document)).toEqual(['<bold: a>b', 'a<bold: b>']);
    expect(document.blocks.map((line) => line.heading)).toEqual([undefined, 2]);
  });
});

describe('a font from before Unicode', () => {
  it.each([
    ['VNI-Times', 'Caâu hoûi', ['VNI-Times']],
    ['.VnTime', 'C©u hái', ['.VnTime']],
    ['Kruti Dev 010', 'iz u', ['Kruti Dev 010']],
    ['VNI-Times', 'An English test', []],
    ['Times New Roman', 'Câu hỏi', []],
  ])('is named once where %s garbles %s', (font, text, names) => {
    const line = paragraph(run(text, `<w:rFonts w:ascii="${font}"/>`));
    const reasons = documentOf(line + line).findings.map(({ reason }) => reason);
    expect(reasons).toEqual(names.map((name) => ({ code: 'oldFont', name })));
  });
});

describe('text', () => {
  const up = (text) => run(text, set('vertAlign', 'superscript'));
  const down = (text) => run(text, set('vertAlign', 'subscript'));
  const underlined = (text) => run(text, set('u', 'single'));

  it.each([
    [run('H') + down('2') + run('O'), 'H₂O'],
    [run('10') + up('-') + up('3'), '10⁻³'],
    [run('x') + up('1/2'), 'x^(1/2)'],
    [run('1') + up('st'), '1st'],
    [run('30') + up('o') + run('C'), '30°C'],
    [run('NaCl') + down('(aq)'), 'NaCl(aq)'],
    [run('A. x') + up('2.\t') + run('B. x'), 'A. x².\tB. x'],
    [run('5', set('sz', 24)) + run('2', set('sz', 16) + set('position', 8)), '5²'],
    [run('5', set('sz', 24)) + run('2', set('sz', 24) + set('position', -6)), '52'],
    [
      '<w:r><w:sym w:font="Wingdings" w:char="F0FC"/><w:sym w:font="Wingdings 2" w:char="F050"/></w:r>',
      '✓✓',
    ],
    [run('2p', '<w:rFonts w:ascii="Symbol"/>') + run('\uf0b3'), '2π≥'],
    ['<w:r><w:sym w:font="Unheard Sorts" w:char="F041"/></w:r>', '\ufffd'],
    [
      '<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t><w:noBreakHyphen/></w:r>',
      'a\tb\nc-',
    ],
    [run('It is ') + underlined('     ') + run('.'), 'It is <underline: _____>.'],
    [run('A. 3 ') + underlined('\t') + run('B. 4'), 'A. 3 <underline: \t>B. 4'],
    [
      `<w:r><w:ruby><w:rt>${run('やま')}</w:rt><w:rubyBase>${run('山')}</w:rubyBase></w:ruby></w:r>`,
      '山',
    ],
    [`<w:sdt><w:sdtContent><w:hyperlink>${run('in')}</w:hyperlink></w:sdtContent></w:sdt>`, 'in'],
    [
      `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Click')}</w:sdtContent></w:sdt>`,
      '_____',
    ],
    [field('SEQ q', SEPARATE + run('4')), '4'],
    [field('IF ', field('SEQ q', SEPARATE + run('4')) + SEPARATE + run('yes')), 'yes'],
    [field('AUTONUM') + field('AUTONUM'), '1.2.'],
    [field('SYMBOL 179 \\f "Symbol"'), '≥'],
    [field('FORMCHECKBOX', '', '<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>'), '☒'],
    [
      field('EQ \\f(1,x', `${up('2')}<w:r><w:instrText>)</w:instrText></w:r>`),
      '\\(\\frac{1}{x^{2}}\\)',
    ],
    [field('EQ \\o(a,b)'), '[equation]'],
  ])('reads case %#', (content, line) => {
    expect(lineOf(content)).toBe(line);
  });

  it('accepts tracked changes, and joins paragraphs whose break was deleted', () => {
    const first = `${run('It is ')}<w:del>${run('5')}</w:del><w:moveFrom>${run('7')}</w:moveFrom>`;
    const body =
      paragraph(first, '<w:rPr><w:del/></w:rPr>') + paragraph(`<w:ins>${run('6')}</w:ins>`);
    expect(linesOf(body)).toEqual(['It is 6']);
  });

  it('reads an equation that stands outside any paragraph, with the marks of its runs', () => {
    const equation = `<m:oMath><m:r><w:rPr><w:i/>${set('color', 'FF0000')}</w:rPr><m:t>x</m:t></m:r></m:oMath>`;
    expect(linesOf(`<m:oMathPara>${equation}</m:oMathPara>`)).toEqual(['<colour: \\(x\\)>']);
  });

  it('goes on after a field that is never closed', () => {
    const body =
      paragraph('<w:r><w:fldChar w:fldCharType="begin"/></w:r>') + paragraph(run('Next'));
    expect(linesOf(body)).toEqual(['', 'Next']);
  });

  it('reports what a printed copy would not give the pupil to read', () => {
    const content = `${run('5')}<w:r><w:footnoteReference w:id="2"/></w:r><w:r><w:commentReference w:id="2"/></w:r>
      ${run('Answer: B', '<w:vanish/>')}${run('6', '<w:strike/>')}`;
    const document = documentOf(paragraph(content), {
      footnotes: `<w:footnote w:id="2">${paragraph(run('A note'))}</w:footnote>`,
      comments: `<w:comment w:id="2">${paragraph(run('Too easy'))}</w:comment>`,
    });
    expect(outline(document)).toEqual(['5']);
    expect(document.findings.map(({ reason, snippet }) => `${reason.code} ${snippet}`)).toEqual([
      'footnote A note',
      'comment Too easy',
      'hiddenText Answer: B',
      'struckText 6',
    ]);
  });
});

describe('tables', () => {
  const cell = (text, properties = '') =>
    `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text && run(text))}</w:tc>`;
  const table = (columns, ...rows) =>
    `<w:tbl><w:tblGrid>${'<w:gridCol/>'.repeat(columns)}</w:tblGrid>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
  const wide = set('gridSpan', 2);

  it('keeps the columns under merged cells in line', () => {
    const rows = [
      cell('Key', set('vMerge', 'restart')) + cell('1') + cell('2'),
      cell('', '<w:vMerge/>') + cell('A') + cell('B'),
      cell('Both', wide) + cell('C'),
      `<w:trPr><w:del/></w:trPr>${cell('Gone')}`,
    ];
    expect(linesOf(table(3, ...rows))).toEqual(['Key | 1 | 2', ' | A | B', 'Both |  | C']);
  });

  it('adds no cells where the borders only fail to line up', () => {
    const body = table(3, cell('1', wide) + cell('2'), cell('A') + cell('B', wide));
    expect(linesOf(body)).toEqual(['1 | 2', 'A | B']);
  });

  it('reads a table in a cell in order, and a shaded cell as highlighted', () => {
    const inner = table(2, cell('a') + cell('b', '<w:shd w:fill="92D050"/>'));
    expect(linesOf(table(1, `<w:tc>${inner}</w:tc>`))).toEqual(['a / <highlight: b>']);
  });
});
