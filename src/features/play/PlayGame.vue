<script setup lang="ts">
import { useCardInboxStore } from '@/common/cards/cardInboxStore';
import { useLockStore } from '@/common/host/lockStore';
import { useMachineRoute } from '@/common/navigation/useMachineRoute';
import CameraStage from '@/common/scanner/CameraStage.vue';
import type { Deck } from '@/domain/cards/card';
import { stateOf } from '@machines/play/machine';
import { watch } from 'vue';
import MoreToDo from './parts/MoreToDo.vue';
import OtherWaysIn from './parts/OtherWaysIn.vue';
import { depthOf, eventFor, placeOf } from './places';
import { stateComponents, VisitorHome } from './states';
import { providePlay } from './usePlay';

// The camera, a typed ID or a link sends `open` to the play machine (machines/play). The machine
// changes state, and ./states/index.ts says which component shows that state.

const { deck } = defineProps<{ deck: Deck }>();

const { snapshot, send } = providePlay(deck);
const inbox = useCardInboxStore();
const lock = useLockStore();

useMachineRoute({
  place: () => placeOf(snapshot.value),
  follow: (route, memo) => send(eventFor(route, memo)),
  depthOf,
});

// Hardware scanners and the list of cards ask for a card through the inbox.
watch(
  () => inbox.waiting,
  () => {
    const request = inbox.take();
    if (request) send({ type: 'open', ...request });
  },
  { immediate: true },
);
</script>

<template>
  <VisitorHome v-if="lock.isLocked && snapshot.matches('idle')" />
  <CameraStage v-else :is-filming="snapshot.matches('camera')">
    <div class="stack" :class="{ columns: snapshot.matches('idle') }">
      <div class="stack">
        <component :is="stateComponents[stateOf(snapshot)]" :key="snapshot.context.attempt?.id" />
        <!-- Outside the states, so that a camera that starts or fails does not interrupt a typist. -->
        <OtherWaysIn v-if="snapshot.hasTag('offersTyping')" />
      </div>
      <MoreToDo v-if="snapshot.matches('idle')" />
    </div>
  </CameraStage>
</template>

<style scoped>
/* The sheet is tighter under a camera. */
.stack {
  row-gap: inherit;
}
</style>
