<script setup lang="ts">
import FieldError from '@/common/ui/parts/FieldError.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { LETTERS, type Question } from '@/domain/classes/lesson';
import { readRow } from '@/domain/classes/paper/rows';
import { Check } from '@lucide/vue';
import { computed, ref, useId, watch } from 'vue';
import { t } from './locales';

const { name, questions, refusal } = defineProps<{
  name: string;
  questions: Question[];
  /** Why a paste into this row was refused. */
  refusal?: string;
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ step: [by: 1 | -1]; paste: [event: ClipboardEvent] }>();

const id = useId();
const announcer = useAnnouncerStore();
const isTyping = ref(false);
const row = computed(() => readRow(text.value, questions));

const status = computed(() => {
  const { value } = row;
  if (value.kind === 'marked') return t('row.score', { right: value.right, outOf: value.outOf });
  if (value.kind === 'absent' && !isTyping.value) return t('row.absent');
  return t('row.count', { count: 'count' in value ? value.count : 0, total: questions.length });
});

const error = computed(() => {
  const { value } = row;
  if (refusal) return refusal;
  if (value.kind === 'impossible') {
    const { number, choices } = value.question;
    const last = LETTERS[choices.length - 1];
    return t(last ? 'row.notALetter' : 'row.notASign', { number, last, mark: value.mark });
  }
  if (value.kind !== 'long' && (value.kind !== 'short' || isTyping.value)) return undefined;
  return t(`row.${value.kind}`, { count: Math.abs(value.count - questions.length) });
});

// Only of the row that she is in or has just left, and not of every row in a paste.
watch(
  [() => error.value ?? (row.value.kind === 'marked' && status.value), isTyping],
  ([news], [old, wasTyping]) => {
    if (news && news !== old && wasTyping) announcer.announce(`${name}: ${news}`);
  },
);
</script>

<template>
  <li :data-row="row.kind">
    <label :for="id">{{ name }}</label>
    <span :id="`${id}-status`" :class="['status', 'hint', row.kind]">
      <Check v-if="row.kind === 'marked'" aria-hidden="true" />{{ status }}
    </span>
    <!-- Not `v-model`, which waits while an Android keyboard is composing a word. -->
    <input
      :id
      :value="text"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      data-repeats
      enterkeyhint="next"
      maxlength="5000"
      :aria-invalid="error ? true : undefined"
      :aria-describedby="error ? `${id}-error` : `${id}-status`"
      @input="text = ($event.target as HTMLInputElement).value"
      @focus="isTyping = true"
      @blur="isTyping = false"
      @paste="emit('paste', $event)"
      @keydown.enter.prevent="emit('step', $event.shiftKey ? -1 : 1)"
      @keydown.down.prevent="emit('step', 1)"
      @keydown.up.prevent="emit('step', -1)"
    />
    <FieldError v-if="error" :id="`${id}-error`" class="wide">{{ error }}</FieldError>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: space-between;
  gap: 6px var(--gap-s);
}

label {
  flex: 1 1 8rem;
  font-weight: 700;
  line-height: 1.2;
}

.status {
  display: flex;
  align-items: center;
  gap: 4px;
  font-variant-numeric: tabular-nums;
}

.marked {
  color: var(--right);
  font-weight: 700;
}

input,
.wide {
  width: 100%;
}

/* Of even width, so that one question's marks stand in a column. */
input {
  min-height: var(--target);
  padding: 8px 10px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--surface);
  font-family: ui-monospace, monospace;
  letter-spacing: 0.1em;
  text-transform: uppercase;
  scroll-margin-bottom: 6rem;
}

input[aria-invalid] {
  border-color: var(--wrong);
}
</style>
