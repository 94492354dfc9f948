import { useDeckStore } from '@/common/cards/deckStore';
import { findFreshCard } from '@/common/cards/freshCards';
import { useResultsStore } from '@/common/results/resultsStore';
import { createId } from '@/common/storage/createId';
import type { Format } from '@/common/storage/format';
import { useStoredRecords } from '@/common/storage/useStoredRecords';
import { useTableStore } from '@/common/table/tableStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { timeSchema } from '@/domain/days';
import { drawProblem, withDraw, withoutLastTurn } from '@/domain/table/draw';
import { tableGameSchema, type TableGame } from '@/domain/table/game';
import type { NewGame } from '@machines/table/machine';
import { defineStore } from 'pinia';
import * as v from 'valibot';
import { computed, watch } from 'vue';
import { namesIn } from './describeGame';
import { t } from './locales';

/** A game that a backup brought in has no `leftAt`. */
const earlierSchema = v.object({ ...tableGameSchema.entries, leftAt: v.optional(timeSchema) });

/** A game that made way for another, finished or not. */
export type EarlierGame = v.InferOutput<typeof earlierSchema>;

export const earlierGameFormat: Format<EarlierGame> = {
  name: 'table-earlier',
  version: 2,
  scope: 'player',
  schema: earlierSchema,
};

/** The earlier games, and the effects of the table's machine. An offer to undo outlives the page. */
export const useGamesStore = defineStore('tableGames', () => {
  const deck = useDeckStore();
  const table = useTableStore();
  const earlier = useStoredRecords(earlierGameFormat);
  const results = useResultsStore();
  const undoStore = useUndoStore();

  const earlierGames = computed(() =>
    [...earlier.byId].sort(([, a], [, b]) => (b.leftAt ?? 0) - (a.leftAt ?? 0)),
  );

  /** An offer to undo holds until the game moves on. */
  let withdraw: (() => void) | undefined;
  watch(
    () => table.game,
    () => withdraw?.(),
    { flush: 'sync' },
  );

  function play(game: TableGame): void {
    table.save(game);
    table.resume();
  }

  /** Keeps the game on the table, unless it has no turns. Gives the key to find it by. */
  function putAside(): string | undefined {
    if (!table.game?.turns.length) return undefined;
    const leftAt = Date.now();
    // Not the ID alone, which a backup's copy of the same game has too.
    const key = `${table.game.id}-${leftAt}`;
    earlier.save(key, { ...table.game, leftAt });
    return key;
  }

  function start({ seats, isTimed, rounds }: NewGame): void {
    const last = table.game;
    const key = putAside();
    play({ id: createId(), seats, isTimed, rounds, turns: [], isFinished: false });
    if (!last || !key) return;
    withdraw = undoStore.offer({
      text: t('earlier.kept', namesIn(last)),
      undo: () => open(key, last),
    });
  }

  /** Swaps an earlier game with the one on the table. */
  function open(key: string, game: TableGame): void {
    putAside();
    play(game);
    earlier.remove(key);
  }

  function remove(key: string, game: EarlierGame): void {
    const text = t('earlier.deleted', namesIn(game));
    earlier.remove(key);
    undoStore.offer({ text, undo: () => earlier.save(key, game) });
  }

  /** Takes back the last turn, and its answer from the record. */
  function undo(): void {
    const { game } = table;
    if (!game) return;
    const turn = game.turns.at(-1);
    play(withoutLastTurn(game));
    if (!turn?.answer) return;

    // An old game's answer may have moved to the archive, where it stays.
    const answer = results.find(turn.answer.id);
    results.remove(turn.answer.id);
    // The turn is played afresh, with its whole time.
    table.clearClock();
    withdraw = undoStore.offer({
      text: t(answer ? 'playing.takenOffRecord' : 'playing.takenOut', { name: table.player }),
      undo() {
        if (answer) results.record(answer);
        play(game);
      },
    });
  }

  /** Gives the ID of the turn's problem. It is stored first, so that a reload draws no other. */
  function draw(): string | undefined {
    const game = table.unfinished;
    const source = { cards: deck.active?.cards ?? [], freshCard: findFreshCard };
    const cardId = game && drawProblem(game, source);
    if (game && cardId !== undefined) play(withDraw(game, cardId));
    return cardId;
  }

  function pass(): void {
    table.addTurn({});
    table.resume();
  }

  function setFinished(isFinished: boolean): void {
    if (table.game) play({ ...table.game, isFinished });
  }

  return { earlierGames, start, open, remove, undo, draw, pass, setFinished };
});
