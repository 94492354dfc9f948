<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { gemsFor, type Mode } from '@/domain/words/progress';
import { levelAt } from '@/domain/words/rewards';
import { ArrowRight, Dumbbell, MapIcon, RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import TreasureChest from '../art/TreasureChest.vue';
import { useMapStore } from '../data/mapStore';
import { useProfileStore } from '../data/profileStore';
import { useProgressStore } from '../data/progressStore';
import { formatTime, t } from '../locales';
import GemRow from '../parts/GemRow.vue';
import LevelBar from '../parts/LevelBar.vue';
import SceneStage from '../parts/SceneStage.vue';
import WordList from '../parts/WordList.vue';
import { useQuestStore } from '../questStore';

const quest = useQuestStore();
const maps = useMapStore();
const profile = useProfileStore();
const progress = useProgressStore();

const { map, hero, chest, record } = quest.need('run');
const nextMap = chest === undefined ? undefined : maps.after(map);

const level = progress.level.number;
const isLevelUp = levelAt(progress.exp - record.exp).number < level;
const { bestMs: earlierBest = Infinity } = progress.standing(record.mapId, record.id);
const isBest = record.isCleared && record.mode === 'challenge' && record.thinkingMs < earlierBest;

const title = computed(() => {
  if (!record.isCleared) return t('result.ended');
  return record.mode === 'drill' ? t('result.drilled') : t('result.cleared');
});

const news = computed(() =>
  [
    !record.isCleared && record.coins > 0 && t('result.keepsCoins'),
    chest !== undefined && t('result.chest', { count: chest }),
    isLevelUp && t('result.levelUp', { level }),
    isBest && t('result.newBest'),
  ].filter((line) => line !== false),
);

const figures = computed(() => ({
  right: record.right,
  coins: `+${record.coins}`,
  exp: `+${record.exp}`,
  time: formatTime(record.thinkingMs),
}));

const summary = computed(() => {
  const missed = record.missed.flatMap(({ en, ko }) => [inEnglish(en), ko]);
  const missedTitle = missed.length > 0 && t('result.missed');
  return sentences(...news.value, t('coins', { count: record.coins }), missedTitle, ...missed);
});

function fight(mode: Mode): void {
  quest.send({ type: 'fight', mode });
}

useScreen(() => ({
  state: 'result',
  title: title.value,
  badges: [inEnglish(map.name[profile.language]), t(`map.modes.${record.mode}`)],
  summary: summary.value,
  back: () => quest.send({ type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack" tabindex="-1" data-switch-stop>
      <SceneStage :scenery="map.scenery" :hero>
        <template v-if="chest !== undefined" #opposite><TreasureChest class="chest" /></template>
      </SceneStage>
      <GemRow v-if="gemsFor(record) > 0" class="won" :gems="gemsFor(record)" />
      <ul v-if="news.length > 0" class="news">
        <li v-for="line in news" :key="line">{{ line }}</li>
      </ul>
      <dl class="tiles">
        <div v-for="(figure, name) in figures" :key="name" :class="name">
          <dt>{{ t(`result.${name}`) }}</dt>
          <dd>{{ figure }}</dd>
        </div>
      </dl>
      <LevelBar />
    </div>
    <PanelSection v-if="record.missed.length > 0" :title="t('result.missed')">
      <WordList :pairs="record.missed" />
      <UiButton look="primary" :icon="Dumbbell" @click="fight('drill')">{{
        t('result.drill')
      }}</UiButton>
    </PanelSection>
    <UiButton
      v-if="nextMap"
      :look="record.missed.length > 0 ? 'solid' : 'primary'"
      :icon="ArrowRight"
      @click="quest.send({ type: 'openMap', id: nextMap.id })"
    >
      {{ t('result.nextMap') }}
    </UiButton>
    <div class="row">
      <UiButton
        v-if="record.mode === 'drill'"
        look="solid"
        :icon="RotateCcw"
        @click="quest.send({ type: 'back' })"
      >
        {{ t('result.toMap') }}
      </UiButton>
      <UiButton v-else :icon="RotateCcw" @click="fight(record.mode)">{{
        t('result.again')
      }}</UiButton>
      <UiButton :icon="MapIcon" @click="quest.send({ type: 'openWorld' })">{{
        t('result.toWorld')
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.chest {
  position: absolute;
  width: calc(var(--cell) * 0.85);
  translate: -50% -95%;
}

.won {
  --gem: 44px;
  z-index: 1;
  justify-self: center;
  margin-block: -24px -8px;
  padding: 0 14px;
  border-radius: var(--radius-l);
  background: var(--surface);
}

.won :deep(svg) {
  animation: grow 0.5s 0.2s backwards cubic-bezier(0.3, 1.8, 0.6, 1);
}

.news,
dl {
  font-weight: 800;
  text-align: center;
}

dl {
  --tile: 4.25rem;
  gap: 6px;
}

dl > * {
  padding: 6px 2px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-s);
  background: var(--page);
}

dl > .coins {
  background: var(--notice-tint);
}

dt {
  color: var(--muted);
  font-size: 0.875rem;
  font-weight: 600;
}
</style>
