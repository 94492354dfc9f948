<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { listAllDecks } from '@/common/cards/library/allDecks';
import { usePlayerStore } from '@/common/players/playerStore';
import { useAnswers } from '@/common/results/useAnswers';
import { itemsOf } from '@/domain/practice/items';
import { standingsOf } from '@/domain/practice/standing';
import { answersBy, NOBODY } from '@/domain/reports/answers';
import { SKILLS } from '@/domain/skills';
import { useAsyncState, useTimestamp } from '@vueuse/core';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useSessionStore } from '../sessionStore';
import GradeScreen from './GradeScreen.vue';
import SummaryScreen from './SummaryScreen.vue';
import TodayScreen from './TodayScreen.vue';
import TopicStart from './TopicStart.vue';

/** A page that is left open overnight must come to show the new day. */
const CLOCK_EVERY_MS = 60_000;

defineProps<{ page?: '' | 'summary' | 'topic' }>();

const deck = useDeckStore();
const player = usePlayerStore();
const sessions = useSessionStore();
const record = useAnswers();
const now = useTimestamp({ interval: CLOCK_EVERY_MS });
const { state: decks } = useAsyncState(listAllDecks, undefined);

const answers = computed(() => answersBy(record.value ?? [], player.name ?? NOBODY));
const standings = computed(() => {
  if (!record.value || !decks.value || !deck.active) return undefined;
  const items = itemsOf(SKILLS, deck.active);
  return standingsOf(items, answers.value, [deck.active, ...decks.value], now.value);
});

// Home says why the deck did not load.
if (!deck.active) void useRouter().replace('/');
</script>

<template>
  <template v-if="standings">
    <TopicStart v-if="page === 'topic'" :standings />
    <SummaryScreen v-else-if="page === 'summary'" :standings :answers />
    <GradeScreen v-else-if="sessions.grade === undefined" :standings />
    <TodayScreen v-else :grade="sessions.grade" :standings :answers :now />
  </template>
</template>
