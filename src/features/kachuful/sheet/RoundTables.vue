<script setup lang="ts">
import { trumpOf } from '@/domain/kachuful/rules';
import type { Sheet } from '@/domain/kachuful/sheet';
import { standingsOf } from '@/domain/kachuful/standings';
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { formatFigure, formatNames, SUITS } from '../format';
import { t } from '../locales';
import RoundCell from './RoundCell.vue';

// Rounds down and players across. Too many players make more tables, so nothing scrolls sideways.

const { sheet, mostColumns } = defineProps<{
  sheet: Sheet;
  mostColumns: number;
  /** Makes each round's number a button that corrects it. */
  onCorrect?: (index: number) => void;
}>();

const tables = computed(() => {
  const standings = standingsOf(sheet);
  const count = Math.ceil(standings.length / mostColumns);
  const edge = (table: number): number => Math.ceil((table * standings.length) / count);
  return Array.from({ length: count }, (_, table) => standings.slice(edge(table), edge(table + 1)));
});

const rounds = computed(() =>
  sheet.rounds.map(({ cards }, index) => {
    const trump = trumpOf(sheet.rules, index);
    const spoken = `${t('cards', { count: cards })}, ${t(`trumps.${trump}`)}`;
    return { index, spoken, deal: `${cards} ${SUITS[trump]}` };
  }),
);
</script>

<template>
  <p class="hint">{{ t('sheet.rounds.key') }}</p>
  <table
    v-for="(standings, table) in tables"
    :key="table"
    :aria-label="t('sheet.rounds.caption', { names: formatNames(standings) })"
    data-switch-stop
    tabindex="-1"
  >
    <thead>
      <tr>
        <th scope="col" class="corner">{{ t('sheet.columns.round') }}</th>
        <th v-for="{ player, name, startingScore } in standings" :key="player" scope="col">
          <bdi>{{ `${name} ` }}</bdi>
          <small v-if="startingScore">
            {{ t('sheet.rounds.startingScore') }} {{ formatFigure(startingScore) }}
          </small>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ index, spoken, deal } in rounds" :key="index">
        <th scope="row">
          {{ index + 1 }}<span class="visually-hidden">{{ ': ' }}</span>
          <button
            v-if="onCorrect"
            type="button"
            :aria-label="t('correcting.title', { round: index + 1 })"
            @click="onCorrect(index)"
          >
            <Pencil aria-hidden="true" />
          </button>
          <small role="img" :aria-label="spoken">{{ deal }}</small>
        </th>
        <td v-for="{ player, lines } in standings" :key="player">
          <RoundCell v-bind="lines[index]" />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: 0.875rem;
  line-height: 1.3;
  text-align: center;
}

th,
td {
  padding: 5px 2px;
  border-bottom: 1px solid var(--rule);
}

thead th {
  position: sticky;
  top: var(--covered, 0);
  z-index: 1;
  background: var(--well);
}

.corner {
  width: 3.25rem;
}

tbody th {
  position: relative;
}

small {
  display: block;
  color: var(--muted);
  font-size: inherit;
  font-weight: 400;
}

/* The button covers the whole cell, and only its pencil shows. */
th:has(button) {
  height: 50px;
}

button {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: start end;
  padding: 9px 2px;
  color: var(--brand);
  border: 0;
  background: none;
  cursor: pointer;
}

button > .lucide {
  width: calc(12 * var(--px));
  height: calc(12 * var(--px));
}
</style>
