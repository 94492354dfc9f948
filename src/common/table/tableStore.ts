import type { Format } from '@/common/storage/format';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { timeSchema } from '@/domain/days';
import {
  seatOfTurn,
  tableGameSchema,
  withTurn,
  type TableGame,
  type Turn,
} from '@/domain/table/game';
import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed } from 'vue';

/** After this long without a turn, whoever picks the device up is probably not the table. */
export const LONGEST_BREAK_MINUTES = 30;
const BREAK_CHECK_MS = 5000;

export function isLongAgo(time: number): boolean {
  return Math.abs(Date.now() - time) > LONGEST_BREAK_MINUTES * 60_000;
}

/** Version 2 adds games with no board, in fields that a version 1 game does without. */
export const tableFormat: Format<TableGame> = {
  name: 'table',
  version: 2,
  scope: 'player',
  schema: tableGameSchema,
};

/** Stored while the players are at the table. A game without one is paused. */
export const sittingFormat: Format<{ gameId: string; playedAt: number }> = {
  name: 'table-sitting',
  version: 1,
  scope: 'player',
  schema: v.object({ gameId: v.string(), playedAt: timeSchema }),
};

const WEEK_SECONDS = 7 * 24 * 3600;
const secondsSchema = v.pipe(v.number(), v.minValue(-WEEK_SECONDS), v.maxValue(WEEK_SECONDS));

const clockSchema = v.object({
  turn: v.string(),
  /** What the turn's first card allowed. `secondsLeft` is what remains of that. */
  allowed: v.optional(secondsSchema),
  secondsLeft: secondsSchema,
  isPaused: v.boolean(),
});

/** Version 1 had a clock for each card, whose ID followed the game's and the turn's number. */
function dropCard(old: unknown): unknown {
  const clock = v.parse(clockSchema, old);
  return { ...clock, turn: clock.turn.split(' ').slice(0, 2).join(' ') };
}

/** The clock of the turn being played, whichever cards are opened in it. */
export const clockFormat: Format<v.InferOutput<typeof clockSchema>> = {
  name: 'table-clock',
  version: 2,
  migrations: { 1: dropCard },
  scope: 'player',
  schema: clockSchema,
};

/** The table's game, if one has been set up. It takes answers only while it is `running`. */
export const useTableStore = defineStore('table', () => {
  const { current: game, save } = useStoredValue(tableFormat);
  const sitting = useStoredValue(sittingFormat);
  const clock = useStoredValue(clockFormat);

  const unfinished = computed(() => (game.value?.isFinished ? undefined : game.value));
  const running = computed(() =>
    unfinished.value?.id === sitting.current.value?.gameId ? unfinished.value : undefined,
  );
  const playedAt = computed(() => sitting.current.value?.playedAt);
  /** Whose turn it is, or will be when the game is resumed. */
  const player = computed(
    () => unfinished.value && seatOfTurn(unfinished.value, unfinished.value.turns.length)?.name,
  );

  function resume(): void {
    if (unfinished.value) sitting.save({ gameId: unfinished.value.id, playedAt: Date.now() });
  }

  function pause(): void {
    if (sitting.current.value) sitting.clear();
  }

  function pauseIfLeft(): void {
    if (playedAt.value !== undefined && isLongAgo(playedAt.value)) pause();
  }

  function addTurn(turn: Turn): void {
    if (!unfinished.value) return;
    save(withTurn(unfinished.value, turn));
    if (running.value) resume();
  }

  pauseIfLeft();
  // Not one long timeout, which would stand still while the device sleeps.
  useIntervalFn(pauseIfLeft, BREAK_CHECK_MS);

  return {
    game,
    unfinished,
    running,
    player,
    playedAt,
    save,
    addTurn,
    resume,
    pause,
    pauseIfLeft,
    clock: clock.current,
    saveClock: clock.save,
    clearClock: clock.clear,
  };
});
