// What a cell of a class list says, in the English and Filipino of schools' forms.
import type { Pupil } from '../section';

export type Group = NonNullable<Pupil['group']>;
export type Role = 'name' | 'surname' | 'given' | 'middle' | 'suffix' | 'sex';

const MALE = /\b(?:males?|boys?|la?laki)\b/i;
const FEMALE = /\b(?:females?|girls?|babae)\b/i;
const SEX = '(?:(?:fe)?males?|boys?|girls?|(?:mga )?(?:la?laki|babae))';
const PUPILS = "(?:learner|student|pupil|child)(?:['’]?s['’]?)?";
const HEADING = new RegExp(
  `^(?:(?:[ab]|ii?)[.)] ?)?\\W*(?:(?:names?|list) of )?${SEX}(?: ${PUPILS}|['’]? names?)?[^\\p{L}]*$`,
  'iu',
);

const ROLES: [Role, RegExp][] = [
  ['surname', /^(?:last ?name|sur ?name|family ?name|lname|last|apelyido)s?$/],
  ['given', /^(?:first ?name|given(?: ?name)?|fname|first|unang pangalan)s?$/],
  ['middle', /^(?:middle(?: ?name| initial)?|mname|m ?i|gitnang (?:pangalan|apelyido))s?$/],
  ['suffix', /^(?:(?:name )?(?:ext|extn|extension|suffix)(?: name)?)$/],
  ['sex', /^(?:sex|gender|kasarian|m f)$/],
  ['name', /^(?:full |complete )?names?(?: of (?:the )?(?:learner|student|pupil|child)s?)?$/],
  ['name', /^(?:fullname|(?:buong |mga )?pangalan(?: ng (?:mga )?mag aaral)?|이름|성명)$/],
  ['name', /^(?:name )?(?:last ?name|sur ?name|family name) (?:first|given)\b/],
  ['name', /^(?:(?:fe)?male |boys |girls )names?$/],
];

/** What a header calls its column. "Father's name" and "School name" have no role. */
export function roleOf(cell: string): Role | undefined {
  const label = cell
    .toLowerCase()
    .replace(/\(.*/, '')
    .replace(/[^\p{L}\d'’]+/gu, ' ')
    .trim();
  if (new RegExp(`^${PUPILS}$`).test(label)) return 'name';
  const bare = label.replace(new RegExp(`^${PUPILS} ?(?=\\w{4})`), '');
  return ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** Whether a row is the header over the names. */
export function isHeader({ cells }: { cells: string[] }): boolean {
  const roles = cells.map(roleOf);
  // "Name: | Mrs. Cruz" is a form's field.
  const isField = cells.filter(Boolean).length === 2 && /:$/.test(cells.find(Boolean) ?? '');
  // "Last" alone may be someone's surname.
  const hasPart = cells.some(
    (cell, at) => /name/i.test(cell) && /surname|given/.test(roles[at] ?? ''),
  );
  const hasBoth = roles.includes('surname') && roles.includes('given');
  return hasBoth || ((roles.includes('name') || hasPart) && !isField);
}

/** Whether a row is MALE and FEMALE, over two lists side by side. */
export function isPairOfHeadings({ cells }: { cells: string[] }): boolean {
  const words = cells.filter((cell) => isWordy(cell) && !/^ *(?:no|lrn)\.?$/i.test(cell));
  return words.length === 2 && new Set(words.flatMap((cell) => headingOf(cell) ?? [])).size === 2;
}

/** The one sex that a text mentions. */
export function groupIn(text: string): Group | undefined {
  if (MALE.test(text) === FEMALE.test(text)) return undefined;
  return MALE.test(text) ? 'male' : 'female';
}

/** "MALE", "Girls:" or "B. Babae (23)". */
export function headingOf(cell: string): Group | undefined {
  return HEADING.test(cell) ? groupIn(cell) : undefined;
}

/** A value in a column of sexes. */
export function sexOf(cell = ''): Group | undefined {
  if (/^[mf]$/i.test(cell)) return /m/i.test(cell) ? 'male' : 'female';
  return /^\p{L}+\.?$/u.test(cell) ? headingOf(cell) : undefined;
}

/** Not a number, an LRN, a date, a spreadsheet's error or an address. */
export function isWordy(cell = ''): boolean {
  if (/^#|^n\/a$|^\S+@\S+\.\w+$|^[a-z]{0,3}[-\d]{5,}$|^\d{1,2}[-/ ]\w{3}[-/ ]\d+$/i.test(cell))
    return false;
  return /[\p{L}\p{Emoji_Presentation}]/u.test(cell) && !/^[\d.]+e\+\d+$/i.test(cell);
}

export const isTotal = (text: string): boolean =>
  /^[^\p{L}]*(?:(?:fe)?males?|boys|girls|grand|sub)?[^\p{L}]*(?:total|combined|kabuuan)\b(?!, )/iu.test(
    text,
  );

const SIGNED =
  /^\W*(?:(?:prepared|submitted|checked|noted|approved|attested|reviewed|verified|received)\b[\w &]*(?:by\b|:|$)|certified\b|i (?:hereby )?certify|(?:inihanda|iniwasto|binigyang.pansin|pinagtibay) ni|guidelines\b|list and code|legend ?:|nothing follows|generated (?:on|thru)|summary(?::| for| of))/i;

/** Whether these cells start what is written under a list. A remark beside a name does not. */
export const isFooter = (cells: string[]): boolean => SIGNED.test(cells.find(isWordy) ?? '');

/** What stands under a signatory's name. */
export const isPost = (text: string): boolean =>
  /^\W*(?:(?:class|school|subject|master|head) )?(?:advis[eo]r|teacher|principal|school head|guro|gurong tagapayo|punong.?guro|signature\b.*)(?:[- ][iv\d]+)?\W*$/i.test(
    text,
  );

const TITLE = new RegExp(
  [
    '(?:class|master|official) ?(?:list|record|roster)|list of|talaan|highest possible',
    '(?:high|elementary|central|integrated|primary|secondary) school|school (?:form|year|id|name)',
    'republic of|republika ng|department of|kagawaran|deped|division (?:of|office)|schools division',
    '(?:grade|baitang)[- ]+[IVX]+|(?:grade|baitang|gr\\.?)[- ]*\\d+|(?:section|pangkat|region) \\S+',
    '\\S+ (?:district|semester|academy|nhs)|(?:first|second|third|fourth|\\d\\w\\w) quarter|quarter \\d',
    '(?:s\\.? ?y\\.? ?)?20\\d\\d ?[-–] ?(?:20)?\\d\\d|page \\d+|(?:date|name) of \\w+',
  ]
    .map((words) => `\\b(?:${words})\\b`)
    .join('|'),
  'i',
);

/** A line about the class, such as "Grade 7 – Rizal" or "Adviser: Mrs. Cruz". */
export const isTitle = (text: string): boolean => TITLE.test(text) || /\p{L} ?:/u.test(text);
