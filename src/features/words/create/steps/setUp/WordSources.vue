<script setup lang="ts">
import { askWorker } from '@/common/askWorker';
import FileButton from '@/common/ui/parts/FileButton.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { MOST_LIST_MEGABYTES } from '@/domain/words/authoring/rows';
import type { WordList } from '@/domain/words/lists/readWordList';
import { MOST_WORDS } from '@/domain/words/questions/plan';
import { Camera, ClipboardPaste, FileUp, Images } from '@lucide/vue';
import { useMediaQuery } from '@vueuse/core';
import { onScopeDispose, ref } from 'vue';
import { useColumnStore } from '../../columnStore';
import { useDraftStore } from '../../draftStore';
import { useRecognitionStore } from '../../jobs/recognitionStore';
import { t } from '../../locales';
import { useTypingStore } from '../../typingStore';
import { useCreator } from '../../useCreator';

type Source = 'file' | 'text';

const { send } = useCreator();
const recognition = useRecognitionStore();
const draft = useDraftStore();
const columns = useColumnStore();
const announcer = useAnnouncerStore();
const isPhone = useMediaQuery('(pointer: coarse)');
const typing = useTypingStore();
const isPasting = ref(typing.words !== '');
const errors = ref<Partial<Record<Source, string>>>({});
const lifetime = new AbortController();

function addPhoto(photo: File): void {
  recognition.add(photo);
  send({ type: 'recognise' });
}

async function readList(list: Blob): Promise<WordList> {
  if (list.size > MOST_LIST_MEGABYTES * 2 ** 20) return { fault: 'tooLarge' };
  const bytes = new Uint8Array(await list.arrayBuffer());
  const worker = new Worker(new URL('../../list.worker.ts', import.meta.url), { type: 'module' });
  return askWorker(worker, bytes, lifetime.signal);
}

function refuse(source: Source, why: string): void {
  errors.value = { [source]: why };
  announcer.announce(why);
}

async function addList(list: Blob, source: Source): Promise<void> {
  errors.value = {};
  const result = await readList(list).catch((): WordList => ({ fault: 'unreadable' }));
  if ('fault' in result) {
    return refuse(source, t(`lists.faults.${result.fault}`, { megabytes: MOST_LIST_MEGABYTES }));
  }
  const count = draft.current.rows.length + result.pairs.length;
  if (count > MOST_WORDS) return refuse(source, t('tooManyWords', { count, most: MOST_WORDS }));

  columns.addList(result);
  if (source === 'text') typing.words = '';
  send({ type: 'next' });
}

function addPasted(): Promise<void> {
  return addList(new Blob([typing.words]), 'text');
}

onScopeDispose(() => lifetime.abort());
</script>

<template>
  <div class="photo stack tight">
    <p>{{ t('setUp.intro') }}</p>
    <FileButton
      multiple
      look="primary"
      accept="image/*"
      :label="t('setUp.photo')"
      :icon="Images"
      @choose="addPhoto"
    />
    <!-- Android's picker leaves the camera out where several files may be chosen. -->
    <FileButton
      v-if="isPhone"
      capture="environment"
      accept="image/*"
      :label="t('setUp.camera')"
      :icon="Camera"
      @choose="addPhoto"
    />
    <p class="hint">{{ t('setUp.photoHint') }}</p>
  </div>

  <div class="row">
    <FileButton
      :label="t('lists.file')"
      :icon="FileUp"
      :error="errors.file"
      @choose="addList($event, 'file')"
    />
    <UiButton
      look="quiet"
      :icon="ClipboardPaste"
      :aria-expanded="isPasting"
      @click="isPasting = !isPasting"
    >
      {{ t('lists.paste') }}
    </UiButton>
  </div>
  <form v-if="isPasting" class="stack" novalidate @submit.prevent="addPasted">
    <TextField
      v-model="typing.words"
      :label="t('lists.pasted')"
      :hint="t('lists.hint')"
      :error="errors.text"
      :rows="6"
      spellcheck="false"
    />
    <UiButton type="submit" look="solid">{{ t('lists.read') }}</UiButton>
  </form>
</template>

<style scoped>
.photo {
  gap: 12px;
  padding: clamp(8px, 4vw, var(--gap-m));
  border: 2px dashed var(--border);
  border-radius: var(--radius-l);
}
</style>
