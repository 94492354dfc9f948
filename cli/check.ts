import { BRAND_FILE } from '@/domain/brand';
import { exportJson } from '@/domain/decks/exporting/exportDeck';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { describeBrandFile, findBrandFile, readBrandFile } from './brand/readBrandFile';
import { EXIT, UsageError, type Command, type Terminal } from './command';
import { COLUMN_OPTIONS, columnsFrom, encodingFrom } from './deck/flags';
import { readDeckFile } from './deck/readDeckFile';
import { printableJson } from './printable';

const OPTIONS = {
  json: { type: 'boolean' },
  answers: { type: 'string' },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  brand: { type: 'string' },
  ...COLUMN_OPTIONS,
} as const;

const HELP = `Usage: lihyara check FILE [--json] [--answers KEY] [--sheet NAME] [--encoding NAME]
                          [--columns ROLES] [--key STYLE] [--header ROW] [--brand FILE]
       lihyara check --brand FILE

Reads FILE as the app would, and lists each question that is left out, needs a right
answer or needs a look. FILE is a test in DOCX, PDF, Markdown or text; Lihyara JSON or zip;
CSV, TSV, XLSX or ODS; Moodle XML, GIFT or Aiken; a QTI zip; or an Anki or Quizlet export.
Use - for standard input.

  --json           Print the deck on standard output, and the findings on standard error
  --answers KEY    The right choices that the file lacks, such as BACD or "1.B 2.A"
  --sheet NAME     Which of a workbook's sheets to read
  --encoding NAME  What its text is saved as, if letters come out wrong: utf-8, windows-1252,
                   cp949, utf-16le or utf-16be
  --columns ROLES  What a sheet's columns hold, such as ignore,question,choice,choice,key
  --key STYLE      How its key is written: letter, position, positionFromZero or text
  --header ROW     The row with its column names, or 0 for none
  --brand FILE     Check this file of a publisher's name, icon and games. Without it,
                   ${BRAND_FILE} is checked if it is FILE or is beside FILE

Exits with 0 if the file gives at least one card, 1 if it does not or the brand file is bad,
and 2 for wrong arguments.`;

export const check: Command = {
  summary: 'Check a file of questions, or convert it to a deck',
  help: HELP,
  run,
};

async function run(args: string[], terminal: Terminal): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [file, ...others] = positionals;
  if ((file ?? values.brand) === undefined || others.length > 0)
    throw new UsageError('Name one file to check.');
  const print = values.json ? terminal.error : terminal.out;

  const brandPath = values.brand ?? brandFileFor(file);
  if (brandPath !== undefined) print(describeBrandFile(await readBrandFile(brandPath)));
  if (file === undefined || file === brandPath) return EXIT.ok;

  const deck = await readDeckFile(
    file,
    { ...values, columns: columnsFrom(values), encoding: encodingFrom(values.encoding) },
    print,
  );
  if (!deck && file.endsWith('.json'))
    print(`If it is a brand file and no deck, run "lihyara check --brand ${file}".`);
  if (!deck) return EXIT.failed;
  if (values.json) terminal.out(printableJson(exportJson(deck).trimEnd()));
  return EXIT.ok;
}

function brandFileFor(file = '-'): string | undefined {
  if (file === '-') return undefined;
  return basename(file) === BRAND_FILE ? file : findBrandFile(dirname(file));
}
