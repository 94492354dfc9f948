<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import { PLAYERS } from '@/domain/kachuful/rules';
import type { Sheet } from '@/domain/kachuful/sheet';
import { byRank, standingsOf } from '@/domain/kachuful/standings';
import { factsOf, headlineOf } from '../headline';
import RankTable from '../RankTable.vue';
import RoundTables from '../RoundTables.vue';

// The browser makes the PDF, so names in any script are shaped as they are on screen.

defineProps<{ sheet: Sheet }>();
</script>

<template>
  <PrintOnly>
    <article class="kachuful-paper">
      <header>
        <h1>{{ common('pages.kachuful') }}: {{ headlineOf(sheet) }}</h1>
        <p class="hint">{{ factsOf(sheet).join(' · ') }}</p>
      </header>
      <RankTable :standings="byRank(standingsOf(sheet))" />
      <RoundTables :sheet :most-columns="PLAYERS.most" />
    </article>
  </PrintOnly>
</template>

<style>
/* Black on white at the usual size, whatever the theme and the text size on screen. */
@media print {
  :root[data-skin]:has(.kachuful-paper) {
    color-scheme: light !important;
    font-size: 10pt !important;
  }
}

.kachuful-paper {
  --text: #000000;
  --muted: #333333;
  --right: #000000;
  --wrong: #333333;
  --leader: #000000;
  --leader-tint: transparent;
  --well: transparent;
  --rule: #999999;
  --border: #666666;
  color: var(--text);
  letter-spacing: normal;
  word-spacing: normal;
}

.kachuful-paper > * {
  margin-bottom: 1rem;
}

.kachuful-paper > table:is(*, #overrides-components) {
  table-layout: auto;
}

.kachuful-paper tr {
  break-inside: avoid;
}

.kachuful-paper tr > :is(*, #overrides-components) {
  position: static;
  padding-block: 2px;
}
</style>
