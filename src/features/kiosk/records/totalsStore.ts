import { useLockStore } from '@/common/host/lockStore';
import { useResultsStore, type Totals } from '@/common/results/resultsStore';
import { createId } from '@/common/storage/createId';
import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import type { Verdict } from '@/domain/cards/attempt';
import { dayOf, startOf, timeSchema } from '@/domain/days';
import { groupBy } from '@/domain/groupBy';
import { kindOfFreshId } from '@/domain/skills/ids';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, watch } from 'vue';

/** A school term and a bit. Older days are dropped, so the totals cannot fill the storage. */
export const DAYS_KEPT = 120;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const partSchema = v.object({
  visits: count,
  cards: v.array(v.object({ cardId: v.string(), correct: count, incorrect: count })),
});

export type Part = v.InferOutput<typeof partSchema>;
type CardTotals = Part['cards'][number];

/**
 * Keyed `<day>:<part>`, with a new part each time the kiosk is started. No backup is made under the
 * lock, so a part is complete before it can travel, and a merge has only to add those that it lacks.
 */
export const dayFormat: Format<Part> = {
  name: 'kiosk-day',
  version: 2,
  // Version 1 is a day's only part, keyed `<day>`.
  migrations: { 1: (part) => part },
  scope: 'device',
  schema: partSchema,
};

const dayOfKey = (key: string): string => key.replace(/:.*/s, '');

export function sum(counts: readonly Totals[]): Totals {
  return {
    correct: counts.reduce((total, { correct }) => total + correct, 0),
    incorrect: counts.reduce((total, { incorrect }) => total + incorrect, 0),
  };
}

function mergeByCard(cards: readonly CardTotals[]): CardTotals[] {
  const groups = [...groupBy(cards, ({ cardId }) => cardId)];
  return groups.map(([cardId, counts]) => ({ cardId, ...sum(counts) }));
}

/** Counts by day and card. They hold no times and no order, so no visit can be picked out. */
export const useKioskTotalsStore = defineStore('kioskTotals', () => {
  const parts = useStoredRecords(dayFormat);
  const lock = useLockStore();
  const results = useResultsStore();
  let partId = createId();

  /** The keys of each day's parts, the newest day first. */
  const days = computed(() =>
    [...groupBy(parts.byId.keys(), dayOfKey)]
      .filter(([day]) => v.is(timeSchema, startOf(day).getTime()))
      .sort(([a], [b]) => b.localeCompare(a)),
  );

  const byDay = computed(() =>
    days.value.map(([day, keys]) => {
      const counted = keys.flatMap((key) => parts.byId.get(key) ?? []);
      const visits = counted.reduce((total, part) => total + part.visits, 0);
      return { day, visits, ...sum(counted.flatMap(({ cards }) => cards)) };
    }),
  );

  const byCard = computed(() => {
    const cards = [...parts.byId.values()].flatMap((part) => part.cards);
    return mergeByCard(cards).sort((a, b) => b.incorrect - a.incorrect);
  });

  function changeDay(time: number, change: (part: Part) => Part): void {
    const key = `${dayOf(time)}:${partId}`;
    parts.save(key, change(parts.byId.get(key) ?? { visits: 0, cards: [] }));
    for (const old of days.value.slice(DAYS_KEPT).flatMap(([, keys]) => keys)) parts.remove(old);
  }

  function countVisit(): void {
    changeDay(Date.now(), (part) => ({ ...part, visits: part.visits + 1 }));
  }

  function addToCard(time: number, cardId: string, verdict: Verdict, amount: 1 | -1): void {
    // Each fresh problem has an ID of its own, which would make a row for every answer.
    const answer = {
      cardId: kindOfFreshId(cardId) ?? cardId,
      correct: 0,
      incorrect: 0,
      [verdict]: amount,
    };
    changeDay(time, (part) => {
      const cards = mergeByCard([...part.cards, answer])
        .filter(({ correct, incorrect }) => correct + incorrect > 0)
        .sort((a, b) => a.cardId.localeCompare(b.cardId));
      return cards.some((card) => card[verdict] < 0) ? part : { ...part, cards };
    });
  }

  function countAnswer(cardId: string, verdict: Verdict): void {
    addToCard(Date.now(), cardId, verdict, 1);
  }

  // Under the lock every answer within reach was counted, so one that is undone is taken off again.
  results.$onAction(({ name, args }) => {
    const undone = name === 'remove' && lock.isLocked && results.find(args[0]);
    if (undone) addToCard(undone.time, undone.cardId, undone.verdict, -1);
  });

  watch(
    () => lock.isLocked,
    () => (partId = createId()),
    { flush: 'sync' },
  );

  return { byDay, byCard, countVisit, countAnswer };
});
