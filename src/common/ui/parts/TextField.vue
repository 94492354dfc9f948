<script setup lang="ts">
import { computed, useId, useTemplateRef } from 'vue';
import type { TextBox } from '../focus';
import { MixedText } from '../speech/MixedText';
import FieldError from './FieldError.vue';

defineOptions({ inheritAttrs: false });

const { hint, error } = defineProps<{
  /** Shown above the field. Other attributes go to the field itself. */
  label: string;
  /** Small print under the label, read out with the field. */
  hint?: string;
  /** Shown under the field and tied to it. Announcing it is up to the form. */
  error?: string;
  /** Makes it a box for several lines. */
  rows?: number;
}>();
defineSlots<{
  /** A button that sits beside the field. */
  default?(): unknown;
}>();

const text = defineModel<string>({ required: true });
const id = useId();
const input = useTemplateRef<TextBox>('input');
const describedBy = computed(() => [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean));

defineExpose({
  input,
  /** Selects the text too, so that typing replaces it. */
  focus(): void {
    input.value?.focus();
    input.value?.select();
  },
});
</script>

<template>
  <div class="stack tight">
    <label :for="id">{{ label }}</label>
    <p v-if="hint" :id="`${id}-hint`" class="hint">{{ hint }}</p>
    <div class="row">
      <!-- Not `v-model`, which waits while an Android keyboard is composing a word. -->
      <component
        :is="rows ? 'textarea' : 'input'"
        :id
        ref="input"
        class="box"
        :value="text"
        :rows
        autocomplete="off"
        v-bind="$attrs"
        :aria-invalid="error ? true : undefined"
        :aria-describedby="describedBy.join(' ') || undefined"
        @input="text = input?.value ?? ''"
      />
      <slot />
    </div>
    <FieldError v-if="error" :id="`${id}-error`"><MixedText :text="error" /></FieldError>
  </div>
</template>

<style scoped>
label {
  font-weight: 700;
  line-height: 1.2;
}

.row > .box {
  flex: 100 1 6rem;
  width: 6rem;
  min-height: var(--target);
  padding: 8px 14px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--surface);
  resize: vertical;
}

.box::placeholder {
  color: var(--muted);
  font-weight: 300;
  opacity: 1;
}

.row > .box[aria-invalid] {
  border-color: var(--wrong);
}
</style>
