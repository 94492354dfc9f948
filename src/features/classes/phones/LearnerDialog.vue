<script setup lang="ts">
import { counted } from '@/common/charts/scoreWords';
import { t as common } from '@/common/i18n/locales';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { isTangled } from '@/domain/reports/countOnce';
import { setsOf, type Grid, type Learner } from '@/domain/reports/grid';
import { answered, sumOf } from '@/domain/reports/score';
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { formatSummary } from './format';
import { t } from './locales';
import { useClassStore } from './classStore';

const { learner, grid } = defineProps<{ learner: Learner; grid: Grid }>();
const emit = defineEmits<{ remove: []; close: [] }>();

const theClass = useClassStore();
const sets = computed(() => setsOf(learner.sources));
const answers = computed(() => t('answers', counted(answered(learner.total))));
const sameName = computed(() =>
  grid.learners
    .filter(({ learnerId }) => learnerId === learner.learnerId)
    .flatMap(({ sources }) => sources)
    .sort((a, b) => a.key.localeCompare(b.key)),
);
const mayLackSome = computed(() =>
  learner.sources.some(({ sets: own }) =>
    own.some((one, index) => own.slice(0, index).some((other) => isTangled(one, other))),
  ),
);
</script>

<template>
  <UiDialog
    :title="learner.name"
    :description="formatSummary(learner.total, sets)"
    @close="emit('close')"
  >
    <section v-if="sets.length > learner.sources.length" class="stack tight">
      <h3 class="caps">{{ t('learner.handedIn') }}</h3>
      <ul role="list" class="stack tight">
        <li v-for="(results, index) in sets" :key="index">
          {{ formatSummary(sumOf(results.topics), [results]) }}
        </li>
      </ul>
      <p class="hint">
        {{ t('learner.countedOnce') }}
        {{ mayLackSome ? t('learner.mayLackSome') : '' }}
      </p>
    </section>
    <fieldset v-if="sameName.length > 1" class="stack tight">
      <legend>{{ t('learner.sameName') }}</legend>
      <ToggleField
        v-for="(source, index) in sameName"
        :key="source.key"
        :model-value="source.isNamesake"
        :label="t('learner.namesake', { device: index + 1 })"
        :hint="formatSummary(sumOf(source.counts), source.sets)"
        @update:model-value="theClass.setNamesake(source, $event)"
      />
    </fieldset>
    <p class="hint">{{ t('learner.removeHint', { answers }) }}</p>
    <div class="row">
      <UiButton look="solid" @click="emit('close')">{{ common('ui.close') }}</UiButton>
      <UiButton :icon="Trash2" @click="emit('remove')">{{ t('learner.remove') }}</UiButton>
    </div>
  </UiDialog>
</template>

<style scoped>
legend {
  margin-bottom: var(--gap-s);
  font-size: 1rem;
  font-weight: 400;
}

li {
  padding-inline-start: 12px;
  border-inline-start: 4px solid var(--rule);
  font-size: 1rem;
  line-height: 1.3;
}
</style>
