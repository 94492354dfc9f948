<script setup lang="ts">
import { formatList } from '@/common/i18n/format';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { isAnswer } from '@/domain/classes/asking';
import { MARKS, type CardLetter } from '@/domain/classes/lesson';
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
/** What each card showed last, whatever the teacher made of it. */
const lastShown = new Map<number, CardLetter>();
const previous = shallowRef(new Map<number, CardLetter>());
const arrived = ref<string[]>([]);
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
  for (const { card, letter } of reads) lastShown.set(card, letter);
  void take(reads);
}

watch(
  () => round,
  () => {
    previous.value = new Map(lastShown);
    arrived.value = [];
  },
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
  <ClassPhotos v-if="isReading" :key="round" :pupils="holders" @answers="take" />
  <UiNotice
    v-if="arrived.length > 0"
    :key="arrived.length"
    :text="t('attendance.arrived', { names: formatList(arrived), count: arrived.length })"
    @dismiss="arrived = []"
  />
</template>
