<script setup lang="ts">
import { Check } from '@lucide/vue';
import { useId } from 'vue';
import { MixedText } from '../speech/MixedText';

defineProps<{
  /** Names what is on or off. */
  label: string;
  /** Small print under the label, read out with it. */
  hint?: string;
}>();

const isOn = defineModel<boolean>({ required: true });
const id = useId();
</script>

<template>
  <div class="toggle">
    <input :id v-model="isOn" type="checkbox" :aria-describedby="hint && `${id}-hint`" />
    <span class="box" aria-hidden="true"><Check v-if="isOn" :stroke-width="3" /></span>
    <div>
      <label :for="id"><MixedText :text="label" /></label>
      <p v-if="hint" :id="`${id}-hint`" class="hint">{{ hint }}</p>
    </div>
  </div>
</template>

<style scoped>
.toggle {
  position: relative;
  display: flex;
  align-items: center;
  gap: 14px;
  min-height: var(--target);
}

/* The real checkbox covers the row, so it is the target and it draws the focus ring. */
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 8px;
  appearance: none;
  cursor: pointer;
}

.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border: 2px solid var(--border);
  border-radius: 9px;
}

.box > .lucide {
  width: 22px;
  height: 22px;
}

:checked + .box {
  border-color: var(--brand);
  background: var(--brand);
  color: var(--on-brand);
}

label {
  font-weight: 700;
}
</style>
