<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { choiceIndexOf, useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Verdict } from '@/domain/cards/attempt';
import type { Card } from '@/domain/cards/card';
import { Check, Eye, X } from '@lucide/vue';
import { t } from '../states/locales';

// For a card with no choices: the player answers aloud, and the table marks them against the key.

const { isRevealed } = defineProps<{ card: Card; isRevealed: boolean }>();
const emit = defineEmits<{ reveal: []; mark: [verdict: Verdict] }>();

const MARKS = [
  { verdict: 'correct', label: 'answering.gotIt', icon: Check },
  { verdict: 'incorrect', label: 'answering.missedIt', icon: X },
] as const;

function markByKey(key: string): void {
  const mark = MARKS[choiceIndexOf(key)];
  if (mark) emit('mark', mark.verdict);
}

useShortcut(
  'next',
  () => emit('reveal'),
  () => !isRevealed,
);
useShortcut('answer', markByKey, () => isRevealed);
</script>

<template>
  <template v-if="!isRevealed">
    <p class="hint centred">{{ t('answering.think') }}</p>
    <UiButton look="primary" :icon="Eye" @click="emit('reveal')">{{
      t('answering.reveal')
    }}</UiButton>
  </template>
  <div v-else class="panel stack">
    <div class="stack tight" tabindex="-1" data-switch-stop>
      <h2 class="caps">{{ t('answering.key') }}</h2>
      <p class="key"><MathText :text="card.key" /></p>
      <p v-if="card.acceptableAnswers.length > 0" class="hint">
        {{ t('answering.alsoAccepted') }}: <MathText :text="card.acceptableAnswers.join('; ')" />
      </p>
    </div>
    <div class="row" role="group" :aria-label="t('answering.marking')">
      <UiButton
        v-for="{ verdict, label, icon } in MARKS"
        :key="verdict"
        :icon
        @click="emit('mark', verdict)"
      >
        {{ t(label) }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.key {
  font-size: 1.25rem;
  font-weight: 700;
}
</style>
