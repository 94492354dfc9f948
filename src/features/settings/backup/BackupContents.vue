<script setup lang="ts">
import type { Kind } from '@/common/backup/contents';
import { t as overview } from '@/common/backup/locales';
import { formatNumber } from '@/common/i18n/format';
import UiTable from '@/common/ui/parts/UiTable.vue';
import { t } from '../locales';
import type { Row } from './data/preview';

defineProps<{ rows: Row[] }>();

const COLUMNS = ['item', 'backup', 'device'] as const;

function amountOf(kind: Kind, count: number): string {
  if (kind.isSingle) return count > 0 ? t('backup.preview.yes') : t('backup.preview.no');
  return formatNumber(count);
}
</script>

<template>
  <p v-if="rows.every(({ inBackup }) => inBackup === 0)">{{ overview('overview.empty') }}</p>
  <UiTable
    v-if="rows.length > 0"
    :caption="t('backup.preview.contents')"
    :columns="COLUMNS.map((column) => t(`backup.preview.columns.${column}`))"
    is-caption-hidden
  >
    <tr v-for="{ kind, inBackup, onDevice } in rows" :key="kind.id">
      <th scope="row">{{ kind.label() }}</th>
      <td>{{ amountOf(kind, inBackup) }}</td>
      <td>{{ amountOf(kind, onDevice) }}</td>
    </tr>
  </UiTable>
</template>
