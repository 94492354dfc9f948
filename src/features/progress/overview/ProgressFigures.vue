<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { topicKey } from '@/common/cards/describeCard';
import { correctOutOf, formatPercent, formatTopic } from '@/common/charts/scoreWords';
import { formatDay } from '@/common/i18n/format';
import { t as common } from '@/common/i18n/locales';
import type { AnswerRecord } from '@/common/results/answerRecord';
import ResultCounts from '@/common/results/ResultCounts.vue';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { countResults } from '@/domain/cards/attempt';
import type { Difficulty } from '@/domain/cards/card';
import { startOf } from '@/domain/days';
import { answersBy, NOBODY, playersOf } from '@/domain/reports/answers';
import { periodFor, within } from '@/domain/reports/period';
import { answered } from '@/domain/reports/score';
import { summarise } from '@/domain/reports/summary';
import { FRESH_DECK_ID } from '@/domain/skills/ids';
import { CalendarX } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import AnswerFilter from '../AnswerFilter.vue';
import { useDeckNames } from '../deckNames';
import { t } from '../locales';
import AccuracyChart from './AccuracyChart.vue';
import MissedCards from './MissedCards.vue';
import OverallScore from './OverallScore.vue';
import RecordActions from './RecordActions.vue';
import WeakestTopics from './WeakestTopics.vue';

const { answers } = defineProps<{ answers: readonly AnswerRecord[] }>();

const announcer = useAnnouncerStore();
const period = ref(periodFor('all'));
const player = ref<string>();

const deckNames = useDeckNames(() => answers);
const played = new Set(answers.map((answer) => answer.deckId));
// Practice with fresh problems goes with the deck in play, and must not be hidden beside it.
played.delete(FRESH_DECK_ID);
const inPlay = useDeckStore().active?.id;
const deckId = ref(inPlay && played.size > 1 && played.has(inPlay) ? inPlay : undefined);

const players = computed(() => playersOf(answers).sort((a, b) => a.localeCompare(b)));
const hasNames = computed(() => players.value.some((name) => name !== NOBODY));
const chosen = computed(() => {
  const ofDeck = deckId.value ? answers.filter((each) => each.deckId === deckId.value) : answers;
  const inPeriod = within(ofDeck, period.value);
  return player.value === undefined ? inPeriod : answersBy(inPeriod, player.value);
});
const summary = computed(() => summarise(chosen.value, topicKey));
const results = computed(() => countResults(chosen.value));
/** A fresh problem is never met twice, so none can be the most missed. */
const ofCards = computed(() => chosen.value.filter((each) => each.deckId !== FRESH_DECK_ID));

const playerName = (name: string): string => name || t('overview.noName');
const levelName = (level: Difficulty): string => common(`cards.difficulty.${level}`);
const dayName = (day: string): string => formatDay(startOf(day));

watch([period, player, deckId], () => {
  const { total } = summary.value;
  const figures = { score: correctOutOf(total), percent: formatPercent(total) };
  announcer.announce(t(answered(total) > 0 ? 'overview.spoken' : 'overview.noAnswers', figures));
});
</script>

<template>
  <section class="panel stack" :aria-label="t('overview.overall')">
    <OverallScore :score="summary.total" />
    <ResultCounts v-if="results.withHelp > 0" :counts="results" />
    <AnswerFilter v-model:period="period" v-model:deck-id="deckId" :deck-names />
    <SelectField
      v-if="hasNames"
      v-model="player"
      :label="t('overview.player')"
      :options="[undefined, ...players]"
      :label-of="(name) => (name === undefined ? t('overview.everyone') : playerName(name))"
    />
  </section>

  <template v-if="chosen.length > 0">
    <WeakestTopics :topics="summary.weakestTopics" />
    <AccuracyChart by="topic" :scores="summary.byTopic" :label-of="formatTopic" />
    <AccuracyChart by="difficulty" :scores="summary.byDifficulty" :label-of="levelName" />
    <AccuracyChart by="day" :scores="summary.byDay" :label-of="dayName" />
    <MissedCards v-if="deckNames && ofCards.length > 0" :answers="ofCards" :deck-names />
    <AccuracyChart
      v-if="hasNames && player === undefined"
      by="player"
      :scores="summary.byPlayer"
      :label-of="playerName"
    />
  </template>
  <EmptyState
    v-else
    class="panel"
    :icon="CalendarX"
    :title="t('overview.nothingChosen.title')"
    :text="t('overview.nothingChosen.text')"
  />

  <RecordActions :chosen :deck-names :count="answers.length" />
</template>
