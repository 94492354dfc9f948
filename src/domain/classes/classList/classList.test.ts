import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { openList } from './openList';
import { readList, writeList } from './readList';
import { splitList } from './splitList';

const read = (text: string) => readList(splitList(text));
/** Each pupil as their name, with `/m` or `/f` for their group. */
const pupilsOf = (text: string) =>
  read(text).pupils.map(({ name, group }) => (group ? `${name}/${group[0]}` : name));
/** Rows are parted by `¶` and cells by `→`. */
const sheet = (text: string) => text.replaceAll('→', '\t').replace(/ ?¶ ?/g, '\n');

const NAMES = ['CRUZ, Ben M.', 'PEÑA, Carlo Jr.', 'ABAD, Ana', 'DELA CRUZ, Ma. Bea L.'];
const GROUPED = NAMES.map((name, index) => `${name}/${index < 2 ? 'm' : 'f'}`);
const [B1, B2, G1, G2] = NAMES;

describe('a name a line is kept exactly', () => {
  it.each([
    [NAMES],
    [['Ana']],
    [['Pupil 1', 'Pupil 2', 'Pupil 7']],
    [['Student 1', 'Student 2']],
    [['Boy 1', 'Boy 2', 'Girl 1', 'Girl 2']],
    [['Male01', 'Female01', 'Male02', 'Female02']],
    [['Uy, Ben, III']],
    [['P1', 'P2', 'A', 'B', 'M', 'F']],
    [['Ana Cruz', 'Ana Cruz', 'ana cruz']],
    [['김민준', '李明', 'محمد علي', 'Ñiño', 'Σοφία', 'ศิริ']],
    [['Male', 'Ana', 'Ben']],
    [['Ana', 'Male', 'Ben']],
    [['ANA', 'MALE', 'BEN']],
    [['Ana', 'Boy', 'Total', 'Grade', 'Summer', 'Legend', 'Ben']],
    [['Ana', 'Student', 'Name', 'Gri Santos', 'Mark Quarter']],
    [['Ana', 'Male', 'Female', 'Ben']],
    [['50 Cent', 'Ana', 'Ben']],
    [['Cruz,Ana', 'Sy,Ben', 'Jose Rizal, Jr.', 'Uy, Ben, III']],
    [["O'Brien-Sy", '"Boy" Santos', '<b>Ana</b>', '=1+1 Ben', 'Ana (transferee)']],
    [['CRUZ, Ana M', 'SY, Ben L', 'UY, Carlo F', 'GO, Dan P']],
    [['MALE, Ana', 'TOTAL, Ben', 'LAST, Carlo', 'GURO, Dan']],
  ])('%j', (names) => {
    const pupils = names.map((name) => ({ name }));
    expect(read(names.join('\n'))).toEqual({ pupils, leftOut: [], otherColumns: [] });
  });

  it('through blank lines, indents and any line ends', () => {
    expect(pupilsOf('\uFEFF Ana \r\n\r\n\tBen\rCarlo  Sy\n\n')).toEqual(['Ana', 'Ben', 'Carlo Sy']);
  });
});

