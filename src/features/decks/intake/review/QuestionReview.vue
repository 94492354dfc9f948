<script setup lang="ts">
import { headingOf, topicName } from '@/common/cards/describeCard';
import IconButton from '@/common/ui/parts/IconButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { MixedText } from '@/common/ui/speech/MixedText';
import { lintCard } from '@/domain/decks/lint';
import { statusOf, type Mend } from '@/domain/importing/review/mends';
import type { Question } from '@/domain/importing/types';
import { Pencil, Plus, Trash2, Undo2 } from '@lucide/vue';
import { computed, useId, useTemplateRef } from 'vue';
import { useFormUndo } from '../../card/useFormUndo';
import { describeLint, describePlace, describeReason } from '../../findings';
import LintNotes from '../../LintNotes.vue';
import { t } from '../../locales';
import CardOutline from '../CardOutline.vue';
import QuestionCard from './QuestionCard.vue';
import QuestionForm from './QuestionForm.vue';
import SourceLines from './SourceLines.vue';

const { question, mend } = defineProps<{
  question: Question;
  mend?: Mend;
  isMendable: boolean;
  showsSource: boolean;
}>();
const emit = defineEmits<{ mend: [mend: Mend | undefined] }>();
const isEdited = defineModel<boolean>('isEdited', { required: true });

/** The card's fields or its warnings say these. */
const SAID_ALREADY = ['noKey', 'emptyProblem', 'noAltText', 'unread'];

const id = useId();
const announcer = useAnnouncerStore();
const formUndo = useFormUndo();
const editButton = useTemplateRef('editButton');
const card = computed(() => mend?.card ?? question.card);
const name = computed(() => {
  const { number, place } = question;
  return (card.value && headingOf({ ...card.value, number })) ?? describePlace(place);
});
const status = computed(() => {
  const now = statusOf(question, mend);
  if (now === 'ready') return mend && 'mended';
  return now === 'leftOut' && mend?.card && !mend.isDropped ? 'unfinished' : now;
});
const notes = computed(() => {
  const { omission, warnings } = question;
  const reasons = omission && status.value !== 'mended' ? [omission, ...warnings] : warnings;
  const problems = card.value ? lintCard(card.value) : [];
  const lint = problems.filter(({ code }) => !SAID_ALREADY.includes(code)).map(describeLint);
  return [...new Set([...reasons.map(describeReason), ...lint])];
});

function close(): void {
  isEdited.value = false;
  editButton.value?.$el.focus();
}

function toggleDropped(): void {
  const isDropped = !mend?.isDropped;
  if (isEdited.value) isEdited.value = false;
  emit('mend', isDropped || mend?.card ? { ...mend, isDropped } : undefined);
  announcer.announce(t(isDropped ? 'review.dropped' : 'review.putBack', { name: name.value }));
}

function revert(): void {
  const undone = mend;
  close();
  emit('mend', undefined);
  formUndo.offer({
    text: t('review.reverted', { name: name.value }),
    undo: () => emit('mend', undone),
  });
}
</script>

<template>
  <div class="question stack tight" role="group" :aria-labelledby="id">
    <div class="cluster">
      <div class="names cluster">
        <h3 :id><MixedText :text="name" /></h3>
        <span v-if="card?.category" class="chip" lang="en">{{ topicName(card.category) }}</span>
        <span v-if="status" class="chip" :class="status">{{ t(`review.status.${status}`) }}</span>
      </div>
      <div v-if="isMendable" class="buttons cluster">
        <IconButton
          v-if="mend?.card && !mend.isDropped"
          :icon="Undo2"
          :label="t('review.revert', { name })"
          @click="revert"
        />
        <IconButton
          v-if="!mend?.isDropped"
          ref="editButton"
          :icon="Pencil"
          :label="t('review.edit', { name })"
          :aria-expanded="isEdited"
          @click="isEdited = !isEdited"
        />
        <IconButton
          v-if="!question.omission || mend"
          :icon="mend?.isDropped ? Plus : Trash2"
          :label="t(mend?.isDropped ? 'review.keep' : 'review.drop', { name })"
          @click="toggleDropped"
        />
      </div>
    </div>

    <template v-if="!mend?.isDropped">
      <LintNotes :notes />
      <div class="sides">
        <div v-if="showsSource || isEdited || !card" class="beside stack">
          <SourceLines v-if="question.source" :question />
          <CardOutline v-if="isEdited && card" :card />
        </div>
        <QuestionForm
          v-if="isEdited"
          :card
          :source="question.source"
          @change="emit('mend', { card: $event })"
          @done="close"
        />
        <QuestionCard
          v-else-if="card"
          :card
          :question
          :is-mendable
          @change="emit('mend', { card: $event })"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.question {
  container-type: inline-size;
  padding-bottom: var(--gap-s);
}

.cluster {
  row-gap: 4px;
}

.names {
  flex: 1 1 7rem;
}

.buttons {
  color: var(--brand);
}

h3 {
  font-size: 1.125rem;
}

.chip {
  padding: 1px 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius-s);
  font-size: 0.875rem;
  font-weight: 600;
}

.mended {
  background: var(--right-tint);
  color: var(--right);
}

.needsKey,
.leftOut,
.unfinished {
  background: var(--wrong-tint);
  color: var(--wrong);
}

.sides {
  display: grid;
  align-items: start;
  gap: 12px var(--gap-l);
}

@container (min-width: 34rem) {
  .sides:has(> :nth-child(2)) {
    grid-template-columns: 2fr 3fr;
  }

  .beside:has(+ form) {
    position: sticky;
    top: var(--gap-m);
  }
}
</style>
