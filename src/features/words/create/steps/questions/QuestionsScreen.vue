<script setup lang="ts">
import FieldError from '@/common/ui/parts/FieldError.vue';
import IconButton from '@/common/ui/parts/IconButton.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { ADJUSTERS, LETTERS, raisedTotal, scaleMix, type Size } from '@/domain/words/authoring/mix';
import { totalOf, type Mix, type WordMap } from '@/domain/words/map';
import { MOST_QUESTIONS, MOST_WORDS } from '@/domain/words/questions/plan';
import { ArrowRight, Minus, Plus, Swords } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useDraftStore } from '../../draftStore';
import { t } from '../../locales';
import { useCreator } from '../../useCreator';
import MixGauge from './MixGauge.vue';

const TYPES = ['choice', 'match', 'spell'] as const;

const { send } = useCreator();
const draft = useDraftStore();
const announcer = useAnnouncerStore();
const totalField = useTemplateRef('totalField');
const typedTotal = ref(String(totalOf(draft.mix)));
/** The mix as last set, so that typing 1 on the way to 15 does not flatten it. */
let shares = draft.mix;

const sizeOf = ({ words, mix }: Pick<WordMap, 'words' | 'mix'>): Size => ({
  words: words.length,
  total: totalOf(mix),
});
/** On offer until the teacher sets a total. */
const raised = ref(raisedTotal(sizeOf(draft), draft.original && sizeOf(draft.original.map)));

const totalError = computed(() => {
  const total = Number(typedTotal.value);
  const isValid = Number.isInteger(total) && total >= 1 && total <= MOST_QUESTIONS;
  return isValid ? undefined : t('questions.faults.badTotal', { most: MOST_QUESTIONS });
});
const explanation = computed(() => {
  const { fault } = draft;
  if (!fault) return undefined;
  return fault === 'tooManyWords'
    ? t('tooManyWords', { count: draft.words.length, most: MOST_WORDS })
    : t(`questions.faults.${fault}`, { most: MOST_QUESTIONS });
});

function setMix(mix: Mix): void {
  shares = mix;
  draft.change({ mix });
}

function nudge(type: keyof typeof ADJUSTERS, direction: number): void {
  const { set, step } = ADJUSTERS[type];
  setMix(set(draft.mix, draft.mix[type] + direction * step));
  announcer.announce(t('questions.counts', { ...draft.mix }));
}

function raise(): void {
  typedTotal.value = String(raised.value);
  totalField.value?.focus();
}

function finish(): void {
  if (totalError.value) totalField.value?.focus();
  else send({ type: 'next' });
  const error = totalError.value ?? explanation.value;
  if (error) announcer.announce(error);
}

watch(typedTotal, (typed) => {
  raised.value = undefined;
  if (!totalError.value) draft.change({ mix: scaleMix(shares, Number(typed)) });
});
watch(explanation, (text) => text && announcer.announce(text));

useScreen(() => ({
  state: 'mapQuestions',
  icon: Swords,
  title: t('questions.title'),
  badges: [t('step', { number: 3 })],
  summary: explanation.value ?? t('questions.counts', { ...draft.mix }),
  back: () => send({ type: 'back' }),
}));
</script>

<template>
  <form class="stack" novalidate @submit.prevent="finish">
    <div class="panel stack">
      <TextField
        ref="totalField"
        v-model="typedTotal"
        :label="t('questions.total')"
        :hint="t('questions.totalHint', { count: draft.words.length })"
        :error="totalError"
        inputmode="numeric"
      />
      <UiNotice
        v-if="raised"
        :text="t('questions.raise.text', { words: draft.words.length, count: totalOf(draft.mix) })"
      >
        <UiButton :icon="Plus" @click="raise">
          {{ t('questions.raise.button', { count: raised }) }}
        </UiButton>
      </UiNotice>
      <MixGauge :model-value="draft.mix" @update:model-value="setMix" />
      <ul class="stack tight" role="list">
        <li v-for="type in TYPES" :key="type" class="cluster">
          <span class="letter" :data-type="type">{{ LETTERS[type] }}</span>
          <p class="small">
            <strong>{{ `${t(`questions.types.${type}`)} ` }}</strong>
            <span class="hint">{{ t(`questions.typeHints.${type}`) }}</span>
          </p>
          <div class="amount">
            <IconButton
              v-if="type !== 'choice'"
              data-repeats
              :icon="Minus"
              :label="t('questions.fewer', { letter: LETTERS[type] })"
              @click="nudge(type, -1)"
            />
            <span :data-count="type">{{ draft.mix[type] }}</span>
            <IconButton
              v-if="type !== 'choice'"
              data-repeats
              :icon="Plus"
              :label="t('questions.more', { letter: LETTERS[type] })"
              @click="nudge(type, 1)"
            />
          </div>
        </li>
      </ul>
      <FieldError v-if="explanation">{{ explanation }}</FieldError>
    </div>
    <UiButton type="submit" look="primary" :icon="ArrowRight">{{ t('questions.next') }}</UiButton>
  </form>
</template>

<style scoped>
li {
  padding-top: var(--gap-s);
  border-top: 1px solid var(--rule);
}

li > p {
  flex: 1 1 6rem;
  line-height: 1.25;
}

.hint {
  display: block;
  font-size: 0.875rem;
}

.letter {
  display: grid;
  place-items: center;
  width: 2rem;
  height: 2rem;
  border: 2px solid var(--text);
  border-radius: 10px;
  font-weight: 800;
}

.amount {
  display: flex;
  align-items: center;
  justify-content: center;
  width: calc(2 * var(--target) + 2.4rem);
  margin-left: auto;
  font-weight: 800;
  font-variant-numeric: tabular-nums;
}

.amount > span {
  flex: 1;
  text-align: center;
}

form :deep([data-type='choice']) {
  background: var(--brand);
  color: var(--on-brand);
}

form :deep([data-type='match']) {
  background: var(--mint);
  color: var(--ink);
}

form :deep([data-type='spell']) {
  background: var(--page);
  color: var(--text);
}
</style>
