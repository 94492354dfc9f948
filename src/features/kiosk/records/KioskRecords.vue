<script setup lang="ts">
import { formatDay, formatDayAndTime } from '@/common/i18n/format';
import { t as common } from '@/common/i18n/locales';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiTable from '@/common/ui/parts/UiTable.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import { startOf } from '@/domain/days';
import { t } from '../locales';
import { useKioskLogStore } from './logStore';
import { DAYS_KEPT, useKioskTotalsStore } from './totalsStore';
import { useCardNames } from './useCardNames';

const totals = useKioskTotalsStore();
const nameOf = useCardNames();
const log = useKioskLogStore();
</script>

<template>
  <PanelSection v-if="totals.byDay.length > 0" :title="t('records.totals')">
    <UiTable
      :caption="t('records.byDay')"
      :columns="[
        t('records.day'),
        t('records.visits'),
        common('results.correct'),
        common('results.incorrect'),
      ]"
    >
      <tr v-for="{ day, visits, correct, incorrect } in totals.byDay" :key="day">
        <th scope="row">{{ formatDay(startOf(day)) }}</th>
        <td>{{ visits }}</td>
        <td>{{ correct }}</td>
        <td>{{ incorrect }}</td>
      </tr>
    </UiTable>
    <UiTable
      v-if="totals.byCard.length > 0"
      :caption="t('records.byCard')"
      :columns="[t('records.card'), common('results.correct'), common('results.incorrect')]"
    >
      <tr v-for="{ cardId, correct, incorrect } in totals.byCard" :key="cardId">
        <th scope="row"><MixedText :text="nameOf(cardId)" /></th>
        <td>{{ correct }}</td>
        <td>{{ incorrect }}</td>
      </tr>
    </UiTable>
    <p class="hint">{{ t('records.kept', { days: DAYS_KEPT }) }}</p>
  </PanelSection>

  <PanelSection v-if="log.entries.length > 0" :title="t('records.log')">
    <ul class="stack tight">
      <li v-for="{ text, lastAt, count } in log.entries" :key="text">
        <p>{{ text }}</p>
        <p class="hint">
          {{ t('records.logged', { time: formatDayAndTime(lastAt), count }) }}
        </p>
      </li>
    </ul>
  </PanelSection>
</template>
