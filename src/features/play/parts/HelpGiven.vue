<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { spokenText } from '@/common/cards/spokenCard';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { answerLabel, type Answer } from '@/domain/cards/card';
import { CircleX, Lightbulb } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../states/locales';
import { usePlay } from '../usePlay';

const { hints, firstTry } = defineProps<{
  /** Those that have been shown. */
  hints: string[];
  firstTry?: Answer;
}>();

const { snapshot, send } = usePlay();
const announcer = useAnnouncerStore();
const slip = useTemplateRef('slip');
const hinting = useTemplateRef('hinting');

const total = snapshot.value.context.attempt?.card.hints?.length ?? 0;
const hintTitle = (number: number): string => t('practice.hintNumber', { number, total });
const tried = computed(() => firstTry && answerLabel(firstTry));

function present(element: HTMLElement | null, text: string): void {
  element?.scrollIntoView({ block: 'nearest' });
  announcer.announce(text);
}

watch(
  () => hints.length,
  (count) => present(hinting.value, sentences(hintTitle(count), spokenText(hints.at(-1) ?? ''))),
  { flush: 'post' },
);

watch(
  tried,
  () => {
    const mistake = spokenText(firstTry?.mistake ?? '');
    present(slip.value, sentences(t('practice.notQuite'), mistake, t('practice.tryAgain')));
  },
  { flush: 'post' },
);

useShortcut('hint', () => send({ type: 'hint' }));
</script>

<template>
  <div v-if="tried !== undefined" ref="slip" class="note slip" tabindex="-1" data-switch-stop>
    <h2 class="caps"><CircleX aria-hidden="true" />{{ `${t('practice.notQuite')} ` }}</h2>
    <p v-if="firstTry?.mistake"><MathText :text="firstTry.mistake" /></p>
    <p v-else><MathText :text="tried" /></p>
    <strong>{{ t('practice.tryAgain') }}</strong>
  </div>
  <div v-if="total > 0" ref="hinting" class="stack tight hints">
    <div v-for="(hint, index) in hints" :key="index" class="note" tabindex="-1" data-switch-stop>
      <h2 class="caps"><Lightbulb aria-hidden="true" />{{ `${hintTitle(index + 1)} ` }}</h2>
      <p><MathText :text="hint" /></p>
    </div>
    <UiButton
      :icon="Lightbulb"
      :aria-disabled="hints.length === total"
      @click="send({ type: 'hint' })"
    >
      {{ t('practice.hint') }}
    </UiButton>
  </div>
</template>

<style scoped>
.slip,
.hints {
  scroll-margin: var(--gap-m);
}

.note {
  display: grid;
  gap: 2px;
  padding: calc(10 * var(--px)) calc(14 * var(--px));
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--notice-tint);
}

h2 {
  display: flex;
  align-items: center;
  gap: 6px;
}

.slip {
  border: 2px dashed var(--wrong);
  background: var(--wrong-tint);
}

.slip h2 {
  color: var(--wrong);
}
</style>
