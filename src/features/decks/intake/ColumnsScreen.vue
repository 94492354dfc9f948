<script setup lang="ts">
import { providePictures } from '@/common/cards/usePictures';
import FieldError from '@/common/ui/parts/FieldError.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { columnLetter } from '@/domain/decks/spreadsheet';
import {
  COLUMN_ROLES,
  KEY_STYLES,
  type ColumnRole,
  type Columns,
  type SheetPreview,
} from '@/domain/importing/sheets/columns';
import { review } from '@/domain/importing/review/mends';
import type { ImportResult } from '@/domain/importing/types';
import { Columns3 } from '@lucide/vue';
import type { IntakeEvent } from '@machines/intake/types';
import { computed, watch } from 'vue';
import { describeFault, tallyOf } from '../findings';
import { t } from '../locales';
import CardOutline from './CardOutline.vue';
import SheetField from './SheetField.vue';

const { sheet, columns, result } = defineProps<{
  sheet: SheetPreview;
  columns: Columns;
  /** What these columns give. */
  result: ImportResult;
  isReading: boolean;
}>();
const emit = defineEmits<{ send: [event: IntakeEvent] }>();

const SAMPLES = 3;
const LONGEST_SAMPLE = 60;

const announcer = useAnnouncerStore();
const topRow = computed(() => sheet.columns.headerRow || (sheet.rows[0]?.number ?? 1));
const header = computed(() => sheet.rows.find(({ number }) => number === columns.headerRow));
const cards = computed(() => ('cards' in result ? result.cards : []));
const outcome = computed(() =>
  'fault' in result ? describeFault(result.fault) : tallyOf(review(result)).join(', '),
);

function labelOf(column: number): string {
  const heading = header.value?.cells[column]?.slice(0, LONGEST_SAMPLE);
  return t(heading ? 'columns.column' : 'columns.unnamedColumn', {
    letter: columnLetter(column),
    heading,
  });
}

function samplesOf(column: number): string {
  const rows = sheet.rows.filter(({ number }) => number > columns.headerRow);
  const cells = rows.map(({ cells }) => cells[column]?.slice(0, LONGEST_SAMPLE)).filter(Boolean);
  return cells.slice(0, SAMPLES).join('  |  ') || t('columns.empty');
}

function change(changes: Partial<Columns>): void {
  emit('send', { type: 'columns', columns: { ...columns, ...changes } });
}

function setRole(column: number, role: ColumnRole): void {
  change({ roles: columns.roles.map((before, index) => (index === column ? role : before)) });
}

providePictures(() => ('pictures' in result ? result.pictures : undefined), { areAll: true });
watch(outcome, announcer.announce);

useScreen(() => ({
  state: 'choosingColumns',
  icon: Columns3,
  title: t('columns.title'),
  summary: t('columns.intro'),
  back: () => emit('send', { type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <SheetField :sheet @choose="emit('send', { type: 'sheet', name: $event })" />
      <p>{{ t('columns.intro') }}</p>
      <ToggleField
        :model-value="columns.headerRow > 0"
        :label="t('columns.hasHeader', { row: topRow })"
        @update:model-value="change({ headerRow: $event ? topRow : 0 })"
      />
      <SelectField
        v-for="(role, column) in columns.roles"
        :key="column"
        class="column"
        :model-value="role"
        :label="labelOf(column)"
        :hint="samplesOf(column)"
        :options="COLUMN_ROLES"
        :label-of="(option) => t(`columns.roles.${option}`)"
        @update:model-value="setRole(column, $event)"
      />
      <SelectField
        class="column"
        :model-value="columns.keyStyle"
        :label="t('columns.keyStyle')"
        :options="KEY_STYLES"
        :label-of="(option) => t(`columns.keyStyles.${option}`)"
        @update:model-value="change({ keyStyle: $event })"
      />
    </div>

    <PanelSection :title="t('columns.result')">
      <p v-if="cards.length > 0">{{ outcome }}</p>
      <FieldError v-else>{{ outcome }}</FieldError>
      <PagedList v-if="cards.length > 0" v-slot="{ item: card }" :items="cards.slice(0, SAMPLES)"
        ><CardOutline :card
      /></PagedList>
    </PanelSection>
    <UiButton
      look="primary"
      :disabled="isReading || cards.length === 0"
      @click="emit('send', { type: 'accept' })"
    >
      {{ t('columns.accept') }}
    </UiButton>
  </div>
</template>

<style scoped>
.column {
  padding-top: 12px;
  border-top: 1px solid var(--rule);
}

.column :deep(label) {
  flex-basis: 100%;
}

.column :deep(.hint) {
  white-space: pre-wrap;
}
</style>
