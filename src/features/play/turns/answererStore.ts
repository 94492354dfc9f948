import { t as common } from '@/common/i18n/locales';
import { usePlayerStore } from '@/common/players/playerStore';
import { isLongAgo, useTableStore } from '@/common/table/tableStore';
import { drawnIdOf, hasBoard, seatOfTurn, turnIdOf } from '@/domain/table/game';
import type { WayIn } from '@machines/play/context';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { t } from '../locales';

interface Answerer {
  name?: string;
  /** The table's turn that they are taking. Missing for someone who plays alone. */
  turnId?: string;
}

/** Who an answer is filed under: the player whose turn it is, or else the named pupil. */
export const useAnswererStore = defineStore('answerer', () => {
  const table = useTableStore();
  const pupil = usePlayerStore();
  const cardHolder = shallowRef<Answerer>();

  const hasNoBoard = computed(() => table.unfinished !== undefined && !hasBoard(table.unfinished));
  const next = computed((): Answerer =>
    table.running ? { name: table.player, turnId: turnIdOf(table.running) } : { name: pupil.name },
  );
  const current = computed(() => cardHolder.value ?? next.value);
  /** The game in which the answer will score. There is none if another tab has taken the turn. */
  const game = computed(() =>
    table.unfinished && turnIdOf(table.unfinished) === current.value.turnId
      ? table.unfinished
      : undefined,
  );
  /** Says who is answering, while a table's game is unfinished. */
  const text = computed(() => {
    const { name, turnId } = current.value;
    if (name && turnId) return common('table.turnOf', { name });
    return table.unfinished && t(name ? 'home.aloneAs' : 'home.alone', { name });
  });

  function takeCard(cardId?: string, via?: WayIn): void {
    table.pauseIfLeft();
    cardHolder.value = hasNoBoard.value ? holderWithNoBoard(cardId, via) : next.value;
  }

  /** Only the drawn problem takes the turn. A pause does not let its player try it out first. */
  function holderWithNoBoard(cardId?: string, via?: WayIn): Answerer {
    const game = via === 'table' ? table.unfinished : table.running;
    if (!game || drawnIdOf(game) !== cardId) return { name: pupil.name };
    return { name: table.player, turnId: turnIdOf(game) };
  }

  /** Practice is nobody's turn. At a table, it follows the card of the one who has just played. */
  function takePractice(via?: WayIn): void {
    const boardGame = hasNoBoard.value ? undefined : table.running;
    const game = via === 'table' ? table.game : boardGame;
    cardHolder.value = { name: game ? seatOfTurn(game, game.turns.length - 1)?.name : pupil.name };
  }

  function dropCard(): void {
    cardHolder.value = undefined;
  }

  /** Pauses the table's game or resumes it, and hands over the card that is open. */
  function switchOver(): void {
    if (current.value.turnId) table.pause();
    else table.resume();
    if (cardHolder.value) takeCard();
  }

  // A card that the table left open is not theirs for ever.
  watch(
    () => table.playedAt,
    (_, before) => {
      if (hasNoBoard.value) return;
      if (cardHolder.value?.turnId && before !== undefined && isLongAgo(before)) takeCard();
    },
  );

  return { current, game, text, hasNoBoard, takeCard, takePractice, dropCard, switchOver };
});
