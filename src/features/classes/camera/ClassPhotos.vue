<script setup lang="ts">
import FileButton from '@/common/ui/parts/FileButton.vue';
import IconButton from '@/common/ui/parts/IconButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Pupil } from '@/domain/classes/section';
import type { CardAnswer } from '@/vision/answerCards/sweep';
import { ImageOff, Images, RotateCw } from '@lucide/vue';
import { onBeforeUnmount, reactive, ref } from 'vue';
import { t } from './locales';
import { namesByCard } from './names';
import { newsOf } from './photoNews';
import { readClassPhoto } from './reader';
import type { Reply } from './reader.worker';

interface Photo {
  name: string;
  reply: Reply;
  /** Only for a photo with cards in it. */
  url?: string;
  /** Quarter-turns clockwise that the teacher has given it. */
  turns: number;
  news?: string;
}

const { pupils } = defineProps<{ pupils: readonly Pupil[] }>();
const emit = defineEmits<{ answers: [answers: CardAnswer[]]; dropped: [count: number] }>();

const announcer = useAnnouncerStore();
const photos = reactive<Photo[]>([]);
const waiting = ref(0);
const lifetime = new AbortController();
// One at a time, to spare a phone's memory, and so that a later photo has the last word.
let queue = Promise.resolve();

function count(photo: Photo): void {
  const { answers, text } = newsOf(photo.reply, namesByCard(pupils), photo.turns);
  photo.news = text;
  announcer.announce(`${photo.name}: ${text}`);
  if (answers.length > 0) emit('answers', answers);
}

async function read(file: File): Promise<void> {
  const { signal } = lifetime;
  const reply = !signal.aborted && (await readClassPhoto(file, signal));
  if (!reply || signal.aborted) return;

  const url = 'reads' in reply && reply.reads.length > 0 ? URL.createObjectURL(file) : undefined;
  const photo = reactive<Photo>({ name: file.name, reply, url, turns: 0 });
  photos.push(photo);
  waiting.value--;
  count(photo);
}

function add(file: File): void {
  waiting.value++;
  queue = queue.then(() => read(file));
}

function turn(photo: Photo): void {
  photo.turns++;
  count(photo);
}

onBeforeUnmount(() => {
  if (waiting.value > 0) emit('dropped', waiting.value);
  lifetime.abort();
  for (const { url } of photos) if (url) URL.revokeObjectURL(url);
});
</script>

<template>
  <div class="stack tight">
    <FileButton
      accept="image/*"
      multiple
      :label="t('photos.label')"
      :icon="Images"
      :status="waiting > 0 ? t('photos.reading', { count: waiting }) : undefined"
      @choose="add"
    />
    <ul v-if="photos.length > 0" class="stack tight small">
      <li v-for="(photo, index) in photos" :key="index">
        <img
          v-if="photo.url"
          :src="photo.url"
          alt=""
          :style="{ rotate: `${90 * photo.turns}deg` }"
        />
        <ImageOff v-else aria-hidden="true" />
        <p>
          <strong>{{ photo.name }}</strong> {{ photo.news }}
        </p>
        <IconButton
          v-if="photo.url"
          :icon="RotateCw"
          :label="t('photos.turn', { name: photo.name })"
          data-repeats
          @click="turn(photo)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 56px 1fr auto;
  align-items: center;
  gap: var(--gap-s);
}

img {
  width: 56px;
  height: 56px;
  border-radius: var(--gap-s);
  object-fit: cover;
}

li > svg {
  justify-self: center;
}

strong {
  display: block;
}
</style>
