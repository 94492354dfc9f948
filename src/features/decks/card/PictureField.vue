<script setup lang="ts">
import CardPicture from '@/common/cards/CardPicture.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import FileButton from '@/common/ui/parts/FileButton.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { MOST_DECK_MEGABYTES } from '@/domain/decks/readDeck';
import { ImagePlus, Trash2 } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { LIMITS } from '../findings';
import { t } from '../locales';
import { usePictureShelf } from './pictureShelf';
import { MOST_PICTURE_MEGABYTES, readPicture, type PictureFault } from './readPicture';
import { useFormUndo } from './useFormUndo';

const { owner } = defineProps<{
  /** Whose picture it is, such as "choice B". */
  owner: string;
}>();
const path = defineModel<string | undefined>('path');
const alt = defineModel<string | undefined>('alt');

/** Leaves room for the cards' text in the file that the deck is shared as. */
const MOST_BYTES_OF_PICTURES = 0.9 * MOST_DECK_MEGABYTES * 2 ** 20;

const announcer = useAnnouncerStore();
const field = useTemplateRef('field');
const shelf = usePictureShelf();
const formUndo = useFormUndo();
const error = ref<string>();

function refuse(fault: PictureFault | 'deckFull'): void {
  error.value = t(`card.picture.faults.${fault}`, {
    ...LIMITS,
    pictureMegabytes: MOST_PICTURE_MEGABYTES,
  });
  announcer.announce(error.value);
}

async function show(newPath?: string, newAlt?: string): Promise<void> {
  formUndo.withdraw();
  error.value = undefined;
  path.value = newPath;
  alt.value = newAlt;
  await nextTick();
  field.value?.querySelector('input')?.focus();
}

async function replaceWith(newPath?: string): Promise<void> {
  const [oldPath, oldAlt] = [path.value, alt.value];
  if (newPath === oldPath) return;
  await show(newPath);
  const text = t(newPath ? 'card.picture.replaced' : 'card.picture.removed', { owner });
  if (oldPath) formUndo.offer({ text, undo: () => show(oldPath, oldAlt) });
}

async function add(file: File): Promise<void> {
  const picture = await readPicture(file);
  if ('fault' in picture) return refuse(picture.fault);

  const files = [picture.bytes, ...Object.values(shelf?.pictures() ?? {})];
  const bytes = files.reduce((sum, { length }) => sum + length, 0);
  if (bytes > MOST_BYTES_OF_PICTURES) return refuse('deckFull');
  if (await shelf?.add(picture.path, picture.bytes)) await replaceWith(picture.path);
}

defineExpose({ add });
</script>

<template>
  <div ref="field" class="field stack tight">
    <template v-if="path">
      <CardPicture class="thumbnail" :path :alt="alt || undefined" is-brief />
      <TextField
        :model-value="alt ?? ''"
        :label="t('card.picture.alt', { owner })"
        :hint="t('card.picture.altHint')"
        @update:model-value="alt = $event"
      />
      <UiButton look="flush" :icon="Trash2" @click="replaceWith()">
        {{ t('card.picture.remove', { owner }) }}
      </UiButton>
      <FieldError v-if="error">{{ error }}</FieldError>
    </template>
    <FileButton
      v-else
      look="flush"
      :label="t('card.picture.add', { owner })"
      :icon="ImagePlus"
      accept="image/*"
      :error
      @choose="add"
    />
  </div>
</template>

<style scoped>
.field > .thumbnail {
  max-height: 160px;
}
</style>
