<script setup lang="ts">
import { topicKey, topicName } from '@/common/cards/describeCard';
import { inEnglish } from '@/common/i18n/inEnglish';
import { t as common } from '@/common/i18n/locales';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import type { Card } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { isolate } from '@/domain/names';
import { computed } from 'vue';
import { t } from '../locales';

const { cards } = defineProps<{ cards: Card[] }>();
const grade = defineModel<string>('grade', { required: true });
const level = defineModel<string>('level', { required: true });
const topic = defineModel<string>('topic', { required: true });

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** The deck's values of one field, after the empty one that stands for "any". */
function optionsOf(field: 'grade' | 'difficulty' | 'category'): string[] {
  return [...new Set(['', ...cards.map((card) => String(card[field] ?? ''))])].sort(byNumber);
}

const spellings = computed(() => groupBy(optionsOf('category'), topicKey));
const topics = computed(() => [...spellings.value.values()].map(([first]) => first));
/** A link may spell the topic in another way than its button does. */
const listedTopic = computed(() => spellings.value.get(topicKey(topic.value))?.[0] ?? topic.value);

function levelName(option: string): string | undefined {
  const difficulty = ([1, 3, 5] as const).find((each) => String(each) === option);
  return difficulty && common(`cards.difficulty.${difficulty}`);
}

const chosen = computed(() =>
  [
    grade.value && common('cards.grade', { grade: grade.value }),
    levelName(level.value),
    inEnglish(isolate(topicName(listedTopic.value))),
  ]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <FoldedPanel class="filters" :title="t('filters')" :note="chosen">
    <ChoiceGroup
      v-model="grade"
      :legend="t('grade')"
      :options="optionsOf('grade')"
      :label-of="(option) => option || t('any')"
    />
    <ChoiceGroup
      v-model="level"
      :legend="t('level')"
      :options="optionsOf('difficulty')"
      :label-of="(option) => levelName(option) ?? t('any')"
    />
    <ChoiceGroup
      :model-value="listedTopic"
      :legend="t('topic')"
      :options="topics"
      :label-of="(option) => inEnglish(isolate(topicName(option))) || t('any')"
      @update:model-value="topic = $event"
    />
  </FoldedPanel>
</template>

<style scoped>
/* It lies inside the search's own panel. */
details.filters {
  padding: 0;
  border: 0;
  box-shadow: none;
}
</style>
