<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { useMachineRoute } from '@/common/navigation/useMachineRoute';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { kachufulMachine, stateOf, type KachufulEvent } from '@machines/kachuful/machine';
import { useActor } from '@xstate/vue';
import { computed, effectScope, nextTick, onWatcherCleanup, provide, shallowRef, watch } from 'vue';
import GameDock from './GameDock.vue';
import { useGameStore } from './gameStore';
import { asideAt, depthOf, pathOf } from './places';
import type { Report } from './reports';
import { stateComponents } from './states';
import { gameKey } from './useGame';

const store = useGameStore();
const announcer = useAnnouncerStore();
const goHome = useGoBack({ to: '/' });
const machine = kachufulMachine.provide({ actions: { save: (_, saved) => store.save(saved) } });
const { snapshot, send, actorRef } = useActor(machine, { input: { record: store.record } });
const can = (event: KachufulEvent): boolean => snapshot.value.can(event);
const session = computed(() => snapshot.value.context.session);
const report = shallowRef<Report>();
watch(session, () => (report.value = undefined), { flush: 'sync' });

function sendAndSay(event: KachufulEvent, news: () => string): void {
  send(event);
  void nextTick(() => announcer.announce(news()));
}

// Now and not once mounted, so that the address is followed before anything is drawn.
actorRef.start();
provide(gameKey, {
  snapshot,
  send,
  can,
  sendAndSay,
  sendAndReport(event, describe) {
    const before = session.value;
    sendAndSay(event, () => sentences(report.value?.headline, ...(report.value?.details ?? [])));
    report.value = before && session.value && describe(before, session.value);
  },
  report,
  back: () => (snapshot.value.hasTag('aside') ? send({ type: 'resume' }) : goHome()),
});

/** Coming in from another page leaves an open correction as it was. */
let isEntering = true;
useMachineRoute({
  place: () => ({ path: pathOf(snapshot.value) }),
  depthOf: (path) => depthOf(path, session.value?.game),
  follow({ path }) {
    const aside = asideAt(path, session.value?.game);
    if (aside && can(aside)) send(aside);
    else if (!isEntering) send({ type: 'resume' });
  },
});
isEntering = false;

// Another tab, an undone Quit or a continued game changes the record behind the machine's back.
watch(
  () => store.record,
  (record) => record === session.value?.record || send({ type: 'load', record }),
);

// The screen stays awake only while a game is being played.
watch(
  () => session.value !== undefined && session.value.game.stage !== 'results',
  (isPlaying) => {
    const scope = effectScope();
    if (isPlaying) scope.run(useKeepAwake);
    onWatcherCleanup(() => scope.stop());
  },
  { immediate: true },
);
</script>

<template>
  <div :key="session?.record.id" class="stack">
    <GameDock v-if="session && !snapshot.hasTag('aside')" v-bind="session" />
    <component :is="stateComponents[stateOf(snapshot)]" v-bind="session" />
  </div>
</template>
