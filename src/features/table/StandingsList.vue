<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import type { Standing } from '@/domain/table/game';
import { t } from './locales';

const { standings } = defineProps<{
  standings: Standing[];
  /** Whose turn it is, to be marked. */
  current?: string;
}>();

const isShared = ({ rank }: Standing): boolean =>
  standings.filter((each) => each.rank === rank).length > 1;
const spokenRank = (row: Standing): string =>
  t(isShared(row) ? 'standings.sharedRank' : 'standings.rank', { rank: row.rank });
const recordOf = ({ correct, answered }: Standing): string =>
  t(answered > 0 ? 'standings.record' : 'standings.noAnswers', { correct, answered });
</script>

<template>
  <ol
    class="panel"
    role="list"
    :aria-label="common('table.standings')"
    tabindex="-1"
    data-switch-stop
  >
    <li v-for="row in standings" :key="row.name" class="cluster">
      <span class="rank" :class="{ leads: row.rank === 1 && row.points > 0 }" aria-hidden="true">
        {{ isShared(row) ? '=' : '' }}{{ row.rank }}
      </span>
      <span class="visually-hidden">{{ `${spokenRank(row)} ` }}</span>
      <span class="who">
        <strong>
          <bdi>{{ `${row.name} ` }}</bdi>
          <span v-if="row.name === current" class="caps">{{ `${t('playing.upNow')} ` }}</span>
        </strong>
        <span class="hint">{{ `${recordOf(row)} ` }}</span>
      </span>
      <span class="points">
        {{ row.points }}
        <span class="hint">{{ t('standings.points', { count: row.points }) }}</span>
      </span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  padding-block: 4px;
}

li {
  position: relative;
  gap: 4px 12px;
  padding-block: 10px;
}

li + li {
  border-top: 1px solid var(--rule);
}

.rank {
  display: grid;
  flex: none;
  place-content: center;
  min-width: 2.25rem;
  height: 2.25rem;
  border: 2px solid var(--border);
  border-radius: 2rem;
  font-size: 1rem;
  font-weight: 700;
}

.leads {
  border-color: var(--gold);
  background: var(--banner);
  color: var(--banner-accent);
}

.who {
  display: grid;
  flex: 1 1 6rem;
  line-height: 1.25;
}

.who .caps {
  margin-left: 4px;
  color: var(--brand);
}

.points {
  font: 600 1.75rem / 1.1 var(--font-title);
}

.points .hint {
  font-family: var(--font-text);
  font-weight: 400;
}

/* Read from across a table. */
@container (min-width: 48rem) {
  li {
    column-gap: var(--gap-m);
  }

  strong {
    font-size: 1.5rem;
  }

  .points {
    font-size: 2.5rem;
  }
}
</style>
