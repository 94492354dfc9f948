<script setup lang="ts">
import { providePictures } from '@/common/cards/usePictures';
import SelectField from '@/common/ui/parts/SelectField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Review } from '@/domain/importing/review/mends';
import type { ImportedDeck } from '@/domain/importing/types';
import { ENCODINGS } from '@/domain/text/decodeText';
import { ArrowUp, CircleCheck, Columns3, Layers, TriangleAlert } from '@lucide/vue';
import type { IntakeContext, IntakeEvent } from '@machines/intake/types';
import { computed, useTemplateRef } from 'vue';
import { providePictureShelf } from '../card/pictureShelf';
import { tallyOf } from '../findings';
import { counted, t } from '../locales';
import QuestionSections from './review/QuestionSections.vue';
import SheetField from './SheetField.vue';

const { imported, reviewed, context } = defineProps<{
  imported: ImportedDeck;
  reviewed: Review;
  context: IntakeContext;
  isMendable: boolean;
}>();
const emit = defineEmits<{ send: [event: IntakeEvent] }>();
defineSlots<{
  /** The form that saves the deck. */
  default(): unknown;
}>();

/** With fewer, the top of the page is not far off. */
const MANY_QUESTIONS = 4;

const top = useTemplateRef('top');
const tally = computed(() => tallyOf(reviewed));
/** There is none to choose in a workbook, a link or pasted text. */
const encoding = computed(
  () => context.source?.name && (context.options.encoding ?? imported.encoding),
);
const pictures = computed(() => ({ ...imported.pictures, ...context.pictures }));

providePictures(() => pictures.value, { areAll: true });
providePictureShelf({
  pictures: () => pictures.value,
  async add(path, bytes) {
    emit('send', { type: 'addPicture', path, bytes });
    return true;
  },
});

useScreen(() => ({
  state: 'deckPreview',
  look: 'wide',
  icon: Layers,
  title: t('preview.title'),
  badges: [t(`formats.${imported.format}`)],
  summary: sentences(...tally.value),
  back: () => emit('send', { type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <div ref="top" class="top panel stack" tabindex="-1">
      <ul class="tally" role="list">
        <li
          v-for="(line, index) in tally"
          :key="index"
          :class="{ ready: index === 0 && reviewed.counts.ready > 0 }"
        >
          <component
            :is="index === 0 && reviewed.counts.ready > 0 ? CircleCheck : TriangleAlert"
            aria-hidden="true"
          />
          <span>{{ line }}</span>
        </li>
      </ul>
      <div class="saving stack">
        <UiNotice v-if="context.source?.isFlattened" :text="t('preview.flattened')" />
        <UiNotice
          v-if="reviewed.waitingCount > 0"
          :text="t('preview.waiting', counted(reviewed.waitingCount))"
        />
        <slot />
      </div>
      <div v-if="encoding || imported.sheet" class="stack tight ruled small">
        <SheetField
          :sheet="imported.sheet"
          @choose="emit('send', { type: 'sheet', name: $event })"
        />
        <SelectField
          v-if="encoding"
          :model-value="encoding"
          :label="t('preview.encoding')"
          :hint="t('preview.encodingHint')"
          :options="ENCODINGS"
          :label-of="(option) => t(`preview.encodings.${option}`)"
          @update:model-value="emit('send', { type: 'encoding', encoding: $event })"
        />
        <UiNotice v-if="context.problem === 'noCardsThatWay'" :text="t('preview.noCardsThatWay')" />
        <UiButton
          v-if="imported.sheet"
          :icon="Columns3"
          @click="emit('send', { type: 'chooseColumns' })"
        >
          {{ t('columns.change') }}
        </UiButton>
      </div>
    </div>

    <QuestionSections
      :imported
      :mends="context.mends"
      :is-mendable
      @mend="emit('send', { type: 'mend', mends: $event })"
    />
    <UiButton
      v-if="imported.questions.length >= MANY_QUESTIONS"
      :icon="ArrowUp"
      @click="top?.focus()"
    >
      {{ t('preview.toTop') }}
    </UiButton>
  </div>
</template>

<style scoped>
/* On a laptop each card stands beside its lines, and the first ones are in sight from the start. */
@container (min-width: 48rem) {
  .top {
    grid-template: auto 1fr / 2fr 3fr;
    column-gap: var(--gap-l);
  }

  .saving {
    grid-area: 1 / 2 / span 2;
  }
}

.tally > li {
  display: flex;
  align-items: center;
  gap: var(--gap-s);
  color: var(--wrong);
  font-weight: 700;
}

.tally > :first-child {
  font: 600 1.375rem / 1.5 var(--font-title);
}

.tally > .ready {
  color: var(--right);
}

.tally .lucide {
  width: 26px;
}
</style>