describe('the same class', () => {
  it.each(
    Object.entries({
      numbers: `1. ${B1}¶2) ${B2}¶3.${G1}¶(4) ${G2}¶5.¶6.`,
      'bare numbers under a title': `7 - Rizal¶1 ${B1}¶2 ${B2}¶3 ${G1}¶4 ${G2}`,
      'one number with no stop': `1. ${B1}¶2) ${B2}¶3 ${G1}¶4. ${G2}`,
      'Korean numbers': `3학년 2반¶1번 ${B1}¶2번 ${B2}¶3번 ${G1}¶4번 ${G2}`,
      'one line': NAMES.join('; '),
      bullets: `• ${B1}¶- ${B2}¶* ${G1}¶• ${G2}`,
      'a late arrival': `Sampaguita¶1. ${B1}¶2. ${B2}¶3. ${G1}¶${G2}¶¶Juana Reyes`,
      LRNs: `136512090001 ${B1}¶136512090002 - ${B2}¶${G1} (136512090003)¶4. 136512090004 ${G2}`,
      titles: `Republic of the Philippines¶Albay National High School¶Grade 7 - Rizal¶S.Y. 2026-2027¶Adviser: Mrs. Sy¶${NAMES.join('¶')}`,
      'a signature': `${NAMES.join('¶')}¶¶JUANA D. REYES¶Class Adviser`,
      'prepared by': `${NAMES.join('¶')}¶Prepared by:¶JUANA D. REYES¶Noted:¶PEDRO SY`,
      'a header of one column': `Name (Last Name, First Name, M.I.)¶${NAMES.join('¶')}`,
      'a header with a comma': `Surname, First name¶${NAMES.join('¶')}`,
      'quoted CSV': `No.,Name,Age¶${NAMES.map((name, at) => `${at + 1},"${name}",12`).join('¶')}`,
      'CSV typed by hand': `No.,Name,Age¶${NAMES.map((name, at) => `${at + 1},${name},12`).join('¶')}`,
      'CSV with no header': NAMES.map((name, at) => `${at + 1},"${name}",Rizal`).join('¶'),
      'a Markdown table': `| # | Learner |¶|---|---|¶${NAMES.map((name, at) => `| ${at + 1} | ${name} |`).join('¶')}`,
      'parts in any order': `First Name;M.I.;Last Name;Guardian¶Ben;M.;CRUZ;Rosa¶Carlo Jr.;;PEÑA;Lito¶Ana;N/A;ABAD;Fe¶Ma. Bea;L.;DELA CRUZ;Jo`,
      'parts under a merged header': `No→NAME→→→→Father¶→Last→First→Middle→Ext.→Last→First¶1→CRUZ→Ben→M.→→CRUZ→Al¶2→PEÑA→Carlo→→Jr.¶3→ABAD→Ana¶4→DELA CRUZ→Ma. Bea→L.`,
      'parts with no header': `1→CRUZ→Ben→M.→12¶2→PEÑA→Carlo→Jr.→13¶3→ABAD→Ana→→12¶4→DELA CRUZ→Ma. Bea→L.→12`,
      'two columns, numbered on': `1→${B1}→3→${G1}¶2→${B2}→4→${G2}`,
      'remarks that read like a signature': `Name,Remarks¶${NAMES.map((name) => `"${name}",Checked by mother`).join('¶')}`,
      'a tab in a cell of CSV': `No,Name,Note¶${NAMES.map((name) => `1,"${name}",a→b`).join('¶')}`,
      'titles that only a gap sets apart': `Sampaguita¶Mathematics¶¶${NAMES.join('¶')}`,
      'only a first name’s header': `First Name→Age¶${NAMES.join('→12¶')}`,
      'two pages': `No→Name¶1→${B1}¶2→${B2}¶Prepared by:→JUANA REYES¶Page 1¶No→Name¶3→${G1}¶4→${G2}`,
    }),
  )('with %s', (_, text) => expect(pupilsOf(sheet(text))).toEqual(NAMES));

  it.each(
    Object.entries({
      headings: `Sampaguita¶MALE¶${B1}¶${B2}¶¶FEMALE¶${G1}¶${G2}`,
      'Filipino headings': `Mga Lalaki:¶1. ${B1}¶2. ${B2}¶Mga Babae:¶1. ${G1}¶2. ${G2}¶Kabuuan: 4¶Inihanda ni:¶Juana Reyes`,
      'counts in and under the headings': `A. Boys (2)¶${B1}¶${B2}¶B. Girls (2)¶${G1}¶${G2}¶Boys: 2¶Girls: 2¶Total: 4`,
      'a list from Word': `BOYS¶1.→${B1}¶2.→${B2}¶GIRLS¶1.→${G1}¶2.→${G2}`,
      'a sex column': `Sex,Student Name¶M,"${B1}"¶Male,"${B2}"¶f,"${G1}"¶Babae,"${G2}"`,
      'a sex column and no header': `${B1}→M¶${B2}→M¶${G1}→F¶${G2}→F`,
      'lines from a PDF': `1 136512090001 ${B1} M¶2 136512090002 ${B2} M¶3 136512090003 ${G1} F¶4 136512090004 ${G2} F`,
      'side by side': `Class list¶MALE→→FEMALE¶1→${B1}→1→${G1}¶2→${B2}→2→${G2}¶3→→3¶Prepared by:¶→Juana Reyes→→Pedro Sy`,
      'side by side with No.': `No.→MALE→No.→FEMALE¶1→${B1}→1→${G1}¶2→${B2}→2→${G2}¶→Total: 2→→Total: 2`,
      'side by side with no numbers': `Boys,Girls¶"${B1}","${G1}"¶"${B2}","${G2}"`,
      'side by side with headers': `BOYS→→→→GIRLS¶No.→Name→LRN→→No.→Name→LRN¶1→${B1}→136512090001→→1→${G1}→136512090003¶2→${B2}→136512090002→→2→${G2}`,
      'side by side under one header': `NAMES¶MALE→FEMALE¶1. ${B1}→1. ${G1}¶2. ${B2}→2. ${G2}`,
      'side by side with spaces': `MALE        FEMALE¶1. ${B1}     1. ${G1}¶2. ${B2}    2. ${G2}`,
      'the school register (SF1)': `School Form 1 (SF 1) School Register¶→School ID→301234→Region V¶→School Name→Albay NHS→→Section→RIZAL
LRN→→"NAME\n(Last Name, First Name, Middle Name)"→→Sex (M/F)→BIRTH DATE→RELIGION→PARENTS→→GUARDIAN¶→→→→→→→Father's Name (Last Name, First Name)→Mother's Maiden Name→Name→Relationship
136512090001→→${B1}→→M→01-02-2014→Christianity→CRUZ, Al→SY, Fe¶136512090002→→${B2}, -→→M→01-02-2014→Islam→PEÑA, Carlo¶2→→<=== TOTAL MALE
136512090003→→${G1}→→F¶136512090004→→${G2}→→F¶2→→<=== TOTAL FEMALE¶4→→<=== COMBINED
List and Code of Indicators under REMARKS column¶Indicator→Code→Required Information→→REGISTERED→BoSY→Prepared by:¶Transferred Out→T/O→Name of Public (P) Private (PR) School→→MALE→2→JUANA REYES`,
      'the attendance report (SF2)': `School Form 2 (SF2) Daily Attendance Report of Learners¶Name of School→Albay NHS
LEARNER'S NAME (Last Name, First Name, Middle Name)→→(1st row for date)→→→Total for the Month→REMARKS¶→→M→T→W→ABSENT
1→${B1}→x¶2→${B2}→→x→→1→Transferred in¶3¶→<=== MALE | TOTAL Per Day ===>→1→1→2¶1→${G1}¶2→${G2}¶→<=== FEMALE | TOTAL Per Day ===>→2¶→Combined TOTAL PER DAY→3
GUIDELINES:→→→1. CODES FOR CHECKING ATTENDANCE¶1. The attendance shall be accomplished daily.¶2. Dates shall be written in the columns.¶3. To compute the following:¶a.→Percentage of Enrolment`,
      'the class record': `Class Record¶→REGION→V→DIVISION→Albay¶FIRST QUARTER→→GRADE & SECTION:→7 Rizal→TEACHER:→Juana Reyes
→LEARNERS' NAMES→→→→WRITTEN WORKS (40%)→→Quarterly Grade¶→→→→→1→Total→PS¶→HIGHEST POSSIBLE SCORE→→→→20→20→100
→MALE¶1→${B1}→→→→18→18→90¶2→${B2}¶3→0¶4→#REF!¶→FEMALE¶1→${G1}¶2→${G2}¶3→0`,
    }),
  )('in groups, with %s', (_, text) => expect(pupilsOf(sheet(text))).toEqual(GROUPED));
});

