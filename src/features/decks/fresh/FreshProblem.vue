<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { t as common } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Card } from '@/domain/cards/card';
import { SKILLS } from '@/domain/skills';
import { RefreshCw } from '@lucide/vue';
import { computed, useId } from 'vue';
import CardOutline from '../intake/CardOutline.vue';
import { t } from './locales';

const { card } = defineProps<{ card: Card; number: number }>();
const emit = defineEmits<{ swap: [] }>();

const id = useId();
const skill = computed(() => SKILLS.find((each) => card.skill?.startsWith(`${each.id}.`)));
</script>

<template>
  <div class="panel stack tight" role="group" :aria-labelledby="id">
    <div class="cluster apart">
      <div class="heading">
        <h2 :id>{{ common('cards.numbered', { number }) }}</h2>
        <p class="hint">{{ skill?.name }} · {{ common(`cards.difficulty.${card.difficulty}`) }}</p>
      </div>
      <UiButton
        look="flush"
        :icon="RefreshCw"
        :aria-label="t('swapQuestion', { number })"
        data-repeats
        @click="emit('swap')"
      >
        {{ t('swap') }}
      </UiButton>
    </div>
    <slot />
    <CardOutline :card />
    <details class="small">
      <summary>{{ t('help') }}</summary>
      <div class="stack tight">
        <p v-for="hint in card.hints" :key="hint" class="hint"><MathText :text="hint" /></p>
        <p><MathText :text="card.solution" /></p>
      </div>
    </details>
  </div>
</template>

<style scoped>
.heading {
  flex: 1 1 8rem;
}

summary {
  align-content: center;
  min-height: var(--target);
  color: var(--brand);
  font-weight: 700;
  cursor: pointer;
}
</style>
