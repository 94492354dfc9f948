<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import { t } from '../states/locales';

defineEmits<{ insert: [symbol: string] }>();

const KEYS = [
  { name: 'fraction', symbol: '/', face: '¹⁄₂' },
  { name: 'power', symbol: '^', face: 'xⁿ' },
  { name: 'root', symbol: '√', face: '√' },
  { name: 'degree', symbol: '°', face: '°' },
  { name: 'open', symbol: '(', face: '(' },
  { name: 'close', symbol: ')', face: ')' },
  { name: 'minus', symbol: '−', face: '−' },
] as const;
</script>

<template>
  <div class="keys" role="group" :aria-label="t('typed.keys')" data-repeats>
    <!-- `mousedown.prevent` leaves the focus in the box, so that a phone's keyboard stays up. -->
    <UiButton
      v-for="{ name, symbol, face } in KEYS"
      :key="name"
      @mousedown.prevent
      @click="$emit('insert', symbol)"
    >
      <span aria-hidden="true">{{ face }}</span>
      <span class="visually-hidden" lang="en">{{ t(`typed.keyNames.${name}`) }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.keys {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

.keys > button {
  position: relative;
  flex: 1 1 0;
  min-width: max(44px, 2rem);
  padding: 0;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
  color: var(--text);
  font-size: 1.25rem;
  font-weight: 500;
  letter-spacing: 0;
}
</style>
