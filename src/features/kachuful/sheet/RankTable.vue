<script setup lang="ts">
import { accuracyOf, hasPlayed, type Line, type Standing } from '@/domain/kachuful/standings';
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { formatFigure, formatPercent, formatSigned } from '../format';
import { t } from '../locales';
import HandMark from './HandMark.vue';

// One row for each player, so that ten fit on a phone: rank, name, two more columns, and total.

const { standings, round } = defineProps<{
  standings: readonly Standing[];
  /** The two columns show this round's hands. Otherwise they show how exact the bids were. */
  round?: number;
  /** For an earlier round, as nothing records who had left by then. */
  hidesLeavers?: boolean;
}>();

const caption = computed(() =>
  round === undefined ? t('sheet.standings') : t('sheet.scoresAfter', { round: round + 1 }),
);
const columns = computed((): ('exact' | 'accuracy' | 'hand' | 'round' | 'total')[] =>
  round === undefined ? ['exact', 'accuracy', 'total'] : ['hand', 'round', 'total'],
);
const hasLeader = computed(() => standings.some(({ rank = 1 }) => rank > 1));
const leads = ({ rank }: Standing): boolean => hasLeader.value && rank === 1;
const pointsOf = ({ hand }: Line = {}): string => (hand ? formatSigned(hand.points) : '');
</script>

<template>
  <table :aria-label="caption" data-switch-stop tabindex="-1">
    <thead>
      <tr>
        <th scope="col" class="rank">
          <span aria-hidden="true">#</span
          ><span class="visually-hidden">{{ t('sheet.columns.rank') }}</span>
        </th>
        <th scope="col" class="name">{{ t('sheet.columns.player') }}</th>
        <th v-for="column in columns" :key="column" scope="col">
          {{ t(`sheet.columns.${column}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="standing in standings" :key="standing.player" :class="{ leader: leads(standing) }">
        <td class="rank">
          <span v-if="standing.isRankShared" role="img" :aria-label="t('sheet.sharedRank')">=</span
          >{{ standing.rank ?? '–' }}
        </td>
        <th scope="row" class="name">
          <bdi>{{ `${standing.name} ` }}</bdi>
          <Crown v-if="leads(standing)" role="img" :aria-label="t('sheet.leader')" />
          <small v-if="standing.presence === 'left' && !hidesLeavers">{{
            t('presence.left')
          }}</small>
          <small v-if="!standing.rank">{{ t('sheet.noHands') }}</small>
        </th>
        <template v-if="round === undefined">
          <td>{{ t('sheet.outOf', { part: standing.made, whole: standing.played }) }}</td>
          <td>{{ hasPlayed(standing) ? formatPercent(accuracyOf(standing)) : '–' }}</td>
        </template>
        <template v-else>
          <td><HandMark :hand="standing.lines[round]?.hand" /></td>
          <td>{{ pointsOf(standing.lines[round]) }}</td>
        </template>
        <td class="total">{{ formatFigure(standing.total) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 1rem;
  line-height: 1.2;
}

thead {
  color: var(--muted);
  font-size: 0.8125rem;
}

tr {
  border-bottom: 1px solid var(--rule);
}

tr > * {
  padding: 9px 4px;
  text-align: end;
}

tr > .rank,
tr > .name {
  text-align: start;
}

.leader {
  background: var(--leader-tint);
  color: var(--leader);
}

.name > .lucide {
  width: 1em;
  height: 1em;
  fill: currentColor;
  vertical-align: -0.125em;
}

small {
  color: var(--muted);
  font-weight: 400;
  white-space: nowrap;
}

.total {
  font-size: 1.25rem;
  font-weight: 800;
}

@container (min-width: 20rem) {
  .name {
    width: 45%;
  }

  tr > :not(.name) {
    white-space: nowrap;
  }

  /* Keeps a round's "+10" from running into a total of "0". */
  tr > :nth-last-child(2) {
    padding-right: var(--gap-s);
    border-right: 1px solid var(--border);
  }

  tr > :last-child {
    padding-left: var(--gap-s);
  }
}

/* With large text, the name gets a line of its own above the figures. */
@container (width < 20rem) {
  tr {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    padding-block: 4px;
  }

  tr > * {
    flex: 1 1 auto;
    padding-block: 2px;
  }

  tr > .rank {
    flex: 0 0 30%;
  }

  tr > .name {
    flex: 0 0 70%;
  }

  tr > :last-child {
    flex-basis: 100%;
  }
}
</style>
