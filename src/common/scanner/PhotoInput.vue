<script setup lang="ts">
import FileButton from '@/common/ui/parts/FileButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { MOST_MEGAPIXELS } from '@/domain/pictureSize';
import { ImageUp } from '@lucide/vue';
import { ref } from 'vue';
import { t } from './locales';
import { MAX_PHOTO_BYTES, readPhoto } from './reading/readPhoto';

const emit = defineEmits<{
  /** The codes in the photo, nearest its centre first. */
  read: [texts: string[]];
}>();

const announcer = useAnnouncerStore();
const isReading = ref(false);
const error = ref<string>();

async function read(photo: File): Promise<void> {
  error.value = undefined;
  isReading.value = true;
  const result = await readPhoto(photo);
  isReading.value = false;
  if ('texts' in result) return emit('read', result.texts);

  const limits = { megabytes: MAX_PHOTO_BYTES / 1e6, megapixels: MOST_MEGAPIXELS };
  error.value = t(`photoProblems.${result.problem}`, limits);
  announcer.announce(error.value);
}
</script>

<template>
  <FileButton
    accept="image/*"
    :label="t('photo')"
    :icon="ImageUp"
    :status="isReading ? t('readingPhoto') : undefined"
    :error
    @choose="read"
  />
</template>
