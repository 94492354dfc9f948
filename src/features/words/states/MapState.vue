<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { usePlayerStore } from '@/common/players/playerStore';
import FoldedPanel from '@/common/ui/parts/FoldedPanel.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { totalOf } from '@/domain/words/map';
import { BOSS } from '@/domain/words/run';
import { Sprout, Timer } from '@lucide/vue';
import { computed } from 'vue';
import GemIcon from '../art/GemIcon.vue';
import { useProfileStore } from '../data/profileStore';
import { useProgressStore } from '../data/progressStore';
import { formatTime, t } from '../locales';
import DeleteReceivedMap from '../maps/DeleteReceivedMap.vue';
import BattleOptions from '../parts/BattleOptions.vue';
import SceneStage from '../parts/SceneStage.vue';
import WordList from '../parts/WordList.vue';
import { useQuestStore } from '../questStore';
import SpriteFigure from '../sprites/SpriteFigure.vue';
import { monsterFigure } from '../sprites/spriteStore';
import { useStageStore } from '../sprites/stageStore';

const GOALS = ['clear', 'noMiss', 'challenge'] as const;
const MODES = [
  { mode: 'practice', icon: Sprout },
  { mode: 'challenge', icon: Timer },
] as const;

const quest = useQuestStore();
const map = quest.need('map');
const hero = quest.need('hero');
const profile = useProfileStore();
const player = usePlayerStore();
const progress = useProgressStore();
const standing = computed(() => progress.standing(map.id));

const badges = computed(() => {
  const { bestMs } = standing.value;
  const best = bestMs === undefined ? [] : [t('bestTime', { time: formatTime(bestMs) })];
  return [t('map.monsters', { count: totalOf(map.mix) }), ...best];
});

// The art loads while the player looks the map over.
void useStageStore().prepare(hero, BOSS);

useScreen(() => ({
  state: 'map',
  key: map.id,
  title: inEnglish(map.name[profile.language]),
  badges: badges.value,
  summary: badges.value.join('. '),
  back: () => quest.send({ type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <SceneStage :scenery="map.scenery" :hero>
        <template #opposite>
          <div class="fighter"><SpriteFigure :figure="monsterFigure(BOSS)" /></div>
        </template>
      </SceneStage>
      <button
        v-for="{ mode, icon } in MODES"
        :key="mode"
        type="button"
        class="key mode cluster"
        :class="mode"
        @click="quest.send({ type: 'fight', mode })"
      >
        <component :is="icon" aria-hidden="true" />
        <span>
          <strong>{{ `${t(`map.modes.${mode}`)} ` }}</strong>
          {{ t(`map.${mode}Hint`, { seconds: profile.timeLimit }) }}
        </span>
      </button>
      <p v-if="player.name" class="hint">{{ t('map.playingAs', { name: player.name }) }}</p>
      <ul class="goals tiles" :aria-label="t('map.goalsTitle')">
        <li v-for="(goal, index) in GOALS" :key="index">
          <GemIcon :is-empty="index >= standing.gems" />
          {{ t(`map.goals.${goal}`) }}
          <span v-if="index < standing.gems" class="visually-hidden">({{ t('map.done') }})</span>
        </li>
      </ul>
    </div>
    <FoldedPanel :title="t('map.words', { count: map.words.length })"
      ><WordList :pairs="map.words"
    /></FoldedPanel>
    <FoldedPanel :title="t('options.title')"><BattleOptions /></FoldedPanel>
    <DeleteReceivedMap :map-id="map.id" @deleted="quest.send({ type: 'back' })" />
  </div>
</template>

<style scoped>
.mode {
  gap: 0 12px;
  padding: 8px 12px;
  font-size: 0.9375rem;
  line-height: 1.3;
  text-align: start;
}

.mode.challenge {
  --edge: color-mix(in srgb, var(--action) 60%, var(--ink));
  background: var(--action);
  color: var(--on-action);
}

.mode > .lucide {
  width: 30px;
  height: 30px;
}

.mode span {
  flex: 1 1 8rem;
}

.mode strong {
  display: block;
  font-size: min(1.25rem, 10vw);
  font-weight: 800;
}

.goals {
  --tile: 5.5rem;
  gap: var(--gap-s);
  font-size: 0.875rem;
  line-height: 1.25;
  text-align: center;
}

.goals svg {
  display: block;
  width: 32px;
  margin-inline: auto;
}
</style>
