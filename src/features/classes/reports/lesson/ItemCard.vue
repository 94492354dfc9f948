<script setup lang="ts">
import { topicName } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { isRight, MARKS } from '@/domain/classes/lesson';
import { bandOf, type ItemAnalysis } from '@/domain/classes/reports/items';
import { Check, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { decimal, outOf } from '../cells';
import { t } from '../locales';
import { lettersOf, markName, notesOn } from './lessonReport';

const { item } = defineProps<{ item: ItemAnalysis }>();
defineEmits<{ correct: [] }>();

const bars = computed(() => {
  const { question, counts, score } = item;
  const others = [MARKS.right, MARKS.wrong, MARKS.blank].filter((mark) => counts.has(mark));
  return [...lettersOf(question), ...others].map((mark, at) => {
    const count = counts.get(mark) ?? 0;
    const width = `${(100 * count) / (score.outOf || 1)}%`;
    return { mark, count, width, choice: question.choices[at], isKey: isRight(mark, question) };
  });
});
</script>

<template>
  <li class="small" :class="{ out: item.question.isLeftOut }">
    <h3 class="caps">
      {{ t('items.number', { number: item.question.number }) }}
      <template v-if="item.question.topic">· {{ topicName(item.question.topic) }}</template>
    </h3>
    <p><MathText :text="item.question.problem" /></p>
    <ul role="list" class="bars">
      <li v-for="{ mark, count, width, choice, isKey } in bars" :key="mark" :class="{ isKey }">
        <b>{{ markName(mark) }}</b>
        <MathText class="choice" :text="choice ?? ''" />
        <Check v-if="isKey" role="img" :aria-label="t('columns.key')" />
        <b>{{ count }}</b>
        <span class="bar" :style="{ width }" />
      </li>
    </ul>
    <dl v-if="item.difficulty !== undefined" class="cluster apart">
      <div>
        <dt class="hint">{{ t('columns.difficulty') }}</dt>
        <dd>
          <b>{{ decimal(item.difficulty).text }} {{ t(`bands.${bandOf(item.difficulty)}`) }}</b>
          ({{ outOf(item.score) }})
        </dd>
      </div>
      <div v-if="item.discrimination !== undefined">
        <dt class="hint">{{ t('columns.discrimination') }}</dt>
        <dd>
          <b>{{ decimal(item.discrimination).text }}</b>
        </dd>
      </div>
    </dl>
    <p v-for="note in notesOn(item)" :key="note" class="hint">{{ note }}</p>
    <UiButton look="quiet" :icon="Pencil" @click="$emit('correct')">
      {{ t('key.open', { number: item.question.number }) }}
    </UiButton>
  </li>
</template>

<style scoped>
.small {
  display: flex;
  flex-direction: column;
  gap: var(--gap-s);
  padding-top: var(--gap-m);
  border-top: 1px solid var(--rule);
}

.out > h3 {
  text-decoration: line-through;
}

.bars > li {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--gap-s);
  padding: 4px 0 8px;
}

.choice {
  flex: 1;
}

.isKey {
  color: var(--right);
}

.bar {
  position: absolute;
  bottom: 0;
  border-top: 6px solid var(--border);
  border-radius: 3px;
}

.isKey > .bar {
  border-color: var(--right);
}

button {
  align-self: start;
  margin: auto 0 0 -12px;
}
</style>
