<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import type { Card } from '@/domain/cards/card';
import { narrationOf, toSentences } from '@/domain/math';
import { ListOrdered, Volume2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { t } from './locales';
import MathSegments from './math/MathSegments.vue';

// Each sentence is a button: a screen reader reads it on focus, and our own voice on a press. So the
// two never talk over each other, and a braille display keeps the sentence for as long as it is needed.

const { card } = defineProps<{ card: Card }>();

const voice = useVoiceStore();
const announcer = useAnnouncerStore();
const isOpen = ref(false);
/** The sentence that was read last. */
const place = ref<number>();

const sentences = computed(() => [card.problemText, card.imageAlt ?? ''].flatMap(toSentences));
const isLong = computed(() => sentences.value.length > 1);

function read(index: number): void {
  place.value = index;
  // A line that goes on in lower case is the same sentence.
  const narration = inEnglish(narrationOf(sentences.value[index] ?? []).replace(/\s+/g, ' '));
  voice.say(narration);
  if (!voice.isAvailable) announcer.tellScreenReader(narration);
}

/** Any first step reads the first sentence, and a step past either end repeats the one there. */
function step(by: number): void {
  const next = place.value === undefined ? 0 : place.value + by;
  isOpen.value = true;
  read(Math.max(0, Math.min(next, sentences.value.length - 1)));
}

watch(
  () => card.problemText,
  () => (place.value = undefined),
);

useShortcut('previousSentence', () => step(-1));
useShortcut('sameSentence', () => step(0));
useShortcut('nextSentence', () => step(1));
</script>

<template>
  <template v-if="isLong">
    <UiButton look="quiet" :icon="ListOrdered" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ t('bySentence') }}
    </UiButton>
    <ol v-if="isOpen" class="stack tight" role="list">
      <li v-for="(segments, index) in sentences" :key="index">
        <button type="button" :class="{ last: index === place }" data-repeats @click="read(index)">
          <span class="mark" aria-hidden="true">
            <Volume2 v-if="index === place" />
            <template v-else>{{ index + 1 }}</template>
          </span>
          <MathSegments class="sentence" :segments />
        </button>
      </li>
    </ol>
  </template>
</template>

<style scoped>
ol {
  flex-basis: 100%;
  min-width: 0;
  margin: 0;
  padding: 0;
  list-style: none;
}

li > button {
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-height: var(--target);
  padding: 8px 12px;
  border: 2px solid var(--border);
  border-radius: var(--radius-s);
  background: var(--surface);
  color: var(--text);
  text-align: start;
  cursor: pointer;
}

li > .last {
  border-color: var(--brand);
  background: var(--notice-tint);
}

.mark {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.25em;
  color: var(--brand);
  font-weight: 700;
}

li .sentence {
  min-width: 0;
  white-space: normal;
}
</style>
