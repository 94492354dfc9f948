<script setup lang="ts">
import FigureTiles, { type Tile } from '@/common/charts/FigureTiles.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import type { Sheet } from '@/domain/kachuful/sheet';
import {
  awardsOf,
  bestRoundOf,
  byRank,
  standingsOf,
  type Award,
  type AwardName,
} from '@/domain/kachuful/standings';
import { computed } from 'vue';
import { formatNames, formatPercent, formatSigned } from '../format';
import { t } from '../locales';
import AllRounds from './AllRounds.vue';
import LazyExportPanel from './export/LazyExportPanel.vue';
import MedalPodium from './MedalPodium.vue';
import RankTable from './RankTable.vue';
import RunningTotals from './RunningTotals.vue';

// A whole game: the results of this one, one from the history, or one that came by link.

const { sheet } = defineProps<{ sheet: Sheet; onCorrect?: (index: number) => void }>();
defineSlots<{
  /** What to do next, shown under the standings. */
  default?(): unknown;
}>();

const AWARDS = ['mostExactBids', 'bestAccuracy', 'bestRound'] as const;
const FORMATS = { mostExactBids: String, bestAccuracy: formatPercent, bestRound: formatSigned };

const standings = computed(() => standingsOf(sheet));
const highlights = computed(() => {
  const awards = awardsOf(standings.value);
  return AWARDS.flatMap((name) => (awards[name] ? tileOf(name, awards[name]) : []));
});

function tileOf(name: AwardName, { value, winners }: Award): Tile {
  const [winner, ...others] = winners;
  const note =
    name === 'bestRound' && winner && others.length === 0
      ? t('sheet.awards.inRound', { name: winner.name, round: bestRoundOf(winner) + 1 })
      : formatNames(winners);
  return { label: t(`sheet.awards.${name}`), figure: FORMATS[name](value), note };
}
</script>

<template>
  <div class="stack columns">
    <div class="stack">
      <section class="panel stack standings" :aria-label="t('sheet.standings')">
        <MedalPodium v-if="sheet.isOver" :standings />
        <RankTable :standings="byRank(standings)" />
      </section>
      <slot />
    </div>
    <div class="stack">
      <PanelSection v-if="highlights.length > 0" :title="t('sheet.awards.title')">
        <FigureTiles :tiles="highlights" />
      </PanelSection>
      <RunningTotals :standings />
    </div>
  </div>
  <AllRounds :sheet :on-correct />
  <LazyExportPanel :sheet />
</template>

<style scoped>
.standings {
  padding-inline: clamp(12px, 3vw, 24px);
}
</style>
