<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { loadSkills } from '@/common/cards/freshCards';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { useResultsStore } from '@/common/results/resultsStore';
import { LONGEST_BREAK_MINUTES, useTableStore } from '@/common/table/tableStore';
import { focusHeading } from '@/common/ui/focus';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { canDraw } from '@/domain/table/draw';
import {
  drawnIdOf,
  hasBoard,
  roundOf,
  seatOfTurn,
  standingsOf,
  turnIdOf,
  type TableGame,
} from '@/domain/table/game';
import {
  Dices,
  Flag,
  Keyboard,
  Pause,
  Play,
  RotateCw,
  ScanQrCode,
  SkipForward,
  Undo2,
  Users,
} from '@lucide/vue';
import type { TableEvent } from '@machines/table/machine';
import { computed, useId } from 'vue';
import { useRouter } from 'vue-router';
import { levelName, spokenStandings } from './describeGame';
import { t } from './locales';
import StandingsList from './StandingsList.vue';

const { game, isPaused } = defineProps<{ game: TableGame; isPaused: boolean }>();
const emit = defineEmits<{ send: [event: TableEvent] }>();

const deck = useDeckStore();
const table = useTableStore();
const results = useResultsStore();
const router = useRouter();
const goHome = useGoBack({ to: '/' });

const hintId = useId();

const cards = computed(() => deck.active?.cards ?? []);
const lastTurn = computed(() => game.turns.at(-1));
const round = computed(() =>
  t(hasBoard(game) ? 'playing.round' : 'playing.roundOf', {
    number: roundOf(game),
    rounds: game.rounds,
  }),
);
const turn = computed(() => ({
  name: table.player,
  level: levelName(seatOfTurn(game, game.turns.length) ?? {}),
}));
const drawHint = computed(() =>
  t(drawnIdOf(game) === undefined ? 'playing.draws' : 'playing.hasDrawn', turn.value),
);

/** The card of the last turn may still lie under the camera, and is not the next player's. */
function scan(): void {
  emit('send', { type: 'resume' });
  const answerId = game.turns.flatMap(({ answer }) => answer?.id ?? []).at(-1);
  const lingering = answerId && results.find(answerId)?.cardId;
  void router.replace({ path: '/scan', state: { memo: { lingering } } });
}

async function draw(): Promise<void> {
  if (cards.value.some(({ skill }) => skill)) await loadSkills();
  emit('send', { type: 'draw' });
}

function togglePause(): void {
  focusHeading();
  emit('send', { type: isPaused ? 'resume' : 'pause' });
}

function typeOrPick(): void {
  emit('send', { type: 'resume' });
  goHome();
}

useScreen(() => ({
  state: 'tablePlaying',
  look: 'wide',
  key: turnIdOf(game),
  icon: Users,
  title: common('table.turnOf', { name: table.player }),
  badges: [common(`table.game.${isPaused ? 'paused' : 'running'}`), round.value],
  summary: sentences(!hasBoard(game) && round.value, spokenStandings(game)),
  back: goHome,
}));
</script>

<template>
  <div class="stack columns">
    <UiNotice
      v-if="isPaused"
      class="across"
      :text="t('playing.paused', { minutes: LONGEST_BREAK_MINUTES })"
    >
      <UiButton :icon="Play" @click="togglePause">{{ common('table.game.resume') }}</UiButton>
    </UiNotice>
    <template v-if="hasBoard(game)">
      <StandingsList class="standings" :standings="standingsOf(game)" :current="table.player" />
      <div class="stack">
        <UiButton look="primary" :icon="ScanQrCode" @click="scan">{{ t('playing.scan') }}</UiButton>
        <UiButton :icon="Keyboard" @click="typeOrPick">{{ t('playing.otherWays') }}</UiButton>
      </div>
    </template>
    <!-- Draw comes first, where eight players' standings cannot push it off a phone's screen. -->
    <template v-else>
      <div v-if="canDraw(game, cards)" class="stack tight">
        <UiButton look="primary" :icon="Dices" :aria-describedby="hintId" @click="draw">
          {{ t('playing.draw') }}
        </UiButton>
        <p :id="hintId" class="hint">{{ drawHint }}</p>
      </div>
      <UiNotice v-else :text="t('playing.nothingToDraw', turn)" />
      <StandingsList class="standings" :standings="standingsOf(game)" :current="table.player" />
    </template>
    <div class="stack">
      <div :key="game.turns.length" class="row">
        <UiButton
          v-if="lastTurn"
          look="quiet"
          :icon="Undo2"
          @click="emit('send', { type: 'undo' })"
        >
          {{ lastTurn.answer ? t('playing.undo') : t('playing.undoPass') }}
        </UiButton>
        <UiButton
          v-if="game.seats.length > 1"
          look="quiet"
          :icon="SkipForward"
          @click="emit('send', { type: 'pass' })"
        >
          {{ t('playing.pass') }}
        </UiButton>
        <UiButton look="quiet" :icon="Flag" @click="emit('send', { type: 'finish' })">
          {{ t('playing.finish') }}
        </UiButton>
      </div>
      <div class="row">
        <UiButton v-if="!isPaused" look="quiet" :icon="Pause" @click="togglePause">
          {{ common('table.game.pause') }}
        </UiButton>
        <UiButton look="quiet" :icon="RotateCw" @click="emit('send', { type: 'setUp' })">
          {{ t('playing.startOver') }}
        </UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* The standings have a column, and the buttons share the other. */
@container (min-width: 48rem) {
  .standings {
    grid-row: span 3;
    align-self: start;
  }
}

.hint {
  text-align: center;
}
</style>
