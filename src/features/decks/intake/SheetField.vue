<script setup lang="ts">
import SelectField from '@/common/ui/parts/SelectField.vue';
import type { SheetPreview } from '@/domain/importing/sheets/columns';
import { t } from '../locales';

defineProps<{ sheet?: SheetPreview }>();
const emit = defineEmits<{ choose: [name: string] }>();
</script>

<template>
  <SelectField
    v-if="sheet?.workbook"
    :model-value="sheet.workbook.chosen"
    :label="t('preview.sheet')"
    :hint="t('preview.sheetHint', { count: sheet.workbook.names.length })"
    :options="sheet.workbook.names"
    :label-of="(name) => name"
    @update:model-value="emit('choose', $event)"
  />
</template>
