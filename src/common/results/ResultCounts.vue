<script setup lang="ts">
import { formatNumber } from '@/common/i18n/format';
import type { Result } from '@/domain/cards/attempt';
import { CircleCheck, CircleX, Lightbulb } from '@lucide/vue';
import { t } from './locales';

defineProps<{ counts: Record<Result, number> }>();

const ICONS = { atOnce: CircleCheck, withHelp: Lightbulb, missed: CircleX };
</script>

<template>
  <dl>
    <div v-for="(icon, result) in ICONS" :key="result" :class="result">
      <dt class="small">{{ t(result) }}</dt>
      <dd :data-result="result">
        <component :is="icon" aria-hidden="true" />{{ formatNumber(counts[result]) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(5rem, 100%), 1fr));
  gap: var(--gap-s);
  text-align: center;
}

dl > div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
}

dt {
  font-weight: 600;
  line-height: 1.25;
}

dd {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  font: 600 2rem / 1.3 var(--font-title);
}

dd > .lucide {
  width: 24px;
}

.atOnce {
  color: var(--right);
}

.missed {
  color: var(--wrong);
}
</style>
