<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { MixedText } from '@/common/ui/speech/MixedText';
import type { Hero } from '@/domain/words/heroes';
import type { World } from '@/domain/words/map';
import { computed, useId } from 'vue';
import FloatingIsland from '../art/FloatingIsland.vue';
import { useProfileStore } from '../data/profileStore';
import { useProgressStore } from '../data/progressStore';
import { formatTime, t } from '../locales';
import { useQuestStore } from '../questStore';
import SpriteFigure from '../sprites/SpriteFigure.vue';
import { heroFigure } from '../sprites/spriteStore';
import GemRow from './GemRow.vue';

const { world } = defineProps<{ world: World; hero: Hero }>();

const quest = useQuestStore();
const profile = useProfileStore();
const progress = useProgressStore();
const id = useId();

const stops = computed(() => world.maps.map((map) => ({ map, ...progress.standing(map.id) })));
const upNext = computed(() => stops.value.find(({ gems }) => gems === 0)?.map);
</script>

<template>
  <section :aria-labelledby="id">
    <h2 :id class="chip"><MixedText :text="inEnglish(world.name[profile.language])" /></h2>
    <ol>
      <li v-for="({ map, gems, bestMs }, index) in stops" :key="map.id">
        <svg
          v-if="index > 0"
          class="trail"
          viewBox="0 0 100 40"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d="M0 0c0 36 100 0 100 40" />
        </svg>
        <button type="button" class="cluster" @click="quest.send({ type: 'openMap', id: map.id })">
          <span class="island" aria-hidden="true">
            <FloatingIsland :scenery="map.scenery" />
            <span v-if="map === upNext" class="marker"
              ><SpriteFigure :figure="heroFigure(hero)"
            /></span>
          </span>
          <span class="key sign">
            <strong><MixedText :text="inEnglish(map.name[profile.language])" /></strong>
            <GemRow :gems />
            <span v-if="map === upNext" class="chip next">{{ t('world.upNext') }}</span>
            <span v-if="bestMs !== undefined" class="hint">
              {{ t('bestTime', { time: formatTime(bestMs) }) }}
            </span>
          </span>
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  --cloud: color-mix(in srgb, var(--surface) 60%, transparent);
  padding: var(--gap-m) clamp(10px, 8vw - 18px, 56px) var(--gap-l);
  border: 1px solid var(--rule);
  border-radius: var(--radius-l);
  background:
    radial-gradient(70px 16px at 88% 60px, var(--cloud) 98%, transparent) 0 0 / 100% 330px,
    radial-gradient(54px 13px at 8% 215px, var(--cloud) 98%, transparent) 0 0 / 100% 330px,
    linear-gradient(var(--sky), var(--page));
  text-align: center;
}

h2.chip {
  padding: 6px 18px;
  font-size: 1.125rem;
}

ol {
  margin-top: var(--gap-s);
  list-style: none;
}

.trail {
  display: block;
  width: 56%;
  height: 34px;
  margin-inline: auto;
  overflow: visible;
  fill: none;
  stroke: var(--border);
  stroke-dasharray: 0 12;
  stroke-linecap: round;
  stroke-width: 5;
}

.trail path {
  vector-effect: non-scaling-stroke;
}

li:nth-child(odd) .trail {
  scale: -1 1;
}

button {
  justify-content: space-around;
  gap: 0 var(--gap-s);
  width: 100%;
  padding: 0;
  border: 0;
  border-radius: var(--radius-l);
  background: none;
  cursor: pointer;
}

li:nth-child(even) button {
  flex-direction: row-reverse;
}

.island {
  --size: clamp(130px, 38vw, 220px);
  position: relative;
  display: grid;
  width: var(--size);
  animation: float 3s ease-in-out infinite alternate;
}

li:nth-child(even) .island {
  animation-delay: -3s;
}

.marker {
  --cell: calc(var(--size) * 0.56);
  position: absolute;
  top: 63%;
  left: 29%;
}

.sign {
  display: grid;
  flex: 0 1 max(9.25rem, 44%);
  justify-items: center;
  gap: 4px;
  padding: 10px 8px;
  line-height: 1.2;
}

.chip.next {
  background: var(--mint);
  color: var(--ink);
}

@keyframes float {
  to {
    translate: 0 -5px;
  }
}
</style>
