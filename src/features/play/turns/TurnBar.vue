<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useTableStore } from '@/common/table/tableStore';
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { Pause, Play, Trophy, UserRound, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { t } from '../states/locales';
import { useAnswererStore } from './answererStore';

const { isMidTurn } = defineProps<{
  text: string;
  detail?: string;
  /** No way to the standings: they would close an open card, or the next button leads there. */
  isMidTurn?: boolean;
}>();
defineSlots<{
  /** The turn's clock. */
  default?(): unknown;
}>();

const route = useRoute();
const router = useRouter();
const table = useTableStore();
const answerer = useAnswererStore();
const announcer = useAnnouncerStore();

// With no board, a card can be played alone while the game runs.
const isPaused = computed(
  () => table.unfinished && !answerer.current.turnId && !(answerer.hasNoBoard && table.running),
);
const status = computed(() => common(isPaused.value ? 'table.game.paused' : 'table.game.running'));
const action = computed(() => {
  if (!table.unfinished || answerer.hasNoBoard) return undefined;
  if (!answerer.current.turnId) return { label: common('table.game.resume'), icon: Play };
  // The turn's clock has a Pause of its own.
  if (isMidTurn) return { label: t('turn.playAlone'), icon: UserRound };
  return { label: common('table.game.pause'), icon: Pause };
});

function switchOver(): void {
  answerer.switchOver();
  announcer.announce(sentences(status.value, answerer.text));
}

/** They take a card's place in the history, so that Back cannot bring up a card that was undone. */
function openStandings(): void {
  void router.push({ path: '/table', replace: route.path !== '/' });
}
</script>

<template>
  <div class="panel turn cluster">
    <div class="status">
      <span class="caps">{{ `${status} ` }}</span>
      <UiButton v-if="action" look="quiet" :icon="action.icon" @click="switchOver">{{
        action.label
      }}</UiButton>
    </div>
    <p>
      <strong>{{ text }}</strong> <span v-if="detail" class="hint">{{ detail }}</span>
    </p>
    <UiButton v-if="!isMidTurn && answerer.hasNoBoard" :icon="Users" @click="openStandings">
      {{ t('turn.toTable') }}
    </UiButton>
    <IconButton
      v-else-if="!isMidTurn"
      :icon="Trophy"
      :label="common('table.standings')"
      @click="openStandings"
    />
    <slot />
  </div>
</template>

<style scoped>
.turn {
  padding: 2px 10px 10px 18px;
}

.status {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  margin-bottom: calc(-1 * var(--gap-s));
}

.status > button {
  padding-inline: var(--gap-s);
}

p {
  flex: 1 1 5rem;
  line-height: 1.25;
}

strong {
  display: block;
  color: var(--brand);
  font: 600 1.25rem / 1.25 var(--font-title);
}

/* One line, which leaves the height to the card. */
@container (min-width: 40rem) {
  .turn {
    column-gap: var(--gap-l);
    padding: 4px var(--gap-s) 4px var(--gap-l);
  }

  .status {
    flex: 0 1 auto;
    gap: var(--gap-s);
    margin: 0;
  }

  p {
    flex-basis: 12rem;
  }
}
</style>
