<script setup lang="ts">
import { spokenProblem } from '@/common/cards/spokenCard';
import { createId } from '@/common/storage/createId';
import FieldError from '@/common/ui/parts/FieldError.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ThumbBar from '@/common/ui/parts/ThumbBar.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Card } from '@/domain/cards/card';
import { LONGEST_DECK_NAME } from '@/domain/decks/edits';
import { tidyName } from '@/domain/names';
import { freshCard } from '@/domain/skills';
import { anotherLike, asDeckCards } from '@/domain/skills/freshDeck';
import { useMemoize } from '@vueuse/core';
import { Check, Dices } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useFormUndo } from '../card/useFormUndo';
import { useNewDeck } from '../keepDeck';
import FreshProblem from './FreshProblem.vue';
import { t } from './locales';
import type { Made } from './useFreshDraft';

const made = defineModel<Made>({ required: true });
const emit = defineEmits<{ back: [] }>();

const announcer = useAnnouncerStore();
const formUndo = useFormUndo();
const newDeck = useNewDeck({ replacesPage: true });
const nameField = useTemplateRef('nameField');
const nameError = ref<string>();
/** The problem that was to be swapped, and has no other of its kind left. */
const stuck = ref<Card>();

// So that a swap draws one figure again, and not all of them.
const cardOf = useMemoize(freshCard);
const cards = computed(() => made.value.cardIds.flatMap((id) => cardOf(id) ?? []));

function replace(old: Card, next: Card): void {
  made.value.cardIds = made.value.cardIds.map((id) => (id === old.qrId ? next.qrId : id));
}

function swap(card: Card, number: number): void {
  const other = anotherLike(card, cards.value, createId());
  stuck.value = other ? undefined : card;
  if (!other) return;
  replace(card, other);
  formUndo.withdraw();
  formUndo.offer({ text: t('swapped', { number }), undo: () => replace(other, card) });
  announcer.tellScreenReader(spokenProblem(other));
}

async function save(): Promise<void> {
  const name = tidyName(made.value.name);
  nameError.value = name === '' ? t('errors.noName') : undefined;
  if (nameError.value) {
    nameField.value?.focus();
    return announcer.announceFieldError(nameError.value, { isNews: true });
  }
  await newDeck.create(name, { cards: asDeckCards(cards.value), pictures: {} });
  if (newDeck.problem.value) announcer.announce(newDeck.problem.value);
}

useScreen(() => ({
  state: 'freshProblems',
  icon: Dices,
  title: t('check'),
  badges: [t('problems', { count: cards.value.length })],
  back: () => emit('back'),
}));
</script>

<template>
  <form class="stack" novalidate @submit.prevent="save">
    <div class="panel stack">
      <UiNotice v-if="made.note" :text="made.note" />
      <TextField
        ref="nameField"
        v-model="made.name"
        :label="t('name')"
        :error="nameError"
        :maxlength="LONGEST_DECK_NAME"
      />
    </div>
    <FreshProblem
      v-for="(card, index) in cards"
      :key="index"
      :card
      :number="index + 1"
      @swap="swap(card, index + 1)"
    >
      <UiNotice v-if="stuck?.qrId === card.qrId" :text="t('noOther')" />
    </FreshProblem>
    <ThumbBar>
      <FieldError v-if="newDeck.problem.value">{{ newDeck.problem.value }}</FieldError>
      <UiButton type="submit" look="primary" :icon="Check">{{ t('save') }}</UiButton>
    </ThumbBar>
  </form>
</template>
