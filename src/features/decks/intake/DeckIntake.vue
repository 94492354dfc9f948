<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import PinPad from '@/common/host/PinPad.vue';
import { usePageLocale } from '@/common/settings/languageStore';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { review } from '@/domain/importing/review/mends';
import { importedOf } from '@machines/intake/machine';
import { watchDebounced } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { t } from '../locales';
import ColumnsScreen from './ColumnsScreen.vue';
import PreviewScreen from './PreviewScreen.vue';
import SaveDeckForm from './SaveDeckForm.vue';
import { comparisonOf, type Intake } from './useIntake';

const { intake, offersEditing } = defineProps<{ intake: Intake; offersEditing?: boolean }>();
defineSlots<{
  /** The screen that files are chosen on. It shows until one has been read. */
  default(): unknown;
}>();

const PAUSE_MS = 700;

const lock = useLockStore();
const snapshot = computed(() => intake.snapshot.value);
const context = computed(() => snapshot.value.context);
const imported = computed(() => importedOf(context.value));
const problem = computed(() => {
  const { problem: code } = context.value;
  const isFromSaving = code && code !== 'unreadable' && code !== 'noCardsThatWay';
  return isFromSaving ? t(`problems.${code}`) : undefined;
});
// Apart from the context, so that the cards are compared again only when these change.
const reading = computed(() => context.value.reading);
const mends = computed(() => context.value.mends);
const pictures = computed(() => context.value.pictures);
const reviewed = computed(
  () => imported.value && review(imported.value, mends.value, pictures.value),
);
// Long decks are slow to compare, so that waits for a pause in typing, or for the form that saves.
const compared = shallowRef(reviewed.value);
const catchUp = (): unknown => (compared.value = reviewed.value);
watch(reading, catchUp);
watchDebounced(reviewed, catchUp, { debounce: PAUSE_MS });
const comparison = computed(
  () => compared.value && reading.value && comparisonOf(compared.value.file, reading.value),
);
/** A test's first line is as often the school's name as its own, so its file's name is better. */
const statedName = computed(() => {
  const { format, name } = imported.value ?? {};
  return format === 'test' && context.value.source?.name ? undefined : name;
});
/** A pupil takes a teacher's deck as it is, and a picture's file picker is a way out of a kiosk. */
const isMendable = computed(
  () => !lock.isLocked && (offersEditing || imported.value?.format !== 'lihyara'),
);

// Importing a test is a teacher's work, and only receiving a deck is translated.
usePageLocale(() => {
  const isChoosingFile = snapshot.value.matches('idle') || snapshot.value.matches('reading');
  return isChoosingFile || imported.value?.format === 'lihyara' ? undefined : 'en';
});
</script>

<template>
  <slot v-if="snapshot.matches('idle') || snapshot.matches('reading')" />
  <ColumnsScreen
    v-else-if="snapshot.matches('choosingColumns') && context.sheet && context.reading"
    :sheet="context.sheet"
    :columns="context.options.columns ?? context.sheet.columns"
    :result="context.reading.result"
    :is-reading="snapshot.matches({ choosingColumns: 'rereading' })"
    @send="intake.send"
  />
  <PinPad
    v-else-if="snapshot.matches('authorising')"
    @accept="intake.send({ type: 'accept' })"
    @cancel="intake.send({ type: 'cancel' })"
  />
  <PreviewScreen
    v-else-if="imported && reviewed && reading"
    :imported
    :reviewed
    :context
    :is-mendable
    @send="intake.send"
  >
    <UiNotice v-if="problem" :text="problem" />
    <SaveDeckForm
      :reviewed
      :stated-name
      :file-name="context.source?.name"
      :decks="reading.decks"
      :comparison
      :offers-editing
      :is-saving="!snapshot.matches('previewing')"
      @focusin="catchUp"
      @pointerdown="catchUp"
      @save="(keeping, destination) => intake.send({ type: 'save', keeping, destination })"
    />
  </PreviewScreen>
</template>
