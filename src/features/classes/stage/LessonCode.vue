<script setup lang="ts">
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import { writeLessonCode, type NamedDeck } from '@/domain/classes/lessonCode';
import type { Plan } from '@/domain/classes/plan';
import { computed } from 'vue';
import LessonSign from './LessonSign.vue';
import { t } from './locales';
import { signOf } from './signs';

const { deck, plan } = defineProps<{
  /** With all its cards, in its own order. */
  deck: Omit<NamedDeck, 'id'>;
  plan: Plan;
  /** The question that the lesson is at. Left out before the first. */
  number?: number;
}>();

const code = computed(() => writeLessonCode(deck, plan));
const spaced = computed(() => code.value.replace(/.{5}(?=.)/g, '$& '));
</script>

<template>
  <FoldedPanel :title="t(number ? 'code.shouldShow' : 'code.title')">
    <template v-if="number" #beside>
      <LessonSign class="sign" :number :sign="signOf(code, number)" />
    </template>
    <p v-if="number" class="small">{{ t('code.ifNot', { number }) }}</p>
    <p class="small">{{ t('code.how') }}</p>
    <p class="code" data-lesson-code>{{ spaced }}</p>
  </FoldedPanel>
</template>

<style scoped>
.sign {
  font-size: 1.375rem;
  vertical-align: middle;
}

.code {
  font-size: 1.75rem;
  font-weight: 700;
  letter-spacing: 0.12em;
  text-align: center;
  word-spacing: 0.3em;
}
</style>
