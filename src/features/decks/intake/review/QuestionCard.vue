<script setup lang="ts">
import { letterOf } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import { hasKey, type Card } from '@/domain/cards/card';
import { withRightChoice } from '@/domain/importing/review/mends';
import type { Question } from '@/domain/importing/types';
import { computed, reactive } from 'vue';
import { t } from '../../locales';
import CardOutline from '../CardOutline.vue';

// A card in the preview, which asks for what the file left out: its key, and its pictures' descriptions.

const { card, question, isMendable } = defineProps<{
  card: Card;
  question: Question;
  isMendable: boolean;
}>();
const emit = defineEmits<{ change: [card: Card] }>();

/** A field stays once it has been typed in, though what it asked for is no longer missing. */
const typedIn = reactive(new Set<'key' | number>());

const asksForKey = computed(
  () => isMendable && (typedIn.has('key') || !hasKey(card) || !hasKey(question.card ?? card)),
);
/** A key that was read without doubt is safe from a stray tap. */
const isTappable = computed(() => asksForKey.value || (isMendable && question.warnings.length > 0));
/** By the index of the choice. The problem's picture is at -1. */
const undescribed = computed(() =>
  [card, ...card.answers].flatMap(({ imageRes, imageAlt }, at) =>
    isMendable && imageRes && (!imageAlt || typedIn.has(at - 1)) ? at - 1 : [],
  ),
);

function typeKey(key: string): void {
  typedIn.add('key');
  emit('change', { ...card, key });
}

function pick(index: number): void {
  emit('change', withRightChoice(card, index));
}

function describe(index: number, imageAlt: string): void {
  typedIn.add(index);
  const answers = card.answers.map((it, at) => (at === index ? { ...it, imageAlt } : it));
  emit('change', index < 0 ? { ...card, imageAlt } : { ...card, answers });
}

function ownerAt(index: number): string {
  if (index < 0) return t('card.picture.problem');
  return t('card.picture.choice', { letter: letterOf(index) });
}
</script>

<template>
  <div class="stack tight small">
    <CardOutline :card :on-pick="isTappable ? pick : undefined" />
    <TextField
      v-if="asksForKey && card.answers.length === 0"
      :model-value="card.key"
      :label="t('card.key')"
      @update:model-value="typeKey"
    />
    <p v-if="card.solution">
      <strong>{{ t('details.solution') }}:</strong> <MathText :text="card.solution" />
    </p>
    <TextField
      v-for="index in undescribed"
      :key="index"
      :model-value="(card.answers[index] ?? card).imageAlt ?? ''"
      :label="t('card.picture.alt', { owner: ownerAt(index) })"
      :hint="t('review.altHint')"
      @update:model-value="describe(index, $event)"
    />
  </div>
</template>
