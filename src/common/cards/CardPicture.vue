<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { MixedText } from '@/common/ui/speech/MixedText';
import { ImageOff } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from './locales';
import { useMissingPicture, usePictureUrl } from './usePictures';

const { path } = defineProps<{
  /** The card's or the answer's `imageRes`. */
  path: string;
  alt?: string;
  /** Where there is no room for advice. */
  isBrief?: boolean;
}>();

const url = usePictureUrl(() => path);
const failedUrl = ref<string>();
const isMissing = computed(() => !url.value || url.value === failedUrl.value);

useMissingPicture(() => (isMissing.value ? path : undefined));
</script>

<template>
  <img
    v-if="!isMissing"
    :src="url"
    :lang="alt && 'en'"
    :alt="alt ?? t('pictureWithoutAlt')"
    @error="failedUrl = url"
  />
  <span v-else class="missing hint">
    <ImageOff aria-hidden="true" />
    <span v-if="isBrief"
      >{{ t('missingPictureBriefly') }} <span lang="en">{{ alt }}</span></span
    >
    <span v-else
      >{{ t('missingPicture') }}
      <MixedText v-if="alt" :text="t('describedAs', { alt: inEnglish(alt) })"
    /></span>
  </span>
</template>

<style scoped>
/* Diagrams are drawn for paper, and often have no background of their own. */
img {
  display: block;
  max-width: 100%;
  max-height: 50vh;
  margin-inline: auto;
  border-radius: var(--radius-s);
  background: #ffffff;
}

.missing {
  display: flex;
  gap: var(--gap-s);
}
</style>
