<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Card } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { refDebounced, watchDebounced } from '@vueuse/core';
import { computed, ref } from 'vue';
import { titleOf, topicKey, topicName } from '../describeCard';
import MathText from '../math/MathText.vue';
import { searchCards } from '../searchCards';
import { t } from './locales';
import { cardsWithin, type Selection } from './selection';

const { cards, chosenCount } = defineProps<{ cards: Card[]; chosenCount: number }>();
const selection = defineModel<Selection>({ required: true });

const TYPING_PAUSE_MS = 200;
const byNumber = new Intl.Collator('en', { numeric: true }).compare;
const announcer = useAnnouncerStore();
const search = ref('');
const settledSearch = refDebounced(search, TYPING_PAUSE_MS);

/** The deck's values of one field, after the empty one that stands for "any". */
function optionsOf(field: 'grade' | 'category'): string[] {
  return [...new Set(['', ...cards.map((card) => String(card[field] ?? ''))])].sort(byNumber);
}

const grades = computed(() => optionsOf('grade'));
const topics = computed(() =>
  [...groupBy(optionsOf('category'), topicKey).values()].map(([first]) => first),
);
const within = computed(() => cardsWithin(cards, selection.value));
const found = computed(() => searchCards(within.value, settledSearch.value));
const note = computed(() =>
  t(chosenCount === cards.length ? 'all' : 'some', {
    chosen: chosenCount,
    total: cards.length,
  }),
);
const status = computed(
  () => `${t('found', { count: found.value.length })} ${t('chosen', { count: chosenCount })}`,
);

function tick(ticked: readonly Card[], from: Iterable<string> = selection.value.unticked): void {
  const unticked = new Set(from);
  for (const { qrId } of ticked) unticked.delete(qrId);
  selection.value = { ...selection.value, unticked };
}

function tickOnly(ticked: readonly Card[]): void {
  tick(
    ticked,
    cards.map(({ qrId }) => qrId),
  );
}

watchDebounced(status, announcer.tellScreenReader, { debounce: 1000 });
</script>

<template>
  <FoldedPanel :title="t('title')" :note>
    <SelectField
      v-if="topics.length > 1"
      :model-value="selection.topic"
      :label="t('topic')"
      :options="topics"
      :label-of="(topic) => inEnglish(topicName(topic)) || t('any')"
      @update:model-value="selection = { ...selection, topic: $event }"
    />
    <SelectField
      v-if="grades.length > 1"
      :model-value="selection.grade"
      :label="t('grade')"
      :options="grades"
      :label-of="(grade) => grade || t('any')"
      @update:model-value="selection = { ...selection, grade: $event }"
    />
    <TextField v-model="search" type="search" :label="t('search')" />
    <p class="hint">{{ status }}</p>
    <div class="row">
      <UiButton @click="tick(found)">{{ t(settledSearch ? 'add' : 'tickAll') }}</UiButton>
      <UiButton @click="tickOnly(settledSearch ? found : [])">
        {{ t(settledSearch ? 'only' : 'tickNone') }}
      </UiButton>
    </div>
    <PagedList v-slot="{ item: card }" :items="found" :key-of="({ qrId }) => qrId">
      <ToggleField
        :model-value="!selection.unticked.has(card.qrId)"
        :label="titleOf(card, cards)"
        @update:model-value="$event ? tick([card]) : tick([], [...selection.unticked, card.qrId])"
      />
      <p class="small"><MathText :text="card.problemText" /></p>
    </PagedList>
  </FoldedPanel>
</template>
