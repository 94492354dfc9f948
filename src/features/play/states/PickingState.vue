<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { Card, Difficulty } from '@/domain/cards/card';
import { LayoutGrid } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { t } from './locales';
import { usePlay } from '../usePlay';

/** Stands in for the grade of a card that has none. */
const NO_GRADE = 0;

const { snapshot, send } = usePlay();
const { deck, attempt } = snapshot.value.context;

// The next card is likely to be of the same grade as the last.
const likelyCard = attempt?.card ?? deck.cards[0];
const grade = ref(likelyCard?.grade ?? NO_GRADE);
const level = ref<Difficulty>(likelyCard?.difficulty ?? 1);

const gradeOf = (card: Card): number => card.grade ?? NO_GRADE;
const grades = sortedSet(deck.cards.map(gradeOf));
const inGrade = computed(() => deck.cards.filter((card) => gradeOf(card) === grade.value));
const levels = computed(() => sortedSet(inGrade.value.map(({ difficulty }) => difficulty)));

/** Labelled by the number that ends each ID, or by the whole ID where numbers would clash. */
const cards = computed(() => {
  const ids = inGrade.value
    .filter(({ difficulty }) => difficulty === level.value)
    .map(({ qrId }) => qrId)
    .sort(new Intl.Collator('en', { numeric: true }).compare);

  const numbered = ids.map((id) => ({ id, label: /[1-9]\d*$/.exec(id)?.[0] ?? id }));
  const areDistinct = new Set(numbered.map(({ label }) => label)).size === ids.length;
  return areDistinct ? numbered : ids.map((id) => ({ id, label: id }));
});

function sortedSet<Value extends number>(values: Value[]): Value[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

watch(levels, (offered) => {
  if (!offered.includes(level.value)) level.value = offered[0] ?? level.value;
});

useScreen(() => ({
  state: 'picking',
  icon: LayoutGrid,
  title: t('picker.title'),
  summary: t('picker.summary'),
  back: () => send({ type: 'home' }),
}));
</script>

<template>
  <div class="panel stack">
    <ChoiceGroup
      v-model="grade"
      :legend="t('picker.grade')"
      :options="grades"
      :label-of="(option) => (option === NO_GRADE ? t('picker.noGrade') : String(option))"
    />
    <ChoiceGroup
      v-model="level"
      :legend="t('picker.level')"
      :options="levels"
      :label-of="(option) => common(`cards.difficulty.${option}`)"
    />
    <fieldset>
      <legend>{{ t('picker.number') }}</legend>
      <div class="numbers cluster">
        <UiButton
          v-for="{ id, label } in cards"
          :key="id"
          @click="send({ type: 'open', text: id, via: 'picker' })"
        >
          {{ label }}
        </UiButton>
      </div>
    </fieldset>
  </div>
</template>

<style scoped>
legend {
  margin-bottom: var(--gap-s);
}

.numbers > button {
  min-width: 3.25rem;
  min-height: 52px;
  padding-inline: var(--gap-s);
}
</style>
