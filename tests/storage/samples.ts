import { readFileSync } from 'node:fs';

/** The text of each stored value, by its place (localStorage, or an object store) and its key. */
export type Stored = Record<string, Record<string, string>>;

function mapValues(record: object, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const sample = (name: string) => readFileSync(`tests/storage/${name}`, 'utf8');

/** A device with a value of every format. Released samples are added to, and never changed. */
export const DEVICE: Stored = mapValues(
  { ...JSON.parse(sample('device.v1.json')), lessons: {} },
  (entries) => mapValues(entries, asText),
);
export const EMPTY: Stored = mapValues(DEVICE, () => ({}));
/** That device's backup. */
export const BACKUP = sample('backup.v1.json');

/** Every database, with its object stores. */
export const DATABASES: Record<string, string[]> = JSON.parse(sample('databases.json'));

export const toSnapshot = (stored: Stored) =>
  mapValues(stored, (it) => new Map(Object.entries(it)));
export const fromSnapshot = (snapshot): Stored => mapValues(snapshot, Object.fromEntries);

export function withValue(stored: Stored, place: string, key: string, text: string): Stored {
  return { ...stored, [place]: { ...stored[place], [key]: text } };
}

export function withoutKeys(stored: Stored, pattern: RegExp): Stored {
  const kept = Object.entries(stored.local).filter(([key]) => !pattern.test(key));
  return { ...stored, local: Object.fromEntries(kept) };
}

/** What a backup leaves out. */
export const DEVICE_BOUND = /^(host-pin|camera|words-job)/;
