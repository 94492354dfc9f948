<script lang="ts">
export const PAGE_KINDS = ['both', 'test', 'key'] as const;
</script>

<script setup lang="ts">
import type { Item } from '@/domain/classes/lesson';
import { testCodeOf, type PaperTest } from '@/domain/classes/paper/paperTest';
import { computed } from 'vue';
import MathText from '../math/MathText.vue';
import { t } from './locales';
import TestQuestion from './TestQuestion.vue';

const { test } = defineProps<{
  test: PaperTest;
  /** A preview needs only the first few. */
  items: Item[];
  pages: (typeof PAGE_KINDS)[number];
}>();

const LINES = ['name', 'score', 'section', 'date'] as const;
const code = computed(() => t('code', { code: testCodeOf(test.id) }));

/** The right choices, or for a question with none, the wordings that count. */
function answersOf({ card, choices }: Item): string {
  const rights = choices.filter(({ isCorrect }) => isCorrect).map((it) => it.text || it.imageAlt);
  const texts = choices.length > 0 ? rights : [card.key, ...card.acceptableAnswers];
  return [...new Set(texts)].filter(Boolean).join(`  ${t('or')}  `);
}
</script>

<template>
  <div class="pages" data-theme="contrastLight">
    <section v-if="pages !== 'key'" class="test">
      <header>
        <h2>{{ test.title }}</h2>
        <span>{{ code }}</span>
      </header>
      <div class="lines">
        <p v-for="line in LINES" :key="line">
          {{ t(`lines.${line}`) }} <span class="blank" />
          <template v-if="line === 'score'">/ {{ test.questions.length }}</template>
        </p>
      </div>
      <p v-if="test.questions.some(({ choices }) => choices.length > 0)" class="directions">
        {{ t('directions') }}
      </p>
      <TestQuestion v-for="item in items" :key="item.number" :item />
    </section>

    <section v-if="pages !== 'test'">
      <header>
        <h2>{{ t('keyTitle', { title: test.title }) }}</h2>
        <span>{{ code }}</span>
      </header>
      <div class="key">
        <p v-for="(item, index) in items" :key="item.number">
          <span class="number">{{ item.number }}.</span>
          <b>{{ [...(test.questions[index]?.key ?? '')].join(', ') }}</b>
          <MathText :text="answersOf(item)" />
        </p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.pages {
  color: #000000;
  font: 11pt / 1.35 var(--font-text);
  letter-spacing: normal;
  word-spacing: normal;
  forced-color-adjust: none;
}

/* A fresh sheet where the browser can, so that the key is not on the back of a test. */
section + section,
.pages + .pages {
  break-before: page;
  break-before: recto;
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 2em;
  padding-bottom: 0.4em;
  border-bottom: 0.12em solid;
}

header span {
  flex: none;
}

h2 {
  font-size: 1.6em;
}

.lines {
  display: grid;
  grid-template-columns: 5fr 2fr;
  gap: 1.1em 2em;
  margin-block: 1.4em;
}

.lines p {
  display: flex;
  gap: 0.5em;
  white-space: nowrap;
}

.blank {
  flex: 1;
  border-bottom: 0.06em solid;
}

.directions {
  margin-bottom: 0.6em;
  font-style: italic;
}

.key {
  margin-top: 1em;
  columns: 2;
  column-gap: 2em;
}

.key p {
  display: grid;
  grid-template-columns: 2.2em minmax(1.2em, auto) 1fr;
  align-items: baseline;
  gap: 0.5em;
  padding-block: 0.25em;
  border-bottom: 0.05em solid #999999;
  break-inside: avoid;
}

.number {
  text-align: end;
}
</style>
