// The backup file. It is a public format: see docs/guides/backup.md.
import { entriesAt, type Backup, type TextEntry } from '@/domain/backup/snapshot';
import { fingerprintText, toHex } from '@/domain/bytes/fingerprint';
import { timeSchema } from '@/domain/days';
import { parseJson } from '@/domain/parseJson';
import * as v from 'valibot';
import { snapshotWith, type Catalog } from './catalog';

const FORMAT = 'lihyara-backup';
/** Version 1 has no `lessons`, and its readers would call a file that has them damaged. */
const VERSION = 2;

export const MOST_MEGABYTES = 200;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
/** Enough of a file's start to find the format's name, however the file was indented. */
const HEAD_BYTES = 1000;

export type FileFault = 'foreign' | 'damaged' | 'newer' | 'oversized' | 'unreadable';
type Reading = { backup: Backup } | { fault: FileFault };

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const entriesSchema = v.array(v.strictTuple([v.string(), v.string()]));

const fileSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  madeAt: v.pipe(
    v.string(),
    v.transform(Date.parse),
    timeSchema,
    v.transform((time) => new Date(time)),
  ),
  check: v.string(),
  stored: v.record(v.string(), entriesSchema),
});

/** By place. A file lacks the places that were added after it was made. */
type Stored = Record<string, TextEntry[]>;

/** Of the entries and not the file's bytes, so a file that an editor has saved again still opens. */
function checkOf({ places }: Catalog, stored: Stored): string {
  const entries = places.map((place) => stored[place]).filter(Boolean);
  return toHex(fingerprintText(JSON.stringify(entries)));
}

export function writeBackup(catalog: Catalog, { madeAt, snapshot }: Backup): string {
  const portable = catalog.portablePart(snapshot);
  const stored = Object.fromEntries(
    catalog.places.map((place) => [place, [...entriesAt(portable, place)]]),
  );
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    madeAt,
    check: checkOf(catalog, stored),
    stored,
  });
}

export function readBackup(catalog: Catalog, text: string): Reading {
  const json = parseJson(text);
  if (!v.is(envelopeSchema, json)) return { fault: namesFormat(text) ? 'damaged' : 'foreign' };
  if (json.version > VERSION) return { fault: 'newer' };

  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) return { fault: 'damaged' };
  const { madeAt, check, stored } = parsed.output;
  if (check !== checkOf(catalog, stored) || !isStorable(catalog, stored))
    return { fault: 'damaged' };

  const snapshot = catalog.portablePart(snapshotWith(catalog.places, (place) => stored[place]));
  return { backup: { madeAt, snapshot } };
}

export async function openBackup(catalog: Catalog, file: Blob): Promise<Reading> {
  try {
    if (file.size <= MOST_BYTES) return readBackup(catalog, await file.text());
    const head = await file.slice(0, HEAD_BYTES).text();
    return { fault: namesFormat(head) ? 'oversized' : 'foreign' };
  } catch {
    return { fault: 'unreadable' };
  }
}

function namesFormat(text: string): boolean {
  return text.slice(0, HEAD_BYTES).includes(`"${FORMAT}"`);
}

function isStorable(catalog: Catalog, stored: Stored): boolean {
  try {
    for (const [place, entries] of Object.entries(stored)) {
      if (!catalog.places.includes(place)) return false;
      const codec = catalog.codecOf(place);
      for (const [key, text] of entries) codec.toText(codec.key(key), codec.value(text));
    }
    return true;
  } catch {
    return false;
  }
}
