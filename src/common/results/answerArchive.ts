// A batch is stored by column, with each different value once. That makes it a third of the size
// of a list of answers, and several times quicker to parse and check.
import { withArchive, type Archive, type IndexEntry } from '@/common/storage/archive';
import { archiveOld } from '@/common/storage/archiveOld';
import type { Database } from '@/common/storage/databases';
import { pack, unpack, type Format, type Unpacked } from '@/common/storage/format';
import { timeSchema } from '@/domain/days';
import type { DBSchema, IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { answerFormat, answerSchema, type AnswerRecord } from './answerRecord';
import { receiptFormat, useAnswerStore, type AnswerCounts } from './answerStore';

/** Row `n` holds `values[rows[n]]`. */
interface Column<Value> {
  values: Value[];
  rows: number[];
}

function columnOf<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Column<Value>> {
  return v.pipe(
    v.object({ values: v.array(value), rows: v.array(v.number()) }),
    v.check(({ values, rows }) => rows.every((row) => Number.isInteger(row) && row in values)),
  );
}

const fields = answerSchema.entries;

const columnsSchema = v.object({
  id: v.array(v.string()),
  time: v.array(v.number()),
  deckId: columnOf(fields.deckId),
  cardId: columnOf(fields.cardId),
  topic: columnOf(fields.topic),
  difficulty: columnOf(fields.difficulty),
  picked: columnOf(fields.picked),
  verdict: columnOf(fields.verdict),
  // JSON writes a missing value in a list as null.
  player: columnOf(v.nullable(fields.player)),
  timedOut: columnOf(v.nullable(fields.timedOut)),
  hints: columnOf(v.nullable(fields.hints)),
  firstTry: columnOf(v.nullable(fields.firstTry)),
  tally: columnOf(v.nullable(fields.tally)),
} satisfies Record<keyof AnswerRecord, unknown>);

type Columns = v.InferOutput<typeof columnsSchema>;

/** Version 1 has no columns for help. */
function addHelp(old: unknown): unknown {
  const batch = v.parse(v.looseObject({ id: v.array(v.string()) }), old);
  const none = { values: [null], rows: batch.id.map(() => 0) };
  return { ...batch, hints: none, firstTry: none };
}

export const batchFormat: Format<Columns> = {
  name: 'batches',
  version: 2,
  migrations: { 1: addHelp },
  scope: 'player',
  schema: v.pipe(columnsSchema, v.check(isRectangular)),
};

function isRectangular({ id, time, ...others }: Columns): boolean {
  const lists = [time, ...Object.values(others).map(({ rows }) => rows)];
  return lists.every(({ length }) => length === id.length);
}

export function packBatch(answers: readonly AnswerRecord[]): string {
  function column<Field extends keyof AnswerRecord>(field: Field): Column<AnswerRecord[Field]> {
    const cells = answers.map((answer) => answer[field]);
    const values = [...new Set(cells)];
    return { values, rows: cells.map((cell) => values.indexOf(cell)) };
  }

  return pack(batchFormat, {
    id: answers.map(({ id }) => id),
    time: answers.map(({ time }) => time),
    deckId: column('deckId'),
    cardId: column('cardId'),
    topic: column('topic'),
    difficulty: column('difficulty'),
    picked: column('picked'),
    verdict: column('verdict'),
    player: column('player'),
    timedOut: column('timedOut'),
    hints: column('hints'),
    firstTry: column('firstTry'),
    tally: column('tally'),
  });
}

/** An answer with an impossible time is left out, and `isPartial` says so. */
export function unpackBatch(text: string): Unpacked<AnswerRecord[]> & { isPartial?: boolean } {
  const unpacked = unpack(batchFormat, text);
  if ('problem' in unpacked) return unpacked;

  const columns = unpacked.data;
  const answers = columns.id.map((id, row) => ({
    id,
    time: columns.time[row] as number,
    deckId: cell(columns.deckId, row),
    cardId: cell(columns.cardId, row),
    topic: cell(columns.topic, row),
    difficulty: cell(columns.difficulty, row),
    picked: cell(columns.picked, row),
    verdict: cell(columns.verdict, row),
    player: cell(columns.player, row) ?? undefined,
    timedOut: cell(columns.timedOut, row) ?? undefined,
    hints: cell(columns.hints, row) ?? undefined,
    firstTry: cell(columns.firstTry, row) ?? undefined,
    tally: cell(columns.tally, row) ?? undefined,
  }));
  const whole = answers.filter(({ time }) => v.is(timeSchema, time));
  return whole.length < answers.length ? { data: whole, isPartial: true } : { data: answers };
}

/** The schema has checked that every row exists and points at a value. */
function cell<Value>({ values, rows }: Column<Value>, row: number): Value {
  return values[rows[row] as number] as Value;
}

export function oldestFirst(a: AnswerRecord, b: AnswerRecord): number {
  return a.time - b.time;
}

export const answerDatabase: Database = {
  name: 'lihyara-answers',
  stores: ['batches', 'whereabouts', 'setAside'],
};

export const answerArchive: Archive<AnswerRecord, AnswerCounts> = {
  format: answerFormat,
  receiptFormat,
  database: answerDatabase,
  stores: { batches: 'batches', index: 'whereabouts' },
  groupOf: ({ tally }) => tally,
  summarise(answers) {
    const correct = answers.filter(({ verdict }) => verdict === 'correct').length;
    return { tally: answers[0]?.tally, correct, incorrect: answers.length - correct };
  },
  pack: (entries) => packBatch(entries.map(([, answer]) => answer)),
};

interface ArchiveSchema extends DBSchema {
  /** Packed text, by batch ID. */
  batches: { key: string; value: string };
  /** By answer ID. */
  whereabouts: { key: string; value: IndexEntry<AnswerCounts> };
  /** Batches that could not be read, by batch ID. */
  setAside: { key: string; value: string };
}

export type AnswerDatabase = IDBPDatabase<ArchiveSchema>;

export function withAnswerArchive<Result>(
  work: (archive: AnswerDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  return withArchive(answerDatabase, work);
}

export function archiveAfter(answerId: string): Promise<void> {
  return archiveOld(answerArchive, useAnswerStore(), answerId);
}
