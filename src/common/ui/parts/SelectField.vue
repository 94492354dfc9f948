<script setup lang="ts" generic="Value">
import { ENGLISH_MARK, withoutMarks } from '@/common/i18n/inEnglish';
import { ChevronDown } from '@lucide/vue';
import { useId } from 'vue';

defineProps<{
  /** Names the choice. */
  label: string;
  /** Small print under the field, read out with it. */
  hint?: string;
  /** For a few short ones, use `ChoiceGroup`. */
  options: readonly Value[];
  /** Words an option. */
  labelOf: (option: Value) => string;
}>();

const chosen = defineModel<Value>({ required: true });
const id = useId();

/** An option holds only text, so it cannot have a part in another language. */
function langOf(label: string): string | undefined {
  return label.includes(ENGLISH_MARK) ? 'en' : undefined;
}
</script>

<template>
  <div class="field cluster">
    <label :for="id">{{ label }}</label>
    <div class="box">
      <select :id v-model="chosen" :aria-describedby="hint && `${id}-hint`">
        <option
          v-for="(option, index) in options"
          :key="index"
          :value="option"
          :lang="langOf(labelOf(option))"
        >
          {{ withoutMarks(labelOf(option)) }}
        </option>
      </select>
      <ChevronDown aria-hidden="true" />
    </div>
    <p v-if="hint" :id="`${id}-hint`" class="hint">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  column-gap: var(--gap-m);
}

label {
  font-weight: 700;
}

.hint {
  flex-basis: 100%;
}

.box {
  position: relative;
  flex: 1 1 9rem;
}

select {
  width: 100%;
  min-height: var(--target);
  padding: 8px 52px 8px 14px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--surface);
  text-overflow: ellipsis;
  appearance: none;
  cursor: pointer;
}

.lucide {
  position: absolute;
  inset: 0 12px 0 auto;
  margin: auto;
  pointer-events: none;
}
</style>
