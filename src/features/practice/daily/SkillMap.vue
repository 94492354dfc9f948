<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { topicName } from '@/common/cards/describeCard';
import { inEnglish } from '@/common/i18n/inEnglish';
import { t as common } from '@/common/i18n/locales';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import { groupBy } from '@/domain/groupBy';
import { planFocus } from '@/domain/practice/plan';
import { STAGES, type Standing } from '@/domain/practice/standing';
import { computed } from 'vue';
import { t } from '../locales';
import { useStartSession } from '../useStartSession';
import { problemsOf } from './session';
import SkillTile from './SkillTile.vue';

const { standings } = defineProps<{ standings: Standing[] }>();

const deck = useDeckStore();
const { start } = useStartSession();

/** A deck may have thousands of cards, so they are counted and not listed. */
const groups = computed(() => {
  const skills = standings.filter(({ skill }) => skill);
  const cards = standings.filter(({ card }) => card);
  const topics = [...groupBy(skills, ({ topic }) => inEnglish(topicName(topic)))];
  const groups = topics.map(([title, items]) => ({ title, items, tiles: [...items] }));
  const title = deck.active?.name ?? common('cards.bundledDeck');
  return cards.length > 0 ? [{ title, items: cards, tiles: [] }, ...groups] : groups;
});

function tally(items: readonly Standing[]): string {
  const byStage = groupBy(items, ({ stage }) => stage);
  return STAGES.filter((stage) => byStage.has(stage))
    .map((stage) => t(`map.tally.${stage}`, { count: byStage.get(stage)?.length }))
    .join(' · ');
}

const practise = (items: Standing[]): void => start(problemsOf(planFocus(items)));
</script>

<template>
  <div class="tiled">
    <PanelSection v-for="{ title, items, tiles } in groups" :key="title" :title>
      <p class="hint tally">{{ tally(items) }}</p>
      <ul v-if="tiles.length > 0" class="stack tight" role="list">
        <li v-for="item in tiles" :key="item.steps[0].id">
          <SkillTile :item @click="practise([item])" />
        </li>
      </ul>
      <UiButton look="flush" @click="practise(items)">
        {{ t(tiles.length > 0 ? 'map.practiseTopic' : 'map.practiseCards') }}
        <span class="visually-hidden"><MixedText :text="title" /></span>
      </UiButton>
    </PanelSection>
  </div>
</template>

<style scoped>
.tally {
  margin-top: -12px;
}
</style>
