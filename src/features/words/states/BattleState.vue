<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { useQuickKeys, useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { Play } from '@lucide/vue';
import { useSelector } from '@xstate/vue';
import BattleArena from '../battle/BattleArena.vue';
import BattleStatus from '../battle/BattleStatus.vue';
import QuestionArea from '../battle/QuestionArea.vue';
import { useClockControls } from '../battle/useClockControls';
import { useCommentary } from '../battle/useCommentary';
import { useProfileStore } from '../data/profileStore';
import { t } from '../locales';
import BattleOptions from '../parts/BattleOptions.vue';
import { useQuestStore } from '../questStore';

const { need, sendToBattle } = useQuestStore();
const profile = useProfileStore();
const battle = useSelector(need('battle'), (snapshot) => snapshot);
const { map, record } = need('run');

const pause = (): void => sendToBattle({ type: 'pause' });
const resume = (): void => sendToBattle({ type: 'resume' });

useScreen(() => ({
  state: 'battle',
  look: 'camera',
  isUndisturbed: true,
  title: t('battle.title', {
    map: inEnglish(map.name[profile.language]),
    mode: t(`map.modes.${record.mode}`),
  }),
  back: pause,
}));
useShortcut('pauseTimer', pause);
useQuickKeys();
useClockControls();
useCommentary(() => battle.value);
</script>

<template>
  <BattleArena :battle />
  <div class="below">
    <BattleStatus :battle />
    <QuestionArea :battle />
  </div>
  <UiDialog
    v-if="battle.context.isPaused"
    :title="t('pause.title')"
    :description="t('pause.description')"
    @close="resume"
  >
    <UiButton look="primary" :icon="Play" @click="resume">{{ t('pause.resume') }}</UiButton>
    <BattleOptions />
    <UiButton @click="sendToBattle({ type: 'giveUp' })">{{ t('pause.leave') }}</UiButton>
  </UiDialog>
</template>

<style scoped>
.below {
  display: grid;
  gap: 10px;
  max-width: calc(var(--column) + 2 * var(--gutter));
  margin-inline: auto;
  padding: 10px var(--gutter) max(var(--gap-m), env(safe-area-inset-bottom));
}
</style>
