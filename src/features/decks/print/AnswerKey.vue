<script setup lang="ts">
import { headingOf, letterOf } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import type { Card } from '@/domain/cards/card';
import { t } from '../locales';
import PrintedBrand from './PrintedBrand.vue';

defineProps<{ cards: Card[]; deckName: string }>();

const COLUMNS = ['id', 'problem', 'answer', 'solution'] as const;

/** With its letter, where that is the same for every player. */
function answerOf({ key, answers, keepOrder }: Card): string {
  const letters = answers.flatMap(({ isCorrect }, index) => (isCorrect ? letterOf(index) : []));
  return keepOrder ? `${letters.join(', ')}: ${key}` : key;
}
</script>

<template>
  <table>
    <caption>
      <PrintedBrand />
      {{
        t('print.keyTitle', { deck: deckName })
      }}
    </caption>
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" scope="col">
          {{ t(`print.keyColumns.${column}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="card in cards" :key="card.qrId">
        <th scope="row">{{ card.qrId }}</th>
        <td>
          <p class="number">{{ headingOf({ ...card, title: undefined }) }}</p>
          <MathText :text="card.problemText" />
        </td>
        <td class="key"><MathText :text="answerOf(card)" /></td>
        <td><MathText :text="card.solution" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: calc(180 * var(--mm));
  margin-inline: auto;
  border-collapse: collapse;
  table-layout: fixed;
  font: calc(3.2 * var(--mm)) / 1.3 var(--font-text);
}

caption {
  padding-bottom: calc(3 * var(--mm));
  font: 600 calc(6 * var(--mm)) var(--font-title);
  text-align: start;
}

tr {
  border-bottom: calc(0.2 * var(--mm)) solid #7d7466;
  break-inside: avoid;
}

th,
td {
  padding: calc(1.5 * var(--mm)) calc(3 * var(--mm)) calc(1.5 * var(--mm)) 0;
  text-align: start;
  vertical-align: baseline;
}

thead th:nth-child(1) {
  width: 11%;
}

thead th:nth-child(3) {
  width: 20%;
}

.key,
.number {
  font-weight: 700;
}
</style>
