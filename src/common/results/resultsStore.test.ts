import 'fake-indexeddb/auto';
import { BATCH_SIZE } from '@/common/storage/archive';
import { deviceArea, RECENT_RECORDS } from '@/common/storage/area';
import { useStorageStore } from '@/common/storage/storageStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { IDBFactory } from 'fake-indexeddb';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { nextTick } from 'vue';
import { answer } from '../../../tests/progress/samples';
import { archiveAfter, packBatch, withAnswerArchive } from './answerArchive';
import { eraseAnswers } from './eraseAnswers';
import { loadAnswers } from './loadAnswers';
import { useResultsStore } from './resultsStore';

const DUE = RECENT_RECORDS + BATCH_SIZE;
const TIMED_OUT = { verdict: 'incorrect', picked: null, timedOut: true };
const answers = Array.from({ length: DUE }, (_, index) =>
  answer(index % 3 ? { player: `Pupil ${index % 7}` } : TIMED_OUT),
);
const TOTALS = { correct: (2 * DUE) / 3, incorrect: DUE / 3 };

const recentKeys = () => deviceArea.keys().filter((key) => key.startsWith('answer:'));
const problems = () => [...useStorageStore().problems];
const firstBatchId = async (archive) => (await archive.getAllKeys('batches'))[0];

function reload() {
  setActivePinia(createPinia());
  return useResultsStore();
}

/** A device on which a batch is due to move. */
function storeAnswers() {
  for (const data of answers)
    deviceArea.set(`answer:${data.id}`, JSON.stringify({ version: 1, data }));
  return reload();
}

async function recordAndArchive(results, given) {
  results.record(given);
  await vi.dynamicImportSettled();
  await archiveAfter(given.id);
}

async function expectWholeRecord() {
  expect(reload().totals).toEqual(TOTALS);
  expect(await loadAnswers()).toEqual(answers);
}

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
});

it('restarts the totals on a reset, keeps the record, and undoes on either side of it', async () => {
  const results = reload();
  const [before, undone, after] = [answer(), answer(), answer({ verdict: 'incorrect' })];
  results.record(before);
  results.record(undone);
  results.reset();
  results.record(after);
  results.remove(undone.id);

  expect(reload().totals).toEqual({ correct: 0, incorrect: 1 });
  expect(await loadAnswers()).toMatchObject([before, after]);
});

it('offers the counts back after a reset, until the next answer', async () => {
  const results = reload();
  const undo = useUndoStore();
  results.record(answer());
  results.reset();
  await nextTick();
  expect(undo.current.text).toContain('1 correct, 0 incorrect');
  await undo.accept();
  expect(results.totals).toEqual({ correct: 1, incorrect: 0 });

  results.reset();
  results.record(answer());
  await nextTick();
  expect(undo.current).toBeUndefined();
});

it('sets aside an answer with an impossible time, and keeps the rest', async () => {
  const sound = answer();
  for (const data of [sound, answer({ time: 1e18 })]) {
    deviceArea.set(`answer:${data.id}`, JSON.stringify({ version: 1, data }));
  }
  reload();
  expect(await loadAnswers()).toEqual([sound]);
  expect(problems()).toEqual(['damaged']);
});

