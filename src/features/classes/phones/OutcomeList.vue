<script setup lang="ts">
import { isKept, type Outcome } from '@/domain/reports/admission';
import { CircleAlert, CircleCheck, Info } from '@lucide/vue';
import { computed } from 'vue';
import { t } from './locales';
import { describeOutcome, inBrief } from './outcomes';

const { outcomes } = defineProps<{ outcomes: readonly Outcome[] }>();

const ICONS = { kept: CircleCheck, doubtful: Info, refused: CircleAlert };

const brief = computed(() => inBrief(outcomes));

function kindOf(outcome: Outcome): keyof typeof ICONS {
  if ('problem' in outcome) return 'refused';
  return isKept(outcome.admission) && outcome.admission !== 'tangled' ? 'kept' : 'doubtful';
}
</script>

<template>
  <ul v-if="outcomes.length > 0" role="list" class="stack tight" :aria-label="t('received')">
    <li v-for="(outcome, index) in brief.shown" :key="index" class="note" :class="kindOf(outcome)">
      <component :is="ICONS[kindOf(outcome)]" aria-hidden="true" />
      <span>{{ describeOutcome(outcome) }}</span>
    </li>
    <li v-if="brief.others > 0" class="hint">
      {{ t('earlier', { count: brief.others }) }}
    </li>
  </ul>
</template>

<style scoped>
.row > ul {
  flex-basis: 100%;
  order: 2;
}

.note {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 10px 14px;
  border: 1px solid;
  border-radius: var(--radius-s);
  background: var(--notice-tint);
  font-size: 1rem;
  font-weight: 600;
  line-height: 1.3;
}

.kept {
  background: var(--right-tint);
  color: var(--right);
}

.refused {
  background: var(--wrong-tint);
  color: var(--wrong);
}
</style>
