<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import FileButton from '@/common/ui/parts/FileButton.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Sheet } from '@/domain/classes/classList/openList';
import { writeList } from '@/domain/classes/classList/readList';
import { MOST_ROWS } from '@/domain/classes/classList/splitList';
import { findDuplicates, tidyName } from '@/domain/names';
import { FolderOpen } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { TypedList } from './classListText';
import { t } from './locales';

const PAUSE_IN_TYPING_MS = 1000;

const { list, error } = defineProps<{
  /** What the text reads as. */
  list: TypedList;
  error?: string;
}>();
const text = defineModel<string>({ required: true });

const announcer = useAnnouncerStore();
const undo = useUndoStore();
const field = useTemplateRef('field');
const opened = shallowRef<{ file: string; sheets: Sheet[]; chosen: Sheet }>();
const status = ref<string>();
const fileError = ref<string>();
let withdrawUndo: (() => void) | undefined;

const leftOut = computed(() => [...(opened.value?.chosen.leftOut ?? []), ...list.leftOut]);
const columns = computed(() => [
  ...(opened.value?.chosen.otherColumns ?? []),
  ...list.otherColumns,
]);
const summary = computed(() => {
  const names = list.pupils.map(({ name }) => name);
  const repeated = new Set(findDuplicates(names).flatMap((at) => names[at] ?? []));
  const [male, female] = ['male', 'female'].map(
    (group) => list.pupils.filter((pupil) => pupil.group === group).length,
  );
  return sentences(
    t('list.read', { count: names.length }),
    !!(male || female) && t('list.byGroup', { male, female }),
    repeated.size > 0 && t('list.namesakes', { names: formatList([...repeated]) }),
  );
});
const leftOutTitle = computed(() => t('list.leftOut', { count: leftOut.value.length }));

function replaceText(next: string, news: string): void {
  const before = text.value;
  const isFromFile = opened.value && before === writeList(opened.value.chosen.pupils);
  text.value = next;
  if (!before.trim() || isFromFile) return;
  withdrawUndo = undo.offer({
    text: news,
    undo: () => ([text.value, opened.value] = [before, undefined]),
  });
}

function choose(file: string, sheets: Sheet[], chosen: Sheet): void {
  replaceText(writeList(chosen.pupils), t('list.replaced', { file }));
  opened.value = { file, sheets, chosen };
}

async function open(file: File): Promise<void> {
  [status.value, fileError.value] = [t('list.opening', { file: file.name }), undefined];
  const reader = await import('@/domain/classes/classList/openList').catch(() => undefined);
  const result = (await reader?.openList(file)) ?? ({ fault: 'offline' } as const);
  status.value = undefined;
  if ('sheets' in result) return choose(file.name, result.sheets, result.chosen);
  const limits = { megabytes: reader?.MOST_LIST_MEGABYTES, rows: MOST_ROWS };
  fileError.value = t(`list.faults.${result.fault}`, { file: file.name, ...limits });
  announcer.announce(fileError.value);
}

function takeEveryLine(): void {
  const names = text.value.split('\n').map((line) => tidyName(line).replace(/^\d+[.)] ?/, ''));
  replaceText(writeList(names.filter(Boolean).map((name) => ({ name }))), t('list.tookAll'));
  field.value?.input?.focus();
}

watch(text, (now) => now.trim() || (opened.value = undefined));
watchDebounced(
  () => sentences(summary.value, leftOut.value.length > 0 && leftOutTitle.value),
  (news) => text.value && announcer.announce(news),
  { debounce: PAUSE_IN_TYPING_MS },
);
onScopeDispose(() => withdrawUndo?.());
defineExpose({ focus: () => field.value?.input?.focus() });
</script>

<template>
  <TextField
    ref="field"
    v-model="text"
    :label="t('list.label')"
    :hint="t('list.hint')"
    :rows="8"
    :error
    spellcheck="false"
    autocapitalize="words"
  />
  <div class="row">
    <FileButton
      look="plain"
      accept=".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt"
      :label="t('list.open')"
      :icon="FolderOpen"
      :status
      :error="fileError"
      @choose="open"
    />
  </div>
  <SelectField
    v-if="opened && opened.sheets.length > 1"
    :model-value="opened.chosen"
    :label="t('list.sheet')"
    :options="opened.sheets"
    :label-of="({ name, pupils }) => t('list.sheetOption', { name, count: pupils.length })"
    @update:model-value="choose(opened.file, opened.sheets, $event)"
  />
  <div v-if="text.trim()" class="reading stack tight small">
    <strong>{{ summary }}</strong>
    <p v-if="columns.length > 0">{{ t('list.otherColumns', { columns: formatList(columns) }) }}</p>
    <template v-if="leftOut.length > 0">
      <h2 class="caps">{{ leftOutTitle }}</h2>
      <PagedList v-slot="{ item }" :items="leftOut" :page-size="6">
        <bdi class="line">{{ item }}</bdi>
      </PagedList>
      <UiButton v-if="list.leftOut.length > 0" look="quiet" @click="takeEveryLine">
        {{ t('list.takeAll') }}
      </UiButton>
    </template>
  </div>
</template>

<style scoped>
.reading {
  padding: 12px var(--gap-m);
  border-radius: var(--radius-s);
  background: var(--page);
}

.reading :deep(li + li) {
  margin-top: 4px;
  padding-top: 4px;
}

.line {
  color: var(--muted);
}
</style>
