<script setup lang="ts">
import { topicName } from '@/common/cards/describeCard';
import { useAllDecks } from '@/common/cards/library/allDecks';
import { formatList } from '@/common/i18n/format';
import { useSubScreen } from '@/common/navigation/useSubScreen';
import { createId } from '@/common/storage/createId';
import { freeDeckName } from '@/domain/decks/edits';
import { makeDeck, type FreshDeck, type Order } from '@/domain/skills/freshDeck';
import type { Skill } from '@/domain/skills/skill';
import { watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { t } from './locales';
import ProblemsScreen from './ProblemsScreen.vue';
import SkillsScreen from './SkillsScreen.vue';
import { useFreshDraft, type Made } from './useFreshDraft';

const router = useRouter();
const draft = useFreshDraft();
const decks = useAllDecks();
const showsProblems = useSubScreen('problems');

/** The narrowest thing that the skills have in common. */
function nameFor([first, ...others]: readonly Skill[]): string {
  if (first && others.length === 0) return first.name;
  if (first && others.every(({ topic }) => topic === first.topic)) return topicName(first.topic);
  const hasOneGrade = others.every(({ grade }) => grade === first?.grade);
  return hasOneGrade ? t('gradeName', { grade: first?.grade }) : t('title');
}

/** Where the deck is not quite what was asked for. */
function noteOn({ cards, ranOut }: FreshDeck, { skills, count }: Order): string | undefined {
  if (skills.length > count) return t('manySkills', { count });
  if (ranOut.length === 0) return undefined;
  return t(cards.length < count ? 'ranOut.tooFew' : 'ranOut.madeUp', {
    skills: formatList(ranOut.map(({ name }) => name)),
    made: cards.length,
    wanted: count,
  });
}

function made(order: Order): Made {
  const deck = makeDeck(order, createId());
  const takenNames = decks.value?.map(({ name }) => name) ?? [];
  return {
    cardIds: deck.cards.map(({ qrId }) => qrId),
    note: noteOn(deck, order),
    name: freeDeckName(nameFor(order.skills), takenNames),
  };
}

function make(order: Order): void {
  draft.made ??= made(order);
  showsProblems.value = true;
}

// A link, or Forward after the form was changed, has no problems to show.
watchEffect(() => {
  if (showsProblems.value && !draft.made) void router.replace({ query: {} });
});
</script>

<template>
  <ProblemsScreen
    v-if="showsProblems && draft.made"
    v-model="draft.made"
    @back="showsProblems = false"
  />
  <SkillsScreen v-else v-model="draft.form" @make="make" />
</template>
