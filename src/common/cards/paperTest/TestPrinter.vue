<script setup lang="ts">
import { PAPER_SIZES, PAPERS, usualPaper } from '@/common/ui/paper';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { MOST_TEST_QUESTIONS, paperItemsOf, paperTestOf } from '@/domain/classes/paper/paperTest';
import { testCodeOf, type PaperTest } from '@/domain/classes/paper/paperTest';
import { Printer } from '@lucide/vue';
import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { prepareDeckMath } from '../deckStore';
import type { StoredDeck } from '../library/storedDeck';
import CardPicker from '../picker/CardPicker.vue';
import { chosenCards, WHOLE_DECK } from '../picker/selection';
import { providePictures } from '../usePictures';
import { t } from './locales';
import { usePaperTestStore } from './paperTestStore';
import TestPages, { PAGE_KINDS } from './TestPages.vue';

const { deck } = defineProps<{ deck: StoredDeck }>();
defineSlots<{
  /** What may be done next. `keep` saves the test, as printing it does. */
  default?(props: { keep: () => PaperTest }): unknown;
}>();

const PIXELS_A_MM = 96 / 25.4;

const tests = usePaperTestStore();
const title = ref(deck.name);
const selection = shallowRef(WHOLE_DECK);
const shufflesQuestions = ref(false);
const shufflesChoices = ref(true);
const pages = ref<(typeof PAGE_KINDS)[number]>('both');
const paper = ref(usualPaper(navigator.language));

const cards = computed(() => chosenCards(deck.cards, selection.value));
const refusal = computed(() => {
  if (cards.value.length === 0) return t('none');
  return cards.value.length > MOST_TEST_QUESTIONS && t('tooMany', { most: MOST_TEST_QUESTIONS });
});
const items = computed(() =>
  paperItemsOf(cards.value, {
    deckId: deck.id,
    shufflesQuestions: shufflesQuestions.value,
    shufflesChoices: shufflesChoices.value,
  }),
);
const test = computed(() =>
  paperTestOf(items.value, { deckId: deck.id, title: title.value.trim() || deck.name, time: 0 }),
);

const previewSize = useElementSize(useTemplateRef('preview'));
const sheet = computed(() => {
  const { width, height } = PAPER_SIZES[paper.value];
  const scale = previewSize.width.value / (width * PIXELS_A_MM);
  return { '--width': width, '--height': height, '--scale': scale };
});

function keep(): PaperTest {
  const kept = { ...test.value, time: tests.find(test.value.id)?.time ?? Date.now() };
  tests.save(kept);
  return kept;
}

async function print(): Promise<void> {
  keep();
  await prepareDeckMath(cards.value);
  await nextTick();
  await document.fonts.ready;
  window.print();
}

// The browser's own Print command gives the same pages.
useEventListener('beforeprint', () => refusal.value || keep());
providePictures(() => deck.pictures);
</script>

<template>
  <CardPicker v-model="selection" :cards="deck.cards" :chosen-count="cards.length" />
  <div class="panel stack">
    <TextField v-model="title" :label="t('title')" maxlength="120" />
    <ToggleField v-model="shufflesQuestions" :label="t('shuffleQuestions')" />
    <ToggleField
      v-model="shufflesChoices"
      :label="t('shuffleChoices')"
      :hint="t('shuffleChoicesHint')"
    />
    <ChoiceGroup
      v-model="pages"
      :legend="t('pages')"
      :options="PAGE_KINDS"
      :label-of="(kind) => t(`pageKinds.${kind}`)"
    />
    <ChoiceGroup
      v-model="paper"
      :legend="t('paper')"
      :options="PAPERS"
      :label-of="(each) => t(`papers.${each}`)"
    />
  </div>

  <UiNotice v-if="refusal" :key="refusal" :text="refusal" />
  <template v-else>
    <UiButton look="primary" :icon="Printer" @click="print">{{ t('print') }}</UiButton>
    <p class="hint centred">
      {{ t('summary', { code: testCodeOf(test.id), count: items.length }) }}
    </p>
    <slot :keep />
    <div ref="preview" class="preview" role="img" :aria-label="t('preview')" :style="sheet">
      <TestPages
        class="page"
        :test
        :items="items.slice(0, 24)"
        :pages="pages === 'key' ? 'key' : 'test'"
        inert
      />
    </div>
    <PrintOnly :size="paper" margin="15mm"><TestPages :test :items :pages /></PrintOnly>
  </template>
</template>

<style scoped>
.preview {
  contain: size;
  width: min(100%, 420px);
  aspect-ratio: var(--width) / var(--height);
  margin-inline: auto;
  overflow: hidden;
  outline: 1px solid var(--border);
  background: #ffffff;
  box-shadow: var(--shadow);
  forced-color-adjust: none;
}

.page {
  width: calc(var(--width) * 1mm);
  padding: 15mm;
  scale: var(--scale);
  transform-origin: 0 0;
}
</style>
