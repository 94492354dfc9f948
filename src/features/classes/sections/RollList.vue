<script setup lang="ts">
import type { Pupil } from '@/domain/classes/section';
import { computed } from 'vue';
import { t } from './locales';

const { pupils } = defineProps<{ pupils: readonly Pupil[] }>();
defineSlots<{
  /** In place of the name. */
  default?(props: { pupil: Pupil }): unknown;
}>();

/** Headings help only where each group stands together. */
const runs = computed((): { heading?: string; pupils: readonly Pupil[] }[] => {
  const starts = pupils.flatMap(({ group }, at) =>
    at === 0 || group !== pupils[at - 1]?.group ? [at] : [],
  );
  if (new Set(pupils.map(({ group }) => group)).size < starts.length) return [{ pupils }];
  return starts.map((at, index) => ({
    heading: starts.length > 1 ? t(`groups.${pupils[at]?.group ?? 'none'}`) : undefined,
    pupils: pupils.slice(at, starts[index + 1]),
  }));
});
</script>

<template>
  <div class="runs">
    <div v-for="(run, index) in runs" :key="index" class="stack tight">
      <p v-if="run.heading" class="caps">{{ run.heading }}</p>
      <ul role="list" :aria-label="run.heading">
        <li v-for="pupil in run.pupils" :key="pupil.id">
          <span class="number">
            <span class="visually-hidden">{{ `${t('roll.card')} ` }}</span>{{ `${pupil.card} ` }}
          </span>
          <slot :pupil
            ><bdi>{{ pupil.name }}</bdi></slot
          >
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.runs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  gap: var(--gap-m);
  font-size: 1rem;
  line-height: 1.25;
}

ul {
  columns: 16rem;
}

li {
  display: flex;
  align-items: center;
  gap: 12px;
  padding-block: 3px;
  break-inside: avoid;
}

.number {
  position: relative;
  display: grid;
  flex: none;
  place-content: center;
  min-width: 2em;
  height: 2em;
  border: 2px solid;
  border-radius: 6px;
  color: var(--brand);
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}
</style>
