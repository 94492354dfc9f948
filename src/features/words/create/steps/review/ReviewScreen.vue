<script setup lang="ts">
import { keyOf } from '@/common/ui/keyboard/keyOf';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { nextFlagged, type Row } from '@/domain/words/authoring/rows';
import { MOST_WORDS } from '@/domain/words/questions/plan';
import {
  ArrowDownToDot,
  ArrowRight,
  CircleCheck,
  ListChecks,
  Pencil,
  Plus,
  TriangleAlert,
} from '@lucide/vue';
import { computedAsync, useEventListener, useObjectUrl } from '@vueuse/core';
import { computed, nextTick, onScopeDispose, reactive, useTemplateRef } from 'vue';
import { useDraftStore } from '../../draftStore';
import JobList from '../../jobs/JobList.vue';
import { useJobStore } from '../../jobs/jobStore';
import { loadPhoto } from '../../jobs/photos';
import { useRecognitionStore } from '../../jobs/recognitionStore';
import { t } from '../../locales';
import { useTypingStore } from '../../typingStore';
import { useCreator } from '../../useCreator';
import ColumnChoices from './ColumnChoices.vue';
import RemovedRow from './RemovedRow.vue';
import ReviewRow, { type Page } from './ReviewRow.vue';
import { useRemovals, type Line } from './useRemovals';

const { snapshot, send } = useCreator();
const recognition = useRecognitionStore();
const draft = useDraftStore();
const announcer = useAnnouncerStore();
const typing = useTypingStore();
const list = useTemplateRef('list');
const goOn = useTemplateRef<{ $el: HTMLElement }>('goOn');
const { lines, latestId, remove, putBack } = useRemovals();

/** By the ID of the job that read the sheet. */
const pages = new Map<string, Page>();
for (const { id, result } of useJobStore().all) {
  if (!result) continue;
  const url = useObjectUrl(computedAsync(() => loadPhoto(id), undefined));
  pages.set(id, reactive({ url, ...result.pageSize }));
}

const rows = computed(() => draft.current.rows);
const standing = computed(() => {
  const { flagged } = draft;
  const form = flagged > 0 ? 'flagged' : 'clear';
  return t(`review.standing.${form}`, { count: rows.value.length, flagged });
});

const rowElements = (): Element[] => [...(list.value?.querySelectorAll('[data-row]') ?? [])];

async function focusRow(index: number): Promise<void> {
  await nextTick();
  const row = rowElements()[index];
  const field =
    row?.querySelector<HTMLElement>('[aria-invalid=true]') ?? row?.querySelector('input');
  (field ?? goOn.value?.$el)?.focus();
}

/** Goes to the next flagged row, or on to the next step's button when none is left. */
async function jump(after: number): Promise<void> {
  const index = nextFlagged(rows.value, after);
  await focusRow(index);
  if (index < 0) announcer.announce(standing.value);
}

function focusedRow(): number {
  return rowElements().findIndex((row) => row.contains(document.activeElement));
}

async function confirm(row: Row, index: number): Promise<void> {
  draft.changeRow(row.id, { review: 'confirmed' });
  await jump(index);
}

async function add(): Promise<void> {
  draft.addRows([{ english: '', korean: '' }]);
  await focusRow(rows.value.length - 1);
}

async function restore(line: Line): Promise<void> {
  putBack(line);
  await focusRow(line.index);
}

async function finish(): Promise<void> {
  send({ type: 'next' });
  if (!snapshot.value.matches('review')) return;
  await jump(-1);
  announcer.announce(t('review.unfinished'));
}

onScopeDispose(() => (recognition.repeated = undefined));

useEventListener(window, 'keydown', (event) => {
  if (keyOf(event) !== 'F8') return;
  event.preventDefault();
  void jump(focusedRow());
});

useScreen(() => ({
  state: 'mapReview',
  icon: ListChecks,
  title: t('review.title'),
  badges: [t('step', { number: 2 })],
  summary: standing.value,
  back: () => send({ type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack tight">
      <p v-if="draft.editedId && draft.original">
        <strong>{{ t('editing.title', { name: draft.original.map.name }) }}</strong>
      </p>
      <p class="standing" :class="{ clear: draft.flagged === 0 }">
        <component :is="draft.flagged > 0 ? TriangleAlert : CircleCheck" aria-hidden="true" />
        <span>{{ standing }}</span>
      </p>
      <p class="hint">{{ t('review.hint') }}</p>
      <UiButton
        v-if="draft.flagged > 0"
        :icon="ArrowDownToDot"
        aria-keyshortcuts="F8"
        @click="jump(-1)"
      >
        {{ t('review.jump') }}
      </UiButton>
      <UiButton
        v-if="draft.editedId"
        look="quiet"
        :icon="Pencil"
        @click="send({ type: 'open', place: { step: 'setUp', editedId: draft.editedId } })"
      >
        {{ t('editing.setUp') }}
      </UiButton>
      <JobList failed-only />
      <UiNotice
        v-if="recognition.repeated"
        :text="t('jobs.repeated', { file: recognition.repeated })"
      />
      <UiNotice v-if="typing.words.trim()" :text="t('review.unread')" />
    </div>

    <ColumnChoices />

    <ol ref="list" class="stack tight" role="list">
      <template v-for="line in lines" :key="line.row.id">
        <RemovedRow
          v-if="line.isRemoved"
          :row="line.row"
          :is-latest="line.row.id === latestId"
          @put-back="restore(line)"
        />
        <ReviewRow
          v-else
          :row="line.row"
          :number="line.index + 1"
          :page="line.row.source && pages.get(line.row.source.imageId)"
          @edit="draft.changeRow(line.row.id, $event)"
          @confirm="confirm(line.row, line.index)"
          @remove="remove(line)"
          @next="jump(line.index)"
        />
      </template>
    </ol>

    <UiButton v-if="rows.length < MOST_WORDS" :icon="Plus" @click="add">
      {{ t('review.add') }}
    </UiButton>
    <p v-if="snapshot.context.wasRefused && draft.flagged > 0" class="hint">
      {{ t('review.unfinished') }}
    </p>
    <UiButton ref="goOn" look="primary" :icon="ArrowRight" @click="finish">{{
      t('review.next')
    }}</UiButton>
  </div>
</template>

<style scoped>
.standing {
  display: flex;
  align-items: center;
  gap: var(--gap-s);
  color: var(--wrong);
  font-weight: 800;
}

.clear {
  color: var(--right);
}
</style>
