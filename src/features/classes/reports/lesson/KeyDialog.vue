<script setup lang="ts">
import { loadAnyDeck } from '@/common/cards/library/allDecks';
import MathText from '@/common/cards/math/MathText.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import { MARKS, marksOf, type Question } from '@/domain/classes/lesson';
import { Check } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '../locales';
import EditDialog from './EditDialog.vue';
import { lettersOf } from './lessonReport';

const { question, deckId } = defineProps<{ question: Question; deckId: string }>();
const emit = defineEmits<{ save: [question: Question]; close: [] }>();

const letters = lettersOf(question);
const chosen = ref(letters.filter((letter) => question.key.includes(letter)));
const isLeftOut = ref(question.isLeftOut ?? false);
const lacksKey = computed(() => letters.length > 0 && !chosen.value.length && !isLeftOut.value);
const isByHand = [MARKS.right, MARKS.wrong].some((mark) => marksOf(question).includes(mark));

const cardPath = `/decks/${encodeURIComponent(deckId)}/card/${encodeURIComponent(question.cardId)}`;
const hasCard = computedAsync(async () => {
  const deck = await loadAnyDeck(deckId);
  return deck?.cards.some(({ qrId }) => qrId === question.cardId);
});

function save(): void {
  if (lacksKey.value) return;
  const key = [...chosen.value].sort().join('') || question.key;
  emit('save', { ...question, key, isLeftOut: isLeftOut.value || undefined });
}
</script>

<template>
  <EditDialog
    :title="t('key.open', { number: question.number })"
    :description="t('key.description')"
    @save="save"
    @close="$emit('close')"
  >
    <fieldset v-if="letters.length > 0" class="stack tight">
      <legend>{{ t('key.legend') }}</legend>
      <label v-for="(letter, at) in letters" :key="letter" class="choice">
        <input v-model="chosen" class="covering-input" type="checkbox" :value="letter" />
        <b>{{ letter }}</b>
        <MathText :text="question.choices[at] ?? ''" />
        <Check v-if="chosen.includes(letter)" aria-hidden="true" />
      </label>
      <FieldError v-if="lacksKey" role="alert">{{ t('key.none') }}</FieldError>
    </fieldset>
    <p v-if="isByHand" class="hint">{{ t('key.byHand') }}</p>
    <ToggleField v-model="isLeftOut" :label="t('key.leaveOut')" :hint="t('key.leaveOutHint')" />
    <RouterLink v-if="hasCard" class="cluster" :to="cardPath">{{ t('key.card') }}</RouterLink>
  </EditDialog>
</template>

<style scoped>
legend {
  margin-bottom: var(--gap-s);
}

.choice {
  position: relative;
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 12px;
  min-height: var(--target);
  padding: 6px 12px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
}

.choice:has(:checked) {
  border-color: var(--right);
  background: var(--right-tint);
  color: var(--right);
}

a {
  min-height: var(--target);
  color: var(--brand);
}
</style>
