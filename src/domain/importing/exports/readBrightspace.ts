import { joinFields, plainField, type Field } from '../markup/field';
import type { SourceRow } from '../sheets/columns';
import { htmlToText } from '../text/html';
import { splitRows } from '../text/split';
import type { Entry, Outcome, Reading } from '../types';
import { outcomeOf, unsupported, type Option, type Unsupported } from './graded';
import { numberIn } from './typedKeys';

// Brightspace's CSV gives each question several rows, and the first cell says what a row holds.

const UNSUPPORTED = new Map<string, Unsupported>([
  ['WR', 'essay'],
  ['LA', 'essay'],
  ['M', 'matching'],
  ['O', 'ordering'],
]);
const KNOWN = ['MC', 'MS', 'TF', 'SA'];
/** What makes a regular expression more than its own text. */
const PATTERN = /[\\^$|?*+([{]/;

export function readBrightspace(text: string, delimiter: string): Reading {
  const questions: SourceRow[][] = [];
  for (const row of splitRows(text, delimiter)) {
    if (nameOf(row) === 'newquestion') questions.push([]);
    if (!nameOf(row).startsWith('//')) questions.at(-1)?.push(row);
  }
  return { format: 'brightspace', entries: questions.map(entryOf) };
}

function nameOf({ cells: [name = ''] }: SourceRow): string {
  return name.trim().toLowerCase();
}

function entryOf(rows: SourceRow[]): Entry {
  const [stem] = cellsOf(rows, 'questiontext');
  const others = rows.filter((row) => nameOf(row) !== 'questiontext');
  return {
    place: { unit: 'row', number: rows[0]?.number ?? 1 },
    source: [stem, ...others.map(({ cells }) => cells.join(' | '))].filter(Boolean).join('\n'),
    ...questionOf(rows),
  };
}

/** What follows the name, in the first row of that name. */
function cellsOf(rows: SourceRow[], name: string): string[] {
  return rows.find((row) => nameOf(row) === name)?.cells.slice(1) ?? [];
}

function questionOf(rows: SourceRow[]): Outcome {
  const type = cellsOf(rows, 'newquestion')[0]?.trim().toUpperCase() ?? '';
  if (!KNOWN.includes(type)) return unsupported(UNSUPPORTED.get(type) ?? 'other');

  const imageRes = cellsOf(rows, 'image')[0]?.trim();
  const picture = { ...plainField(''), pictures: imageRes ? [{ imageRes }] : [] };
  return outcomeOf({
    kind: type === 'SA' ? 'typed' : 'choice',
    stem: joinFields([fieldOf(cellsOf(rows, 'questiontext')), picture]),
    options: rows.flatMap((row) => optionOf(row) ?? []),
    solution: fieldOf(cellsOf(rows, 'feedback')),
    title: cellsOf(rows, 'title')[0]?.trim(),
  });
}

function optionOf(row: SourceRow): Option | undefined {
  const [, weight, ...cells] = row.cells;
  const credit = numberIn(weight) || 0;
  switch (nameOf(row)) {
    case 'option':
      return { field: fieldOf(cells), credit, feedback: fieldOf(cells.slice(2)) };
    case 'true':
      return { field: plainField('True'), credit, feedback: fieldOf(cells) };
    case 'false':
      return { field: plainField('False'), credit, feedback: fieldOf(cells) };
    case 'answer': {
      const [answer = '', flag = ''] = cells;
      const isPattern = /regexp/i.test(flag) && PATTERN.test(answer);
      return isPattern ? undefined : { field: plainField(answer), credit };
    }
    default:
      return undefined;
  }
}

/** The cell after a text says whether it is HTML. */
function fieldOf([text = '', flag = '']: string[]): Field {
  return /^\s*html\s*$/i.test(flag) ? htmlToText(text) : plainField(text);
}
