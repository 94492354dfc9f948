import { t as common } from '@/common/i18n/locales';
import { usePlayerStore } from '@/common/players/playerStore';
import { isLongAgo, useTableStore } from '@/common/table/tableStore';
import { seatOfTurn, turnIdOf } from '@/domain/table/game';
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
    return table.unfinished && t(name ? 'turn.aloneAs' : 'turn.alone', { name });
  });

  function takeCard(): void {
    table.pauseIfLeft();
    cardHolder.value = next.value;
  }

  /** Practice is nobody's turn. At a table, it follows the card of the one who has just played. */
  function takePractice(): void {
    const game = table.running;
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
      if (cardHolder.value?.turnId && before !== undefined && isLongAgo(before)) takeCard();
    },
  );

  return { current, game, text, takeCard, takePractice, dropCard, switchOver };
});
