<script setup lang="ts">
import type { KioskRules } from '@/common/host/lockStore';
import PinPad from '@/common/host/PinPad.vue';
import { useScreenTools, type ScreenTool } from '@/common/ui/screen/screenStore';
import { LogOut } from '@lucide/vue';
import { summarySeconds } from '@machines/kiosk/machine';
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import { t } from '../locales';
import AttractScreen from './AttractScreen.vue';
import GameChooser from './GameChooser.vue';
import { createHostTool } from './hostTool';
import IdleWarning from './IdleWarning.vue';
import { useGamesPlayed } from './useGamesPlayed';
import { useKiosk } from './useKiosk';
import VisitSummary from './VisitSummary.vue';

const { rules } = defineProps<{ rules: KioskRules }>();
const emit = defineEmits<{
  /** A visit is over, and the next must start from Home. */
  home: [];
  /** The host has proved who they are. */
  leave: [];
}>();
defineSlots<{
  /** The games, shown during a visit. */
  default(): unknown;
}>();

const route = useRoute();
const { snapshot, send } = useKiosk(rules, () => emit('home'));
const gamesPlayed = useGamesPlayed();

const doneTool = computed((): ScreenTool => ({
  name: 'done',
  label: t('done'),
  icon: LogOut,
  look: 'labelled',
  run: () => send({ type: 'done' }),
}));
const hostTool = computed(() => createHostTool(() => send({ type: 'host' })));

useScreenTools(() => {
  if (snapshot.value.matches('visit')) return [doneTool.value, hostTool.value];
  return snapshot.value.matches('attract') ? [hostTool.value] : [];
});
</script>

<template>
  <AttractScreen
    v-if="snapshot.matches('attract')"
    :welcome="rules.welcome"
    :opens-cards="snapshot.context.opensCards"
    :has-camera="snapshot.matches({ attract: 'watching' })"
    @language="send({ type: 'language' })"
  />
  <VisitSummary
    v-else-if="snapshot.matches('summary')"
    :games="gamesPlayed"
    :seconds="summarySeconds(snapshot.context.usesOneSwitch())"
    @keep-playing="send({ type: 'keepPlaying' })"
    @finish="send({ type: 'finish' })"
  />
  <PinPad
    v-else-if="snapshot.matches('pinPad')"
    @accept="emit('leave')"
    @cancel="send({ type: 'cancel' })"
  />
  <GameChooser v-else-if="route.path === '/' && !snapshot.context.opensCards" />
  <slot v-else />

  <IdleWarning v-if="snapshot.matches({ visit: 'warning' })" @stay="send({ type: 'input' })" />
</template>
