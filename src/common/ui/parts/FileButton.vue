<script setup lang="ts">
import { useId, type Component } from 'vue';
import FieldError from './FieldError.vue';
import UiButton from './UiButton.vue';

const { look = 'quiet' } = defineProps<{
  /** The name of the file input. */
  label: string;
  /** Shown before the label. */
  icon: Component;
  /** As for `UiButton`. */
  look?: 'primary' | 'plain' | 'quiet' | 'flush';
  /** The file types to offer, as in `<input accept>`. */
  accept?: string;
  /** Opens a phone's camera in place of its picker. */
  capture?: 'environment';
  /** Lets several files be chosen at once; `choose` is emitted for each. */
  multiple?: boolean;
  /** Says what is being done with the chosen file. */
  status?: string;
  /** Says why the last file was refused. */
  error?: string;
}>();
const emit = defineEmits<{ choose: [file: File] }>();

const id = useId();

function onChange(event: Event): void {
  const input = event.target as HTMLInputElement;
  for (const file of input.files ?? []) emit('choose', file);
  // Otherwise choosing the same file again would not count as a change.
  input.value = '';
}
</script>

<template>
  <UiButton tag="label" :look :icon>
    <input
      class="covering-input"
      type="file"
      :accept
      :capture
      :multiple
      :aria-invalid="error ? true : undefined"
      :aria-describedby="error && id"
      @change="onChange"
    />
    {{ label }}
  </UiButton>
  <p v-if="status" class="hint below">{{ status }}</p>
  <FieldError v-if="error" :id class="below">{{ error }}</FieldError>
</template>

<style scoped>
label {
  position: relative;
}

input {
  opacity: 0;
}

label:has(:focus-visible) {
  outline: 3px solid var(--focus);
  outline-offset: 3px;
}

.below {
  flex-basis: 100%;
  order: 1;
}
</style>
