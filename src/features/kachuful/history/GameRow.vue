<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import type { Summary } from '@/domain/kachuful/summary';
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { formatNames, formatTime, formatTotals } from '../format';
import { t } from '../locales';

const { game } = defineProps<{ game: Summary }>();
const emit = defineEmits<{ open: []; remove: [] }>();

const time = computed(() => formatTime(game.startedAt));
const winners = computed(() => formatNames(game.results.filter(({ rank }) => rank === 1)));
</script>

<template>
  <div class="cluster">
    <button type="button" class="open small" @click="emit('open')">
      <strong>{{ `${t('history.won', { names: winners })} ` }}</strong>
      <span
        >{{ formatTotals(game.results) }}<span class="visually-hidden">{{ '. ' }}</span></span
      >
      <span class="hint">{{ t('rounds', { count: game.rounds }) }} · {{ time }}</span>
    </button>
    <IconButton :icon="Trash2" :label="t('history.delete', { time })" @click="emit('remove')" />
  </div>
</template>

<style scoped>
div {
  justify-content: end;
}

.open {
  display: grid;
  flex: 1 1 10rem;
  gap: 2px;
  border-radius: 8px;
  padding: 0;
  border: 0;
  background: none;
  text-align: start;
  cursor: pointer;
}

strong {
  color: var(--leader);
  font-size: 1.125rem;
}

.hint {
  font-size: 0.875rem;
}
</style>
