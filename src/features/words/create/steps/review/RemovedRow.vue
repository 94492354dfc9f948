<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import type { Row } from '@/domain/words/authoring/rows';
import { Undo2 } from '@lucide/vue';
import { computed, onMounted, useId, useTemplateRef } from 'vue';
import { t } from '../../locales';

const { row } = defineProps<{ row: Row; isLatest: boolean }>();
const emit = defineEmits<{ putBack: [] }>();

const id = useId();
const button = useTemplateRef<{ $el: HTMLElement }>('button');
const word = computed(() => row.english || row.korean);

// The button that removed the row has gone with it.
onMounted(() => button.value?.$el.focus());
</script>

<template>
  <li class="cluster small">
    <p :id><MixedText :text="t(`review.removed.${word ? 'word' : 'blank'}`, { word })" /></p>
    <UiButton ref="button" :icon="Undo2" :aria-describedby="id" @click="emit('putBack')">
      {{ t(isLatest ? 'review.undo' : 'review.putBack') }}
    </UiButton>
  </li>
</template>

<style scoped>
li {
  gap: 6px;
  padding: 8px 8px 8px 12px;
  border: 2px dotted var(--border);
  border-radius: var(--radius-s);
  background: var(--notice-tint);
}

p {
  flex: 1 1 7rem;
}

li > button {
  min-height: var(--target);
  padding: 4px 12px;
  background: var(--surface);
}
</style>