it('keeps a pupil called Male or Boy under the headings', () => {
  const list = sheet('MALE¶Boy¶Ben¶FEMALE¶Male¶Ana');
  expect(pupilsOf(list)).toEqual(['Boy/m', 'Ben/m', 'Male/f', 'Ana/f']);
  expect(pupilsOf(sheet('1. Ana¶2. Male¶3. Girl'))).toEqual(['Ana', 'Male', 'Girl']);
});

it('keeps numbered boys and girls under the headings', () => {
  const list = sheet('MALE¶Boy 1¶Boy 2¶FEMALE¶Female 1¶Female 2¶Male 2¶Girls 2');
  expect(pupilsOf(list)).toEqual(['Boy 1/m', 'Boy 2/m', 'Female 1/f', 'Female 2/f']);
});

it('parts a single line of names at its commas', () => {
  expect(pupilsOf('Ana, Ben Sy, Carlo, Diwa')).toEqual(['Ana', 'Ben Sy', 'Carlo', 'Diwa']);
  expect(pupilsOf('1,"CRUZ, Ben",M,12')).toEqual(['CRUZ, Ben/m']);
});

it('keeps the longer of two lists side by side', () => {
  const list = sheet('MALE→FEMALE¶Ben→Ana¶→Bea¶→Cora¶→Diwa');
  expect(pupilsOf(list)).toEqual(['Ben/m', 'Ana/f', 'Bea/f', 'Cora/f', 'Diwa/f']);
});

