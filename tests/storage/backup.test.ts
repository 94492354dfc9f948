// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { answerFormat } from '@/common/results/answerRecord';
import { answersIn } from '@/common/results/mergeAnswers';
import { deviceArea } from '@/common/storage/area';
import { pack } from '@/common/storage/format';
import { openBackup, readBackup, writeBackup } from '@/features/settings/backup/data/backupFile';
import { commit, eraseEverything, takeSnapshot } from '@/features/settings/backup/data/commit';
import { readCopy } from '@/features/settings/backup/data/journal';
import { planRestore } from '@/features/settings/backup/data/planRestore';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { answer } from '../progress/samples';
import { catalog } from './catalog';
import {
  BACKUP,
  DEVICE,
  DEVICE_BOUND,
  EMPTY,
  fromSnapshot,
  toSnapshot,
  withoutKeys,
  withValue,
} from './samples';

const PORTABLE = withoutKeys(DEVICE, DEVICE_BOUND);
const packed = (data) => JSON.stringify({ version: 1, data });
const dataAt = (stored, key) => JSON.parse(stored.local[key]).data;

function restored(device, backup, choice = {}) {
  const plan = { mode: 'merge', ...choice };
  return fromSnapshot(planRestore(catalog, toSnapshot(device), toSnapshot(backup), plan));
}

describe('a backup file', () => {
  it('of version 1 still opens whole', () => {
    expect(fromSnapshot(readBackup(catalog, BACKUP).backup.snapshot)).toEqual(PORTABLE);
  });

  it('opens after an editor has saved it again', async () => {
    const indented = JSON.stringify(JSON.parse(BACKUP), null, 2).replaceAll('\n', '\r\n');
    const { backup } = await openBackup(catalog, new Blob([indented]));
    expect(fromSnapshot(backup.snapshot)).toEqual(PORTABLE);
  });

  it('holds neither the PIN nor the kiosk’s lock', () => {
    const lock = packed({ ...dataAt(DEVICE, 'kiosk'), isLocked: true });
    const snapshot = toSnapshot(withValue(DEVICE, 'local', 'kiosk', lock));
    const text = writeBackup(catalog, { madeAt: new Date(), snapshot });
    expect(text).not.toContain('host-pin');
    expect(fromSnapshot(readBackup(catalog, text).backup.snapshot)).toEqual(PORTABLE);
  });

  it.each([
    ['foreign', '{"cards":[]}'],
    ['foreign', ''],
    ['damaged', BACKUP.slice(0, -100)],
    ['damaged', BACKUP.replace('Shapes', 'Shades')],
    ['damaged', JSON.stringify({ ...JSON.parse(BACKUP), madeAt: '+275760-01-01T00:00:00Z' })],
    ['newer', JSON.stringify({ ...JSON.parse(BACKUP), version: 3 })],
  ])('is refused as %s', (fault, text) => expect(readBackup(catalog, text)).toEqual({ fault }));
});

