<script setup lang="ts">
import type { ScoredHand } from '@/domain/kachuful/standings';
import { formatFigure, formatSigned } from '../format';
import { t } from '../locales';
import HandMark from './HandMark.vue';

// The score and the total never meet, or "+10 0" would read as 100: a line and a box part them on
// screen, and a word does in speech and in copied text.

defineProps<{ hand?: ScoredHand; total?: number }>();
</script>

<template>
  <HandMark :hand />
  <span v-if="hand" class="points">{{ ` ${formatSigned(hand.points)}` }}</span>
  <span v-if="total !== undefined" class="total">
    <span class="visually-hidden">{{ `, ${t('sheet.rounds.total')} ` }}</span>
    <b>{{ formatFigure(total) }}</b>
  </span>
</template>

<style scoped>
.points,
.total {
  display: block;
}

.points {
  color: var(--muted);
}

b {
  display: inline-block;
  min-width: 2.25em;
  padding-inline: 3px;
  border: 1px solid var(--border);
  border-radius: 6px;
  font-size: 1.15em;
}
</style>
