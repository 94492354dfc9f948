<script setup lang="ts">
import { counted } from '@/common/charts/scoreWords';
import { useGoBack } from '@/common/navigation/useGoBack';
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Grid, Learner } from '@/domain/reports/grid';
import { Download, ScanLine, Trash2, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../sectionStore';
import { saveGrid } from './csv';
import { t } from './locales';
import { useClassStore } from './classStore';
import ClassGrid from './grid/ClassGrid.vue';
import LearnerDialog from './LearnerDialog.vue';

const { grid } = defineProps<{ grid: Grid }>();
const emit = defineEmits<{ scan: []; removed: [] }>();
defineSlots<{
  /** Other ways to hand in results. */
  default(): unknown;
}>();

const router = useRouter();
const sections = useSectionStore();
const theClass = useClassStore();
const undo = useUndoStore();
const back = useGoBack();
/** A source's key, not a row's: a row can be split or joined while its dialog is open. */
const openedKey = ref<string>();
const opened = computed(() =>
  grid.learners.find(({ sources }) => sources.some(({ key }) => key === openedKey.value)),
);
const learners = computed(() => t('learners', counted(grid.learners.length)));
const isClearing = ref(false);
/** A removal takes away the button that had the focus, so it counts as arriving anew. */
const removals = ref(0);

const openSection = (id: string): unknown => router.push(`/classes/${id}/phones`);

function remove(removed: Learner[], text: string): void {
  undo.offer({ text, undo: theClass.remove(removed.flatMap(({ sources }) => sources)) });
  openedKey.value = undefined;
  removals.value += 1;
  emit('removed');
}

useScreen(() => ({
  state: 'report',
  look: 'wide',
  key: String(removals.value),
  icon: Users,
  title: t('title'),
  badges: grid.learners.length > 0 ? [learners.value] : [],
  back,
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack tight">
      <EmptyState
        v-if="grid.learners.length === 0"
        :icon="Users"
        :title="t('empty.title')"
        :text="t('empty.text')"
      />
      <UiButton look="primary" :icon="ScanLine" @click="emit('scan')">
        {{ t('scan') }}
      </UiButton>
      <div class="row"><slot /></div>
    </div>

    <PanelSection v-if="grid.learners.length > 0" :title="t('grid.title')">
      <ClassGrid :grid @open="openedKey = $event.key" />
      <div class="row">
        <UiButton :icon="Download" @click="saveGrid(grid)">{{ t('exportCsv') }}</UiButton>
        <UiButton look="quiet" :icon="Trash2" @click="isClearing = true">
          {{ t('clear.action') }}
        </UiButton>
      </div>
    </PanelSection>

    <PanelSection
      v-if="grid.learners.length > 0 && sections.all.length > 0"
      :title="t('section.choose')"
    >
      <p class="hint">{{ t('section.chooseHint') }}</p>
      <div class="row">
        <UiButton v-for="{ id, name } in sections.all" :key="id" @click="openSection(id)">{{
          name
        }}</UiButton>
      </div>
    </PanelSection>

    <LearnerDialog
      v-if="opened"
      :learner="opened"
      :grid
      @remove="remove([opened], t('learner.removed', { name: opened.name }))"
      @close="openedKey = undefined"
    />
    <ConfirmDialog
      v-if="isClearing"
      :title="t('clear.title')"
      :description="t('clear.warning', { learners })"
      :confirm-label="t('clear.action')"
      @confirm="remove(grid.learners, t('clear.done', { learners }))"
      @close="isClearing = false"
    />
  </div>
</template>
