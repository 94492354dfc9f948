<script setup lang="ts">
import { titleOf } from '@/common/cards/describeCard';
import { loadAnyDeck } from '@/common/cards/library/allDecks';
import MathText from '@/common/cards/math/MathText.vue';
import { counted } from '@/common/charts/scoreWords';
import { formatNumber } from '@/common/i18n/format';
import type { AnswerRecord } from '@/common/results/answerRecord';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import { markToday } from '@/domain/answers/markToday';
import { answerLabel, type Card } from '@/domain/cards/card';
import { answered, type Score } from '@/domain/reports/score';
import { mostMissed, type MissedCard, type Remark } from '@/domain/reports/summary';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import type { DeckNames } from '../deckNames';
import { t } from '../locales';

const { answers, deckNames } = defineProps<{
  answers: readonly AnswerRecord[];
  deckNames: DeckNames;
}>();

/** The cards of each deck that has a most-missed one. A deck that is gone has undefined. */
const decks = computedAsync(async () => {
  const ids = [...new Set(mostMissed(answers).map(({ deckId }) => deckId))];
  const loaded = await Promise.all(ids.map(loadAnyDeck));
  return new Map(ids.map((id, index) => [id, loaded[index]?.cards]));
});

function cardFor({ deckId, cardId }: Pick<MissedCard, 'deckId' | 'cardId'>): Card | undefined {
  return decks.value?.get(deckId)?.find(({ qrId }) => qrId === cardId);
}

const remark: Remark = (missed, picked) => {
  const card = cardFor(missed);
  return card && markToday(card, picked);
};

/** Until its deck has loaded, a card could be taken for one that is gone. */
const items = computed(() =>
  mostMissed(answers, remark)
    .filter(({ deckId }) => decks.value?.has(deckId))
    .map((missed) => {
      const card = cardFor(missed);
      const choice = card?.answers.find((each) => answerLabel(each) === missed.commonest?.picked);
      const title = card && titleOf(card, decks.value?.get(missed.deckId));
      return { ...missed, card, title, mistake: choice?.mistake };
    }),
);

function howOften(score: Score): string {
  const missed = formatNumber(score.incorrect);
  return t('overview.missed.howOften', { missed, ...counted(answered(score)) });
}
</script>

<template>
  <PanelSection :title="t('overview.missed.title')">
    <p v-if="decks?.size === 0" class="hint">{{ t('overview.missed.none') }}</p>
    <ol v-else-if="items.length > 0" role="list" class="stack small">
      <li v-for="item in items" :key="`${item.deckId} ${item.cardId}`" class="stack tight">
        <div>
          <h3><MixedText :text="item.title ?? t('overview.missed.missingCard')" /></h3>
          <p class="hint">
            <bdi>{{ deckNames.get(item.deckId) }}</bdi> · <bdi>{{ item.cardId }}</bdi>
          </p>
          <p class="hint">{{ howOften(item.score) }}</p>
        </div>
        <p v-if="item.card"><MathText :text="item.card.problemText" /></p>
        <p v-else class="hint">
          {{ t(`overview.missed.${decks?.get(item.deckId) ? 'cardGone' : 'deckGone'}`) }}
        </p>
        <div v-if="item.commonest" class="mistake">
          <p class="label">
            {{ t(`overview.missed.${item.card ? 'commonest' : 'commonestUnchecked'}`) }}
            {{ t('overview.missed.times', counted(item.commonest.times)) }}
          </p>
          <p class="picked"><MathText :text="item.commonest.picked" /></p>
          <p v-if="item.mistake"><MathText :text="item.mistake" /></p>
        </div>
        <p v-if="item.rightToday > 0" class="changed">
          {{ t('overview.missed.rightToday', counted(item.rightToday)) }}
        </p>
        <p v-if="item.wrongToday > 0" class="changed">
          {{ t('overview.missed.wrongToday', counted(item.wrongToday)) }}
        </p>
        <p v-if="item.timeOuts > 0" class="hint">
          {{ t('overview.missed.timeOuts', counted(item.timeOuts)) }}
        </p>
      </li>
    </ol>
  </PanelSection>
</template>

<style scoped>
li + li {
  padding-top: var(--gap-m);
  border-top: 1px solid var(--rule);
}

h3 {
  font-size: 1.125rem;
}

.mistake {
  padding: 2px 0 2px 12px;
  border-left: 4px solid var(--wrong);
}

.changed {
  padding: 8px 12px;
  border-radius: var(--radius-s);
  background: var(--notice-tint);
}

.label {
  color: var(--muted);
  font-size: 0.875rem;
}

.picked {
  color: var(--wrong);
  font-size: 1.125rem;
  font-weight: 700;
}
</style>
