<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import { koreanGame } from '@/common/i18n/koreanGame';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { MapPinned, ShoppingBag, UserRound, Users, WandSparkles } from '@lucide/vue';
import { useRouter } from 'vue-router';
import GemIcon from '../art/GemIcon.vue';
import { useMapStore } from '../data/mapStore';
import { useProgressStore } from '../data/progressStore';
import { t } from '../locales';
import CoinChip from '../parts/CoinChip.vue';
import LanguageSwitch from '../parts/LanguageSwitch.vue';
import LevelBar from '../parts/LevelBar.vue';
import WorldTrail from '../parts/WorldTrail.vue';
import { useQuestStore } from '../questStore';
import { portraitUrl } from '../sprites/spriteStore';

const router = useRouter();
const lock = useLockStore();
const quest = useQuestStore();
const hero = quest.need('hero');
const maps = useMapStore();
const progress = useProgressStore();

useScreen(() => ({
  state: 'world',
  icon: GemIcon,
  title: t('game'),
  summary: sentences(
    t('level', { number: progress.level.number }),
    t('coins', { count: progress.coins }),
  ),
  // Home has no Korean.
  back: koreanGame.value ? undefined : () => quest.send({ type: 'back' }),
}));
</script>

<template>
  <div class="stack">
    <UiNotice v-if="quest.snapshot.context.isMapMissing" :text="t('world.mapMissing')" />
    <div class="panel stack tight">
      <div class="player">
        <img :src="portraitUrl(hero)" :alt="t(`heroes.names.${hero.heroClass}`)" />
        <LevelBar class="level" />
        <CoinChip :coins="progress.coins" />
      </div>
      <div class="menu">
        <UiButton look="quiet" :icon="Users" @click="quest.send({ type: 'openHeroes' })">
          {{ t('world.changeHero') }}
        </UiButton>
        <UiButton look="quiet" :icon="ShoppingBag" @click="quest.send({ type: 'openShop' })">
          {{ t('shop.title') }}
        </UiButton>
        <LanguageSwitch />
      </div>
    </div>
    <WorldTrail v-for="world in maps.worlds" :key="world.id" :world :hero />
    <nav class="panel menu" :aria-label="t('world.classroom')">
      <UiButton look="quiet" :icon="MapPinned" @click="router.push('/words/receive')">{{
        t('world.getMap')
      }}</UiButton>
      <template v-if="!lock.isLocked">
        <UiButton look="quiet" :icon="UserRound" @click="router.push('/player')">{{
          t('world.myResults')
        }}</UiButton>
        <UiButton look="quiet" :icon="WandSparkles" @click="router.push('/words/create')">{{
          t('world.makeMap')
        }}</UiButton>
      </template>
    </nav>
  </div>
</template>

<style scoped>
.panel {
  padding-bottom: 6px;
}

nav.panel {
  padding: 6px;
}

.player,
.menu {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-around;
}

.player {
  gap: 10px;
}

img {
  width: 56px;
  height: 56px;
  border-radius: var(--radius-s);
  background: radial-gradient(#d5fffa, var(--accent) 85%);
}

.level {
  flex: 1 1 8rem;
}
</style>
