<script setup lang="ts">
import { correctOutOf, formatDays } from '@/common/charts/scoreWords';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { useRoundStore } from '@/common/results/roundStore';
import type { OfferedFile } from '@/common/sharing/download';
import ShareWays from '@/common/sharing/ShareWays.vue';
import { createId } from '@/common/storage/createId';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useKeepAwake } from '@/common/ui/useKeepAwake';
import { answersBy } from '@/domain/reports/answers';
import { periodFor } from '@/domain/reports/period';
import { clip, type PupilResults } from '@/domain/reports/pupilResults';
import { writeResultsCode } from '@/domain/reports/resultsCode';
import { writeResultsFile } from '@/domain/reports/resultsFile';
import { resultsOf } from '@/domain/reports/resultsOf';
import { sumOf } from '@/domain/reports/score';
import { CalendarX, QrCode } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import AnswerFilter from '../AnswerFilter.vue';
import { useDeckNames } from '../deckNames';
import { t } from '../locales';
import { useStampStore } from './stampStore';

/** Leaves room for the date, which `saveFile` would cut from the end of a long name. */
const NAME_BYTES_IN_FILE_NAME = 50;

const { name, answers } = defineProps<{ name: string; answers?: readonly AnswerRecord[] }>();
const emit = defineEmits<{ back: [] }>();

const announcer = useAnnouncerStore();
const stamps = useStampStore();
const rounds = useRoundStore();
const period = ref(periodFor('all'));
const results = shallowRef<PupilResults>();
const own = computed(() =>
  answersBy([...(answers ?? []), ...rounds.answers], name).sort((a, b) => a.time - b.time),
);
const deckNames = useDeckNames(() => own.value);
const isLoaded = computed(() => answers && rounds.isLoaded && deckNames.value);
const deckId = ref<string>();
/** The chosen deck, or the only one that the pupil has played. */
const deck = computed(() => {
  const played = [...(deckNames.value ?? [])].map(([id, name]) => ({ id, name }));
  return played.length === 1 ? played[0] : played.find(({ id }) => id === deckId.value);
});
const code = computed(() => results.value && writeResultsCode(results.value));
const score = computed(() => results.value && correctOutOf(sumOf(results.value.topics)));

// Not a computed value: each set of results uses up a stamp.
watch(
  () => isLoaded.value && resultsOf(own.value, name, period.value, deck.value),
  (counted) => {
    const firstAnswerId = answers?.[0]?.id ?? createId();
    results.value = counted ? { ...counted, ...stamps.next(firstAnswerId) } : undefined;
  },
  { immediate: true },
);
watch([period, deckId], () => announcer.announce(score.value ?? t('results.empty.title')), {
  flush: 'post',
});

function fileOf(made: PupilResults): OfferedFile {
  return {
    label: t('results.save'),
    name: `lihyara-results-${clip(name, NAME_BYTES_IN_FILE_NAME)}-${made.to}.json`,
    type: 'application/json',
    contents: () => writeResultsFile(made),
  };
}

// The pupil may be waiting in a queue.
useKeepAwake();
const screen = computed(() => ({
  state: 'myResults',
  icon: QrCode,
  title: t('results.title'),
  summary: score.value && `${score.value}. ${t('results.show')}`,
  back: () => emit('back'),
}));
</script>

<template>
  <ShareWays
    :screen
    :code="code && { text: code.text, label: t('results.code', { name }) }"
    :files="results && [fileOf(results)]"
  >
    <template #before>
      <EmptyState
        v-if="isLoaded && !results"
        class="panel"
        :icon="CalendarX"
        :title="t('results.empty.title')"
        :text="t('results.empty.text')"
      />
    </template>
    <template v-if="results && code" #caption>
      <h2>
        <bdi>{{ name }}</bdi>
      </h2>
      <p>{{ score }} · {{ formatDays(results.from, results.to) }}</p>
      <p>
        <bdi>{{ results.deck?.name ?? t('decks.all') }}</bdi>
      </p>
      <p class="hint">{{ t('results.show') }}</p>
      <p v-if="code.pooledTopics > 0" class="hint">
        {{ t('results.pooled', { count: code.pooledTopics }) }}
      </p>
    </template>
    <AnswerFilter v-model:period="period" v-model:deck-id="deckId" :deck-names />
  </ShareWays>
</template>
