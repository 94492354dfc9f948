<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { isAnswer } from '@/domain/classes/asking';
import { CARD_LETTERS, MARKS, type CardLetter } from '@/domain/classes/lesson';
import { computed, nextTick, ref, shallowRef, watch } from 'vue';
import ClassCamera from '../../camera/ClassCamera.vue';
import ClassPhotos from '../../camera/ClassPhotos.vue';
import type { MarkedHolder } from '../holders';
import { t } from '../locales';
import { useLesson } from '../useLesson';

const { holders, round, isReading } = defineProps<{
  holders: MarkedHolder[];
  /** Differs for each question, and for each time that it is asked. */
  round: string;
  isReading: boolean;
}>();

type Read = { card: number; letter: CardLetter };

const { send } = useLesson();
/** What the camera has read in this round, whatever the teacher made of it. */
const shown = new Map<number, CardLetter>();
const previous = shallowRef(new Map<number, CardLetter>());
const arrived = ref<string[]>([]);
const droppedPhotos = ref(0);
const answered = computed(() =>
  holders.filter(({ mark }) => isAnswer(mark)).map(({ card }) => card),
);

async function take(reads: Read[]): Promise<void> {
  const away = holders.filter(({ mark }) => mark === MARKS.absent).map(({ id }) => id);
  const readings = reads.map(({ card, letter }) => ({
    pupilIds: holders.find((holder) => holder.card === card)?.pupilIds ?? [],
    letter,
  }));
  send({ type: 'see', readings });

  // It may be a late arrival, or a friend with their card, and only the teacher can tell.
  await nextTick();
  const back = holders.filter(({ id, mark }) => away.includes(id) && isAnswer(mark));
  arrived.value.push(...back.map(({ shortName }) => shortName));
}

function takeLive(reads: Read[]): void {
  for (const { card, letter } of reads) shown.set(card, letter);
  void take(reads);
}

function lettersOf(marked: MarkedHolder[]): [number, CardLetter][] {
  return marked.flatMap(({ card, mark }) =>
    CARD_LETTERS.filter((letter) => letter === mark).map((letter): [number, CardLetter] => [
      card,
      letter,
    ]),
  );
}

watch([() => round, () => holders], ([now], [before, marked]) => {
  if (now === before) return;
  // A pupil who was tapped in during a sweep may be holding that letter up too.
  const given = shown.size > 0 ? lettersOf(marked) : [];
  previous.value = new Map([...previous.value, ...given, ...shown]);
  shown.clear();
  arrived.value = [];
});
watch(
  () => isReading,
  () => isReading && (droppedPhotos.value = 0),
);
</script>

<template>
  <ClassCamera
    :pupils="holders"
    :answered
    :previous
    :question-key="round"
    :is-reading
    @answers="takeLive"
  />
  <ClassPhotos
    v-if="isReading"
    :key="round"
    :pupils="holders"
    @answers="take"
    @dropped="droppedPhotos = $event"
  />
  <UiNotice
    v-if="droppedPhotos > 0 && !isReading"
    :text="t('photosDropped', { count: droppedPhotos })"
    @dismiss="droppedPhotos = 0"
  />
  <UiNotice
    v-if="arrived.length > 0"
    :key="arrived.length"
    :text="t('attendance.arrived', { names: formatList(arrived), count: arrived.length })"
    @dismiss="arrived = []"
  />
</template>
