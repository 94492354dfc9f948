<script setup lang="ts">
import { useTableStore } from '@/common/table/tableStore';
import { openDialog } from '@/common/ui/focus';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { Pause, Play, Timer } from '@lucide/vue';
import {
  clockMachine,
  EXTENSION_SECONDS,
  WARNING_SECONDS,
  type ClockReading,
} from '@machines/table/clockMachine';
import { useEventListener } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { computed, watch } from 'vue';
import { t } from '../states/locales';

const { turn, seconds } = defineProps<{
  /** Names the turn. Its clock carries on from one card to another, and through a reload. */
  turn: string;
  seconds: number;
}>();
const emit = defineEmits<{ expire: [] }>();

const announcer = useAnnouncerStore();
const table = useTableStore();
const saved = computed(() => (table.clock?.turn === turn ? table.clock : undefined));
const allowed = saved.value?.allowed ?? seconds;
/** How many more seconds this card shows than the turn's first card would. */
let lead = 0;

/** This card's seconds, less the time that the turn has used. */
function carryOn(): ClockReading {
  const { secondsLeft = allowed, isPaused = false } = saved.value ?? {};
  const left = secondsLeft + seconds - allowed;
  // Opening a card whose time is already used up is not a miss: its clock waits.
  const start = { secondsLeft: Math.max(left, 1), isPaused: isPaused || left < 1 };
  lead = start.secondsLeft - secondsLeft;
  return start;
}

const machine = clockMachine.provide({
  actions: {
    warn: () => announcer.announce(t('clock.left', { count: WARNING_SECONDS })),
    expire: () => emit('expire'),
  },
  guards: { isOutOfSight: () => document.hidden || openDialog() !== undefined },
});
const { snapshot, send } = useActor(machine, { input: carryOn() });
const reading = computed(() => snapshot.value.context);

watch(reading, ({ secondsLeft, isPaused }) => {
  table.saveClock({ turn, allowed, secondsLeft: secondsLeft - lead, isPaused });
});
// The turn may have gone on in another tab while this one was hidden.
useEventListener(document, 'visibilitychange', () => {
  send(document.hidden ? { type: 'hide' } : { type: 'show', reading: carryOn() });
});

function togglePause(): void {
  send({ type: reading.value.isPaused ? 'resume' : 'pause' });
  announcer.announce(
    reading.value.isPaused
      ? t('clock.paused')
      : t('clock.left', { count: reading.value.secondsLeft }),
  );
}

function extend(): void {
  send({ type: 'extend' });
  announcer.announce(t('clock.left', { count: reading.value.secondsLeft }));
}

// A problem worked on paper outlasts many phones' screens.
useKeepAwake();
useShortcut('pauseTimer', togglePause);
useShortcut('moreTime', extend);
</script>

<template>
  <div class="clock" :class="{ low: reading.secondsLeft <= WARNING_SECONDS }">
    <p role="timer" :aria-label="t('clock.label')">
      <Timer aria-hidden="true" />{{ t('clock.seconds', { count: reading.secondsLeft }) }}
    </p>
    <UiButton look="quiet" :icon="reading.isPaused ? Play : Pause" @click="togglePause">
      {{ reading.isPaused ? t('clock.resume') : t('clock.pause') }}
    </UiButton>
    <UiButton look="quiet" data-repeats @click="extend">
      {{ t('clock.extend', { count: EXTENSION_SECONDS })
      }}<span class="visually-hidden">, {{ t('clock.extendSpoken') }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.clock {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  align-items: center;
  padding-top: var(--gap-s);
  border-top: 1px solid var(--rule);
}

p {
  display: flex;
  flex: auto;
  align-items: center;
  gap: 6px;
  font-size: 1.25rem;
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

@container (min-width: 40rem) {
  .clock {
    flex: 0 1 auto;
    gap: var(--gap-s);
    padding: 0;
    border: 0;
  }
}

.low p {
  color: var(--wrong);
}
</style>