describe('a merge', () => {
  it('into the device that made the backup changes nothing', () => {
    expect(restored(DEVICE, PORTABLE)).toEqual(DEVICE);
  });

  it('adds each answer once, however often it is made', () => {
    const many = Array.from({ length: 1200 }, () => answer());
    const local = Object.fromEntries(many.map((it) => [`answer:${it.id}`, pack(answerFormat, it)]));
    const once = restored(DEVICE, { ...EMPTY, local });

    expect(answersIn(toSnapshot(once)).size).toBe(1204);
    expect(restored(once, { ...EMPTY, local })).toEqual(once);
  });

  it('keeps both versions of a deck, each with its pictures', () => {
    const edited = withValue(DEVICE, 'decks', 'd1', DEVICE.decks.d1.replace('round', 'curved'));
    const merged = restored(edited, PORTABLE);
    const decks = Object.values(merged.decks).map((text) => JSON.parse(text).data);

    expect(decks.map(({ name }) => name)).toEqual(['Shapes', 'Shapes (from backup)']);
    expect(Object.keys(merged.pictures)).toEqual(decks.map(({ id }) => `["${id}","dot.png"]`));
    expect(restored(merged, PORTABLE)).toEqual(merged);
  });

  it('keeps the device’s settings, and can fill in the rest', () => {
    const device = withValue(EMPTY, 'local', 'settings', packed({ theme: 'light' }));
    const settings = dataAt(restored(device, PORTABLE), 'settings');
    expect(settings).toMatchObject({ theme: 'light', textSize: 125 });
  });

  it('keeps the learner key that was chosen', () => {
    const device = withValue(EMPTY, 'local', 'words-key', packed({ identity: 'own' }));
    const keyFrom = (learnerKey) =>
      restored(device, PORTABLE, { answers: { learnerKey } }).local['words-key'];
    expect(keyFrom('device')).toBe(device.local['words-key']);
    expect(keyFrom('backup')).toBe(DEVICE.local['words-key']);
  });

  it.each([
    ['local', 'kachuful-game'],
    ['decks', 'd1'],
  ])('mends what is torn in %s, at %s', (place, key) => {
    const merged = restored(withValue(DEVICE, place, key, '{"version":1,"da'), PORTABLE);
    expect(JSON.parse(merged[place][key])).toEqual(JSON.parse(DEVICE[place][key]));
  });

  // They come back in today's version.
  it.each([
    ['local', 'answer:a1'],
    ['batches', 'b1'],
  ])('mends the answers that are torn in %s, at %s', (place, key) => {
    const merged = restored(withValue(DEVICE, place, key, '{"version":1,"da'), PORTABLE);
    expect(JSON.parse(merged[place][key]).version).toBe(2);
    expect(answersIn(toSnapshot(merged))).toEqual(answersIn(toSnapshot(DEVICE)));
  });
});

it('a replacement leaves only the backup, and what belongs to the device', () => {
  const device = withValue(DEVICE, 'local', 'answer:later', pack(answerFormat, answer()));
  expect(restored(device, PORTABLE, { mode: 'replace' })).toEqual(DEVICE);
});

describe('a restore', () => {
  const BEFORE = {
    ...EMPTY,
    local: { settings: packed({ theme: 'light' }), 'words-run:own': packed({}) },
    decks: { own: packed({ name: 'Mine' }) },
  };
  const become = (stored) => commit(catalog, () => toSnapshot(stored));
  const held = async () => fromSnapshot(await takeSnapshot(catalog));

  beforeEach(async () => {
    await eraseEverything(catalog);
    await become(BEFORE);
  });

  it('leaves a copy of what it found, which a failed restore spares and erasing does not', async () => {
    await become(DEVICE);
    vi.spyOn(deviceArea, 'remove').mockImplementationOnce(() => {
      throw new DOMException('', 'SecurityError');
    });
    await expect(become(EMPTY)).rejects.toThrow();
    expect(fromSnapshot((await readCopy()).snapshot)).toEqual(BEFORE);

    await eraseEverything(catalog);
    expect(await readCopy()).toBeUndefined();
  });

  it.each([
    ['localStorage', deviceArea, 'set'],
    ['a database', IDBObjectStore.prototype, 'put'],
  ])('changes nothing, whichever write to %s fails', async (_, owner, method) => {
    const write = owner[method];
    let writesLeft = 0;
    vi.spyOn(owner, method).mockImplementation(function (...args) {
      if (writesLeft-- === 0) throw new DOMException('Full', 'QuotaExceededError');
      return write.apply(this, args);
    });

    let failures = 0;
    for (; ; failures++) {
      writesLeft = failures;
      const error = await become(DEVICE).catch((thrown) => thrown);
      writesLeft = Infinity;
      if (!error) break;
      expect([error.name, await held()]).toEqual(['QuotaExceededError', BEFORE]);
    }
    expect(failures).toBeGreaterThan(8);
    expect(await held()).toEqual(DEVICE);
  });
});
