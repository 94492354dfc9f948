<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen, useScreenTools } from '@/common/ui/screen/screenStore';
import { ChartColumn, Users } from '@lucide/vue';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '../locales';
import { useAnswers } from '@/common/results/useAnswers';
import ProgressFigures from './ProgressFigures.vue';

const router = useRouter();
const back = useGoBack();
const answers = useAnswers();
const openReport = (): void => void router.push('/report');

// Erasing takes away the button that had the focus, so it counts as arriving anew.
const erasures = ref(0);
watch(answers, (now, before) => {
  if (before?.length && now?.length === 0) erasures.value += 1;
});

useScreen(() => ({
  state: 'progress',
  look: 'wide',
  key: String(erasures.value),
  icon: ChartColumn,
  title: common('pages.progress'),
  back,
}));
useScreenTools(() => {
  const label = t('overview.report.tool');
  return [{ name: 'report', label, icon: Users, look: 'labelled', run: openReport }];
});
</script>

<template>
  <p v-if="!answers" class="panel hint">{{ t('overview.loading') }}</p>
  <div v-else class="stack columns">
    <ProgressFigures v-if="answers.length > 0" :answers />
    <div v-else class="panel stack">
      <EmptyState
        :icon="ChartColumn"
        :title="t('overview.empty.title')"
        :text="t('overview.empty.text')"
      />
      <UiButton look="solid" @click="router.push('/')">{{ t('overview.empty.play') }}</UiButton>
    </div>
    <PanelSection :title="t('overview.report.title')">
      <p class="hint">{{ t('overview.report.hint') }}</p>
      <UiButton :icon="Users" @click="openReport">{{ t('overview.report.open') }}</UiButton>
    </PanelSection>
  </div>
</template>
