import { runDatabase } from '@/common/results/roundStore';
import { packRecords, type Archive, type Receipt } from '@/common/storage/archive';
import { useArchivedRecords } from '@/common/storage/archiveOld';
import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import {
  bestOf,
  countSchema,
  earningsOf,
  MOST_GEMS,
  runSchema,
  standingOn,
  totalsOf,
  type MapStanding,
  type MapTotals,
  type RunRecord,
} from '@/domain/words/progress';
import { levelAt, PRICES, type Item } from '@/domain/words/rewards';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

export const runFormat: Format<RunRecord> = {
  name: 'words-run',
  version: 1,
  scope: 'player',
  schema: runSchema,
};

export const runReceiptFormat: Format<Receipt<MapTotals>> = {
  name: 'archived-runs',
  version: 1,
  scope: 'player',
  schema: v.object({
    mapId: v.string(),
    coins: countSchema,
    exp: countSchema,
    gems: v.pipe(countSchema, v.maxValue(MOST_GEMS)),
    bestMs: v.optional(countSchema),
    moving: v.array(v.string()),
  }),
};

export const runArchive: Archive<RunRecord, MapTotals> = {
  format: runFormat,
  receiptFormat: runReceiptFormat,
  database: runDatabase,
  stores: { batches: 'runBatches', index: 'runWhereabouts' },
  groupOf: ({ mapId }) => mapId,
  summarise: (runs) => totalsOf(runs[0]?.mapId ?? '', runs),
  pack: (entries) => packRecords(runFormat, entries),
};

/** Keyed by the item. It keeps the price that was paid, so that prices are free to change. */
export const purchaseFormat: Format<{ price: number }> = {
  name: 'words-purchase',
  version: 1,
  scope: 'player',
  schema: v.object({ price: countSchema }),
};

/** The record of runs and purchases, and everything that follows from it. */
export const useProgressStore = defineStore('wordProgress', () => {
  const runs = useArchivedRecords(runArchive);
  const purchases = useStoredRecords(purchaseFormat);

  /** Old runs count through the receipts of their batches, and the rest count themselves. */
  const archived = computed(() => [...runs.receipts.byId.values()]);
  const recent = computed(() => {
    const counted = new Set(archived.value.flatMap(({ moving }) => moving));
    return [...runs.recent.byId.values()].filter(({ id }) => !counted.has(id));
  });
  const earned = computed(() => earningsOf([...archived.value, ...recent.value]));
  const coins = computed(() => {
    const spent = [...purchases.byId.values()].reduce((sum, { price }) => sum + price, 0);
    return Math.max(0, earned.value.coins - spent);
  });
  const exp = computed(() => earned.value.exp);
  const level = computed(() => levelAt(exp.value));

  /** Called at every answer, so that a run which is cut short keeps what it has earned. */
  function record(run: RunRecord): void {
    runs.record(run.id, run);
  }

  function standing(mapId: string, exceptRunId?: string): MapStanding {
    const counted = recent.value.filter(({ id }) => id !== exceptRunId);
    const earlier = archived.value.filter((batch) => batch.mapId === mapId);
    return bestOf([...earlier, standingOn(mapId, counted)]);
  }

  function owns(item: Item): boolean {
    return purchases.byId.has(item);
  }

  /** Gives whether the player has the item now. */
  function buy(item: Item): boolean {
    if (!owns(item) && coins.value >= PRICES[item]) purchases.save(item, { price: PRICES[item] });
    return owns(item);
  }

  return { recent, coins, exp, level, record, standing, owns, buy };
});
