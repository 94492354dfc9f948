<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { useOpenCard } from '@/common/cards/useOpenCard';
import { t as common } from '@/common/i18n/locales';
import { useGoBack } from '@/common/navigation/useGoBack';
import { usePlayerStore } from '@/common/players/playerStore';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { loadAnswers } from '@/common/results/loadAnswers';
import { useTableStore } from '@/common/table/tableStore';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { markToday } from '@/domain/answers/markToday';
import type { Card } from '@/domain/cards/card';
import { shuffle } from '@/domain/random';
import { Dices, Library, Repeat2 } from '@lucide/vue';
import { useAsyncState, useTimeoutFn } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import CardFilters from './CardFilters.vue';
import CardList from './CardList.vue';
import { t } from '../locales';
import { newProblem, useStartSession } from '../useStartSession';
import { missedCardIds } from './missedCards';
import { filterCards, useCardFilter } from './useCardFilter';

/** The count is spoken when the typing pauses, not after every letter. */
const TYPING_PAUSE_MS = 700;
/** More than anyone plays at a sitting. The rest of a run rides in the browser's history. */
const LONGEST_RUN = 200;

const router = useRouter();
const deck = useDeckStore();
const openCard = useOpenCard();
const { start } = useStartSession();
const player = usePlayerStore();
const table = useTableStore();
const announcer = useAnnouncerStore();
const searchField = useTemplateRef('searchField');
const back = useGoBack();

const filter = useCardFilter();
const cards = computed(() => deck.active?.cards ?? []);
const found = computed(() => filterCards(cards.value, filter));
const count = computed(() => t('found', { count: found.value.length }));

const { state: answers } = useAsyncState(loadAnswers, []);
const missedIds = computed(
  () => deck.active && missedCardIds(answers.value, deck.active, player.name, isRightToday),
);
const missed = computed(() => found.value.filter(({ qrId }) => missedIds.value?.has(qrId)));
const hasAskedToPractise = ref(false);

/** Plays the cards one after another, in a random order. */
function play(run: Card[]): void {
  const [first, ...queue] = shuffle(run, Math.random)
    .slice(0, LONGEST_RUN)
    .map(({ qrId }) => qrId);
  if (first === undefined) return;
  // A named pupil's run is their own practice, not the table's turns.
  if (player.name) table.pause();
  openCard({ text: first, via: 'list', queue });
}

function practise(): void {
  hasAskedToPractise.value = true;
  if (missed.value.length === 0) return announcer.announce(t('nothingMissed'));
  const run = shuffle(missed.value, Math.random).slice(0, LONGEST_RUN);
  run.sort((a, b) => a.difficulty - b.difficulty);
  start(run.map(({ skill, qrId }) => (skill ? newProblem(skill) : qrId)));
}

function isRightToday({ cardId, picked }: AnswerRecord): boolean {
  const card = cards.value.find(({ qrId }) => qrId === cardId);
  return card !== undefined && picked !== null && markToday(card, picked) === 'correct';
}

function clear(): void {
  void router.replace({ query: {} });
  searchField.value?.focus();
}

// Home says why the deck did not load.
if (!deck.active) void router.replace('/');

const countSpeech = useTimeoutFn(() => announcer.announce(count.value), TYPING_PAUSE_MS, {
  immediate: false,
});
watch(count, () => countSpeech.start());

useScreen(() => ({
  state: 'browsing',
  look: 'wide',
  icon: Library,
  title: common('pages.cards'),
  summary: count.value,
  back,
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack tight" role="search">
      <TextField
        ref="searchField"
        v-model="filter.search"
        :label="t('search')"
        :placeholder="t('searchExample')"
        maxlength="200"
        enterkeyhint="search"
      />
      <CardFilters
        v-model:grade="filter.grade"
        v-model:level="filter.level"
        v-model:topic="filter.topic"
        :cards
      />
    </div>

    <template v-if="found.length > 0">
      <div class="stack columns">
        <UiButton look="primary" :icon="Dices" @click="play(found)">{{ t('random') }}</UiButton>
        <UiButton :icon="Repeat2" @click="practise">
          {{ t('practise', { count: missed.length }) }}
        </UiButton>
      </div>
      <p v-if="hasAskedToPractise && missed.length === 0" class="hint">
        {{ t('nothingMissed') }}
      </p>
      <h2 class="caps">{{ count }}</h2>
      <CardList :cards="found" @open="play([$event])" />
    </template>
    <div v-else class="panel stack">
      <h2>{{ count }}</h2>
      <p>{{ t('nothingFoundHelp') }}</p>
      <UiButton @click="clear">{{ t('clear') }}</UiButton>
    </div>
  </div>
</template>
