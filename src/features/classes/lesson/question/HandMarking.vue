<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Card } from '@/domain/cards/card';
import { isAnswer } from '@/domain/classes/asking';
import { isRight, MARKS, type Question } from '@/domain/classes/lesson';
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import { describeMark, type MarkedHolder } from '../holders';
import { t } from '../locales';
import PupilGrid, { type Tile } from '../PupilGrid.vue';
import { useLesson } from '../useLesson';

const { holders, question } = defineProps<{
  holders: MarkedHolder[];
  question: Question;
  card: Card;
}>();
defineEmits<{ close: [] }>();

const { send } = useLesson();
const announcer = useAnnouncerStore();

const present = computed(() => holders.filter(({ mark }) => mark !== MARKS.absent));
const unmarked = computed(() => present.value.filter(({ mark }) => !isAnswer(mark)));
const isPartway = computed(
  () => unmarked.value.length > 0 && unmarked.value.length < present.value.length,
);
const count = computed(() => {
  const right = present.value.filter(({ mark }) => isRight(mark, question)).length;
  return t('hand.count', { right, wrong: present.value.length - unmarked.value.length - right });
});

function give(some: MarkedHolder[], mark: string): void {
  send({ type: 'tap', pupilIds: some.flatMap(({ pupilIds }) => pupilIds), mark });
}

function giveRest(mark: string): void {
  give(isPartway.value ? unmarked.value : present.value, mark);
  announcer.tellScreenReader(t('hand.marked'));
}

function flip(holder: MarkedHolder): void {
  const mark = isRight(holder.mark, question) ? MARKS.wrong : MARKS.right;
  give([holder], mark);
  announcer.tellScreenReader(describeMark(mark, true));
}

function tileOf({ mark }: MarkedHolder): Tile {
  const status = describeMark(mark, true);
  // A second tap turns right into wrong.
  const attrs = { 'data-repeats': '' };
  if (!isAnswer(mark)) return { look: 'open', status, attrs };
  if (isRight(mark, question)) return { look: 'done', sign: Check, status, attrs };
  return { look: 'wrong', sign: X, status, attrs };
}
</script>

<template>
  <UiDialog
    class="roomy"
    :title="t('hand.title')"
    :description="t('hand.hint')"
    @close="$emit('close')"
  >
    <!-- Folded, since the class may be looking at this screen. -->
    <FoldedPanel v-if="question.key || card.key" :title="t('hand.key')">
      <strong><MathText :text="[...question.key].join(', ') || card.key" /></strong>
    </FoldedPanel>
    <div class="row">
      <UiButton :icon="Check" @click="giveRest(MARKS.right)">
        {{ t(isPartway ? 'hand.restRight' : 'hand.allRight') }}
      </UiButton>
      <UiButton :icon="X" @click="giveRest(MARKS.wrong)">
        {{ t(isPartway ? 'hand.restWrong' : 'hand.allWrong') }}
      </UiButton>
    </div>
    <PupilGrid :pupils="present" :tile-of @pick="flip" />
    <p>{{ count }}</p>
    <div class="row">
      <UiButton look="quiet" @click="give(present, MARKS.blank)">{{ t('hand.clear') }}</UiButton>
      <UiButton look="solid" @click="$emit('close')">{{ t('done') }}</UiButton>
    </div>
  </UiDialog>
</template>

<style scoped>
dialog.roomy {
  width: 56rem;
}
</style>