it('says which rows and columns it left out', () => {
  const list = `Grade 7¶No→Name→Guardian¶1→${B1}→Rosa¶2→→Lito¶3¶Total→1¶Prepared by:→Juana`;
  expect(read(sheet(list))).toEqual({
    pupils: [{ name: B1 }],
    leftOut: ['Grade 7', 'No · Name · Guardian', '2 · Lito', 'Total · 1', 'Prepared by: · Juana'],
    otherColumns: ['Guardian'],
  });
});

it('does not join two columns of whole names', () => {
  expect(read(sheet('Ben Cruz→Rosa Cruz¶Ana Abad→Lito Abad'))).toMatchObject({
    pupils: [{ name: 'Ben Cruz' }, { name: 'Ana Abad' }],
    otherColumns: ['Rosa Cruz'],
  });
});

it.each([
  [[undefined, undefined, undefined, undefined]],
  [['male', 'male', 'female', 'female']],
  [['female', 'female', 'female', 'female']],
  [['male', 'female', 'male', 'female']],
  [[undefined, 'female', undefined, 'male']],
])('reads back what it writes, for the groups %j', (groups) => {
  const names = ['Male', 'Grade 7', 'CRUZ, Ana M', 'Name'];
  const pupils = names.map((name, at) => ({ name, group: groups[at] }));
  expect(read(writeList(pupils))).toEqual({ pupils, leftOut: [], otherColumns: [] });
});

describe('a file', () => {
  const open = (bytes) => openList(new Blob([bytes]));
  const tab = (name: string, text: string) => ({
    sheet: name,
    data: text.split('¶').map((row) => row.split('→').map((value) => ({ value }))),
  });

  it('offers the sheets that have names, and chooses a class list', async () => {
    const book = writeXlsx([
      tab('Read me', 'Fill in the next sheet¶Then print it'),
      tab('Rizal', `→LEARNERS' NAMES¶→MALE¶1→${B1}¶→FEMALE¶1→${G1}`),
      tab('Scores', '1→2'),
      tab('Luna', `${B2}¶${G2}`),
    ]);
    const { sheets, chosen } = await open(await book.toBuffer());
    expect(sheets.map(({ name }) => name)).toEqual(['Read me', 'Rizal', 'Luna']);
    expect(chosen.pupils).toEqual([
      { name: B1, group: 'male' },
      { name: G1, group: 'female' },
    ]);
  });

  it('reads ODS, with a header merged over the numbers and the names', async () => {
    const cell = (text: string) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
    const rows = [`${cell('NAME')}<table:covered-table-cell/>`, cell('1') + cell(B2)];
    const table = rows.map((row) => `<table:table-row>${row}</table:table-row>`).join('');
    const ods = zipSync({
      mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': strToU8(`<table:table table:name="Rizal">${table}</table:table>`),
    });
    expect((await open(ods)).chosen).toMatchObject({ name: 'Rizal', pupils: [{ name: B2 }] });
  });

  it.each(['latin1', 'utf8', 'utf16le'])('keeps ñ in %s', async (encoding) => {
    const text = `${encoding === 'utf16le' ? '\uFEFF' : ''}${NAMES.join('\r\n')}`;
    const { chosen } = await open(Buffer.from(text, encoding));
    expect(chosen.pupils.map(({ name }) => name)).toEqual(NAMES);
  });

  it.each([
    ['oldOffice', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['foreign', readFileSync('tests/deck-files/fixtures/word/writer.docx')],
    ['foreign', readFileSync('tests/deck-files/fixtures/word/square.png')],
    ['foreign', readFileSync('tests/deck-files/fixtures/latex.pdf')],
    ['foreign', '{"format":"lihyara-backup"}'],
    ['damaged', readFileSync('tests/deck-files/fixtures/template.xlsx').subarray(0, 900)],
    ['noNames', ''],
    ['tooLarge', 'Ana\n'.repeat(2001)],
  ])('is refused as %s', async (fault, bytes) => expect(await open(bytes)).toEqual({ fault }));
});