describe('the archive', () => {
  it('takes the oldest answers, and leaves the totals exact without it', async () => {
    storeAnswers().remove(answers.at(-1).id);
    await recordAndArchive(useResultsStore(), answers.at(-1));

    expect(recentKeys()).toHaveLength(RECENT_RECORDS);
    expect(useResultsStore().find(answers[BATCH_SIZE].id)).toBeDefined();
    await expectWholeRecord();
    vi.stubGlobal('indexedDB', undefined);
    expect(reload().totals).toEqual(TOTALS);
  });

  it('is whole after a batch has moved', async () => {
    storeAnswers();
    await archiveAfter(answers.at(-1).id);
    expect(recentKeys()).toHaveLength(RECENT_RECORDS);
    await expectWholeRecord();
  });

  it('does not bring back what a reset left behind', async () => {
    const results = storeAnswers();
    results.reset();
    await recordAndArchive(results, answer());
    expect(reload().totals).toEqual({ correct: 1, incorrect: 0 });
    expect(await loadAnswers()).toHaveLength(DUE + 1);
  });

  it('does not count an archived ID again', async () => {
    const results = storeAnswers();
    await archiveAfter('');
    await recordAndArchive(results, { ...answers[0], verdict: 'correct', time: Date.now() });
    await expectWholeRecord();
  });

  it.each([0, 1, 100, BATCH_SIZE + 1])('survives a page killed after %i writes', async (most) => {
    storeAnswers();
    let writes = 0;
    for (const method of ['set', 'remove']) {
      const write = deviceArea[method];
      vi.spyOn(deviceArea, method).mockImplementation(
        (...args) => writes++ < most && write(...args),
      );
    }
    await archiveAfter('');
    vi.restoreAllMocks();

    await expectWholeRecord();
    await archiveAfter('');
    await expectWholeRecord();
  });

  it('is not doubled by a tab that has not yet seen the move', async () => {
    const staleTab = createPinia();
    storeAnswers();
    useResultsStore(staleTab);
    reload();
    await archiveAfter('');
    setActivePinia(staleTab);
    await archiveAfter('');

    await expectWholeRecord();
    expect(await withAnswerArchive((archive) => archive.count('batches'))).toBe(1);
  });

  it('leaves answers in place when there is no room for a receipt', async () => {
    storeAnswers();
    vi.spyOn(deviceArea, 'set').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await archiveAfter('');
    expect(problems()).toEqual(['full']);
    await expectWholeRecord();
  });

  it('leaves answers in place when IndexedDB is blocked', async () => {
    vi.stubGlobal('indexedDB', undefined);
    storeAnswers();
    await archiveAfter('');
    expect(recentKeys()).toHaveLength(DUE);
    await expectWholeRecord();
  });

  it.each([
    ['damaged', '{"version":1,"da', 'setAside'],
    ['damaged', packBatch([answer()]).replace('"rows":[0]', '"rows":[1]'), 'setAside'],
    ['newer', '{"version":99}', 'batches'],
  ])('spares a %s batch, and says so', async (problem, text, keptIn) => {
    storeAnswers();
    await archiveAfter('');
    await withAnswerArchive(async (archive) =>
      archive.put('batches', text, await firstBatchId(archive)),
    );

    expect(await loadAnswers()).toEqual(answers.slice(BATCH_SIZE));
    expect(problems()).toEqual([problem]);
    expect(await withAnswerArchive((archive) => archive.getAll(keptIn))).toEqual([text]);
  });

  it('loses only the answer whose time is impossible, and says so once', async () => {
    storeAnswers();
    await archiveAfter('');
    const batch = packBatch([{ ...answers[0], time: 1e18 }, ...answers.slice(1, BATCH_SIZE)]);
    await withAnswerArchive(async (archive) =>
      archive.put('batches', batch, await firstBatchId(archive)),
    );

    for (const expected of [['damaged'], []]) {
      reload();
      expect(await loadAnswers()).toEqual(answers.slice(1));
      expect(problems()).toEqual(expected);
    }
  });

  it('is erased with the rest', async () => {
    storeAnswers();
    await archiveAfter('');
    expect(await eraseAnswers()).toBe(true);
    expect(deviceArea.keys()).toEqual([]);
    expect(await withAnswerArchive((archive) => archive.count('batches'))).toBe(0);
  });

  it('comes back when the erasing is undone, beside what was answered since', async () => {
    const results = storeAnswers();
    await archiveAfter('');
    let putBack;
    await eraseAnswers((given) => (putBack = given));
    const since = answer();
    results.record(since);

    expect(await putBack()).toBe(true);
    expect(reload().totals).toEqual({ ...TOTALS, correct: TOTALS.correct + 1 });
    expect(await loadAnswers()).toEqual([...answers, since]);
  });

  it('is out of reach under the kiosk lock', async () => {
    const results = storeAnswers();
    await archiveAfter('');
    const open = vi.spyOn(indexedDB, 'open');
    useStorageStore().openVisitScope();
    const visit = answers.map(() => answer());
    visit.forEach(results.record);
    await recordAndArchive(results, visit[0]);

    expect(await loadAnswers()).toEqual(visit);
    expect(await eraseAnswers()).toBe(false);
    expect(open).not.toHaveBeenCalled();
    await expectWholeRecord();
  });
});
