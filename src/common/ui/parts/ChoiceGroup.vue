<script lang="ts">
const namesInUse = new Set<string>();

/**
 * A name that no other radio group on screen has. Names are used again, because Chromium keeps a
 * record of each one for the life of the page, and a kiosk's page lives for weeks.
 */
function takeName(): string {
  let number = 0;
  while (namesInUse.has(`radio-${number}`)) number++;
  namesInUse.add(`radio-${number}`);
  return `radio-${number}`;
}
</script>

<script setup lang="ts" generic="Value extends string | number">
import { Check } from '@lucide/vue';
import { onScopeDispose, useId } from 'vue';
import { MixedText } from '../speech/MixedText';

defineProps<{
  /** The question that the options answer. */
  legend: string;
  /** Small print under the legend, read out with the group. */
  hint?: string;
  /** A few short choices. For many, use `SelectField`. */
  options: readonly Value[];
  /** Words an option. */
  labelOf: (option: Value) => string;
  /** The language of an option's words, where that is not the page's. */
  langOf?: (option: Value) => string;
}>();

const chosen = defineModel<Value>({ required: true });
const id = useId();
const name = takeName();
onScopeDispose(() => namesInUse.delete(name));
</script>

<template>
  <fieldset :aria-describedby="hint && id">
    <legend>{{ legend }}</legend>
    <p v-if="hint" :id class="hint">{{ hint }}</p>
    <div class="row">
      <label v-for="option in options" :key="option">
        <input v-model="chosen" class="covering-input" type="radio" :name :value="option" />
        <Check v-if="option === chosen" aria-hidden="true" />
        <span :lang="langOf?.(option)"><MixedText :text="labelOf(option)" /></span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.row {
  gap: var(--gap-s);
  margin-top: var(--gap-s);
}

label {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: var(--target);
  min-height: var(--target);
  padding: 6px 10px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  font-size: 1rem;
  font-weight: 600;
  line-height: 1.25;
}

label:has(:checked) {
  border-color: var(--brand);
  background: var(--brand);
  color: var(--on-brand);
}
</style>
