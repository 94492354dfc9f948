<script setup lang="ts">
import { t } from './locales';
import { takersOf } from './outcome';
import type { Spread } from './view';

const { mark } = defineProps<{ mark: string; spread: Spread; earlier?: Spread }>();

const countIn = (round: Spread): number => round[mark] ?? 0;
const widthIn = (round: Spread): string => `${(100 * countIn(round)) / (takersOf(round) || 1)}%`;
</script>

<template>
  <div class="bars">
    <span class="track"><span :style="{ width: widthIn(spread) }" /></span>
    <span class="count" aria-hidden="true">{{ countIn(spread) }}</span>
    <span class="visually-hidden">, {{ t('pupils', { count: countIn(spread) }) }}, </span>
    <template v-if="earlier">
      <span class="track earlier"><span :style="{ width: widthIn(earlier) }" /></span>
      <span class="count before">{{ t('before', { count: countIn(earlier) }) }}</span>
    </template>
  </div>
</template>

<style scoped>
.bars {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 0 0.3em;
  margin-top: 0.1em;
  line-height: 1.1;
}

.track {
  display: flex;
  height: 0.5em;
  border-radius: 0.12em;
  background: color-mix(in srgb, var(--border) 22%, transparent);
}

.track > span {
  border-radius: inherit;
  background: var(--brand);
  forced-color-adjust: none;
}

.earlier {
  height: 0.22em;
}

.earlier > span {
  background: var(--border);
}

.count {
  min-width: 2ch;
  text-align: end;
  white-space: nowrap;
}

.before {
  min-width: 4.8em;
  color: var(--muted);
  font-size: max(0.6em, 13px);
  font-weight: 400;
}

@media (forced-colors: active) {
  .track > span {
    background: CanvasText;
  }
}
</style>
