<script setup lang="ts">
import FieldError from '@/common/ui/parts/FieldError.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { ref, useId, useTemplateRef, watch } from 'vue';
import { t } from '../../locales';
import { useTypedNumber } from './useTypedNumber';

const { most, value, forbidden } = defineProps<{
  /** The numbers run from 0 to this. */
  most: number;
  value?: number;
  forbidden?: number;
}>();
const emit = defineEmits<{
  pick: [number: number];
  /** Follows `pick` when the number was typed, so that the focus can go on to the next player. */
  typed: [];
}>();

const name = useId();
const announcer = useAnnouncerStore();
const numbers = useTemplateRef('numbers');
const refusal = ref<string>();
const { firstDigit, onKeydown, settle, cancel } = useTypedNumber({ most: () => most, enter });

function refusalOf(number: number): string | undefined {
  if (number > most) return t('entry.tooMany', { number, cards: t('cards', { count: most }) });
  return number === forbidden ? t('entry.forbidden', { number }) : undefined;
}

function enter(number: number, { isDone }: { isDone: boolean }): void {
  refusal.value = refusalOf(number);
  if (refusal.value) return announcer.announce(refusal.value);
  emit('pick', number);
  if (isDone) emit('typed');
}

function choose(number: number): void {
  cancel();
  emit('pick', number);
}

function onFocusout({ relatedTarget }: FocusEvent): void {
  if (!numbers.value?.contains(relatedTarget as Node | null)) settle();
}

watch([() => value, () => forbidden], () => (refusal.value = undefined));
</script>

<template>
  <div ref="numbers" class="numbers" @focusout="onFocusout">
    <label v-for="(_, number) in most + 1" :key="number">
      <input
        type="radio"
        class="covering-input"
        :name
        :checked="number === (firstDigit ?? value)"
        :disabled="number === forbidden"
        @change="choose(number)"
        @keydown="onKeydown"
      />
      {{ number }}
    </label>
  </div>
  <FieldError v-if="refusal">{{ refusal }}</FieldError>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(48px, 2rem), 1fr));
  gap: 4px;
}

label {
  position: relative;
  display: grid;
  place-items: center;
  min-height: var(--target);
  border: 1px solid var(--border);
  border-radius: 12px;
  background: var(--well);
  font-size: 1.25rem;
  font-weight: 600;
}

label:has(:checked) {
  border-color: var(--brand);
  background: var(--brand);
  color: var(--on-brand);
  font-weight: 800;
}

label:has(:disabled) {
  border: 1px dashed var(--wrong-edge);
  color: var(--wrong);
  text-decoration: line-through 2px;
}

input:disabled {
  cursor: not-allowed;
}

input:focus {
  z-index: 1;
}

/* A border is all that forced colours leave, so the chosen number needs a fill of the system's. */
@media (forced-colors: active) {
  label:has(:checked) {
    background: SelectedItem;
    color: SelectedItemText;
    forced-color-adjust: none;
  }
}
</style>
