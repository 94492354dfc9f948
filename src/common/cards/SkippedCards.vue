<script setup lang="ts">
import type { SkippedCard } from '@/domain/decks/readDeck';
import { t } from './locales';

defineProps<{ skipped: SkippedCard[] }>();

const MOST_LISTED = 10;

function describe({ position, qrId: id, fault }: SkippedCard): string {
  const values = { position, id, fault: t(`fault.${fault.code}`, { ...fault }) };
  return t(id ? 'skippedWithId' : 'skipped', values);
}
</script>

<template>
  <ul>
    <li v-for="card in skipped.slice(0, MOST_LISTED)" :key="card.position">
      {{ describe(card) }}
    </li>
    <li v-if="skipped.length > MOST_LISTED">
      {{ t('andMore', { count: skipped.length - MOST_LISTED }) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding-left: 1.1em;
  list-style: disc;
}
</style>
