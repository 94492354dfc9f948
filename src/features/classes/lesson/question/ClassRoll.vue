<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import { useSettingsStore } from '@/common/settings/settingsStore';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import { isAnswer } from '@/domain/classes/asking';
import { LETTERS, MARKS, type Item } from '@/domain/classes/lesson';
import { isMarkedByHand } from '@/domain/classes/plan';
import { Check, Eye, UserX } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { computed, ref, useId, watch } from 'vue';
import { describeMark, type MarkedHolder } from '../holders';
import { t } from '../locales';
import PupilGrid, { type Tile } from '../PupilGrid.vue';
import { useLesson } from '../useLesson';

const { holders, item, isOpen } = defineProps<{
  holders: MarkedHolder[];
  item: Item;
  isOpen: boolean;
}>();

/** The count is said once the sweep pauses, and not for each card. */
const QUIET_MS = 2000;
const MOST_NAMES_SAID = 5;
const SIGNS: Record<string, string> = { [MARKS.right]: '✓', [MARKS.wrong]: '✗' };

const { send } = useLesson();
const announcer = useAnnouncerStore();
const settings = useSettingsStore();
const id = useId();
/** The screen may be mirrored to a TV, so letters show only when asked for, and for one question. */
const isRevealed = ref(false);
const pickedId = ref<string>();

const picked = computed(() => holders.find((holder) => holder.id === pickedId.value));
const letters = computed(() => [...LETTERS.slice(0, item.choices.length)]);
const answered = computed(() => holders.filter(({ mark }) => isAnswer(mark)).length);
const missing = computed(() => holders.filter(({ mark }) => mark === MARKS.blank));
const count = computed(() =>
  t('roll.count', { answered: answered.value, present: answered.value + missing.value.length }),
);

function give({ pupilIds, shortName: name }: MarkedHolder, mark: string): void {
  pickedId.value = undefined;
  send({ type: 'tap', pupilIds, mark });
  announcer.tellScreenReader(
    t('pupil.noted', { name, mark: describeMark(mark, isRevealed.value) }),
  );
}

/** Digits and not letters, since a clicker has a button that sends B. */
function giveByKey(holder: MarkedHolder, { key, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
  const letter = letters.value[Number(key) - 1];
  if (letter && settings.current.shortcuts && !(ctrlKey || altKey || metaKey)) give(holder, letter);
}

function tileOf(holder: MarkedHolder): Tile {
  const { card, mark } = holder;
  const status = describeMark(mark, isRevealed.value);
  const attrs = {
    'data-card-number': card,
    'data-answer': LETTERS.includes(mark) ? mark : undefined,
    onKeydown: (event: KeyboardEvent) => giveByKey(holder, event),
  };
  if (mark === MARKS.absent) return { look: 'absent', sign: UserX, status, attrs };
  if (mark === MARKS.blank) return { look: 'open', status, attrs };
  return { look: 'done', sign: isRevealed.value ? (SIGNS[mark] ?? mark) : Check, status, attrs };
}

function sayCount(): void {
  if (!isOpen || answered.value === 0) return;
  const names = missing.value.map(({ shortName }) => shortName);
  const areFew = names.length > 0 && names.length <= MOST_NAMES_SAID;
  const whoIsMissing = areFew && t('roll.missing', { names: formatList(names) });
  announcer.tellScreenReader(sentences(count.value, whoIsMissing));
}

watchDebounced(answered, sayCount, { debounce: QUIET_MS });
watch([() => item.number, () => isOpen], () => {
  isRevealed.value = false;
  pickedId.value = undefined;
});
</script>

<template>
  <section class="stack tight" :aria-labelledby="id">
    <div class="cluster apart">
      <h2 :id>{{ count }}</h2>
      <UiButton
        look="quiet"
        :icon="Eye"
        :aria-pressed="isRevealed"
        @click="isRevealed = !isRevealed"
      >
        {{ t('roll.reveal') }}
      </UiButton>
    </div>
    <PupilGrid :pupils="holders" :tile-of @pick="pickedId = $event.id" />
    <p class="hint">{{ t('roll.hint') }}</p>

    <UiDialog
      v-if="picked"
      :title="picked.name"
      :description="
        t('pupil.card', { card: picked.card, mark: describeMark(picked.mark, isRevealed) })
      "
      @close="pickedId = undefined"
    >
      <div v-if="letters.length > 0" class="row letters">
        <UiButton v-for="letter in letters" :key="letter" @click="give(picked, letter)">
          {{ letter }}
        </UiButton>
      </div>
      <div v-if="isMarkedByHand(item.card)" class="row">
        <UiButton @click="give(picked, MARKS.right)">{{ t('pupil.right') }}</UiButton>
        <UiButton @click="give(picked, MARKS.wrong)">{{ t('pupil.wrong') }}</UiButton>
      </div>
      <div class="row">
        <UiButton
          v-if="picked.mark !== MARKS.blank"
          look="quiet"
          @click="give(picked, MARKS.blank)"
        >
          {{ t(picked.mark === MARKS.absent ? 'pupil.here' : 'pupil.blank') }}
        </UiButton>
        <UiButton
          v-if="picked.mark !== MARKS.absent"
          look="quiet"
          @click="give(picked, MARKS.absent)"
        >
          {{ t('pupil.absent') }}
        </UiButton>
        <UiButton look="quiet" @click="pickedId = undefined">{{ t('pupil.cancel') }}</UiButton>
      </div>
    </UiDialog>
  </section>
</template>

<style scoped>
section > div > h2 {
  font: 700 1.125rem var(--font-text);
}

.letters > button {
  min-height: 64px;
  font-size: 1.5rem;
}
</style>
