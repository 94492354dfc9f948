<script setup lang="ts">
import { PAPER_SIZES, PAPERS, usualPaper } from '@/common/ui/paper';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { MOST_TEST_QUESTIONS, paperItemsOf, paperTestOf } from '@/domain/classes/paper/paperTest';
import { testCodeOf, versionBOf, type PaperTest } from '@/domain/classes/paper/paperTest';
import { Printer } from '@lucide/vue';
import { computedAsync, useElementSize, useEventListener } from '@vueuse/core';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { prepareDeckMath } from '../deckStore';
import { letterOf } from '../describeCard';
import type { StoredDeck } from '../library/storedDeck';
import CardPicker from '../picker/CardPicker.vue';
import { chosenCards, WHOLE_DECK } from '../picker/selection';
import { providePictures } from '../usePictures';
import { t } from './locales';
import { usePaperTestStore } from './paperTestStore';
import TestPages, { PAGE_KINDS } from './TestPages.vue';

const { deck } = defineProps<{ deck: StoredDeck }>();
defineSlots<{
  /** What may be done next. `keep` saves each version's test, as printing does. */
  default?(props: { tests: PaperTest[]; keep: () => void }): unknown;
}>();

const PIXELS_A_MM = 96 / 25.4;
const VERSIONS = ['one', 'two'] as const;

const tests = usePaperTestStore();
const title = ref(deck.name);
const selection = shallowRef(WHOLE_DECK);
const shufflesQuestions = ref(false);
const shufflesChoices = ref(true);
const versionCount = ref<(typeof VERSIONS)[number]>('one');
const pages = ref<(typeof PAGE_KINDS)[number]>('both');
const paper = ref(usualPaper(navigator.language));

const cards = computed(() => chosenCards(deck.cards, selection.value));
const refusal = computed(() => {
  if (cards.value.length === 0) return t('none');
  return cards.value.length > MOST_TEST_QUESTIONS && t('tooMany', { most: MOST_TEST_QUESTIONS });
});
const arrangement = computed(() => ({
  deckId: deck.id,
  shufflesQuestions: shufflesQuestions.value,
  shufflesChoices: shufflesChoices.value,
}));
const items = computed(() => paperItemsOf(cards.value, arrangement.value));

const hasSkills = computed(() => cards.value.some(({ skill }) => skill));
const needsSkills = computed(() => versionCount.value === 'two' && hasSkills.value);
const freshDeck = computedAsync(() =>
  needsSkills.value ? import('@/domain/skills/freshDeck') : undefined,
);

/** Each version's questions. There are none while the skills load, so that half a test is not printed. */
const papers = computed(() => {
  if (versionCount.value === 'one') return [items.value];
  const printed = items.value.map(({ card }) => card);
  const twins = hasSkills.value ? freshDeck.value?.withOtherNumbers(printed) : printed;
  return twins ? [items.value, versionBOf(items.value, twins, arrangement.value)] : [];
});
const versions = computed(() =>
  papers.value.map((items, at, { length }) => {
    const typed = title.value.trim() || deck.name;
    const name = length > 1 ? t('versionTitle', { title: typed, letter: letterOf(at) }) : typed;
    return { items, test: paperTestOf(items, { deckId: deck.id, title: name, time: 0 }) };
  }),
);
const summary = computed(() => {
  const [code, codeOfB] = versions.value.map(({ test }) => testCodeOf(test.id));
  return t(codeOfB ? 'summaryOfTwo' : 'summary', { code, codeOfB, count: items.value.length });
});

const previewSize = useElementSize(useTemplateRef('preview'));
const sheet = computed(() => {
  const { width, height } = PAPER_SIZES[paper.value];
  const scale = previewSize.width.value / (width * PIXELS_A_MM);
  return { '--width': width, '--height': height, '--scale': scale };
});

function keep(): void {
  const now = Date.now();
  for (const { test } of versions.value)
    tests.save({ ...test, time: tests.find(test.id)?.time ?? now });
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
      v-model="versionCount"
      :legend="t('versions')"
      :hint="t(hasSkills ? 'versionHints.numbers' : 'versionHints.order')"
      :options="VERSIONS"
      :label-of="(count) => t(`versionCounts.${count}`)"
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
  <template v-else-if="versions.length > 0">
    <UiButton look="primary" :icon="Printer" @click="print">{{ t('print') }}</UiButton>
    <p class="hint centred">{{ summary }}</p>
    <slot :tests="versions.map(({ test }) => test)" :keep />
    <div ref="preview" class="previews stack" role="img" :aria-label="t('preview')" :style="sheet">
      <div v-for="(version, at) in versions" :key="at" class="preview">
        <TestPages
          class="page"
          :test="version.test"
          :items="version.items.slice(0, 24)"
          :pages="pages === 'key' ? 'key' : 'test'"
          inert
        />
      </div>
    </div>
    <PrintOnly :size="paper" margin="15mm">
      <TestPages v-for="(version, at) in versions" :key="at" v-bind="version" :pages />
    </PrintOnly>
  </template>
</template>

<style scoped>
.previews {
  width: min(100%, 420px);
  margin-inline: auto;
}

.preview {
  contain: size;
  aspect-ratio: var(--width) / var(--height);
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
