<script setup lang="ts">
import { brand } from '@/common/brand';
import { useAllowedGames } from '@/common/features';
import { t as common } from '@/common/i18n/locales';
import CameraPreview from '@/common/scanner/CameraPreview.vue';
import { openDialog } from '@/common/ui/focus';
import LanguageChoice from '@/common/ui/language/LanguageChoice.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { Play, QrCode } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { t } from '../locales';
import MayonScene from './MayonScene.vue';

const { welcome, opensCards, hasCamera } = defineProps<{
  welcome: string;
  opensCards: boolean;
  hasCamera: boolean;
}>();
defineEmits<{ language: [] }>();

/** The usual welcome follows the visitor's language. A host's own words stay as they are. */
const title = computed(() =>
  ['', t('setup.defaultWelcome', {}, 'en')].includes(welcome.trim())
    ? t('setup.defaultWelcome')
    : welcome,
);
const games = useAllowedGames();
const gameNames = computed(() => {
  if (brand.name || brand.subtitle) return [brand.name, brand.subtitle].filter(Boolean).join(' · ');
  return opensCards
    ? common('cards.bundledDeck')
    : games.value.map(({ label }) => label()).join(' · ');
});
const aboutCards = computed(
  () => opensCards && t(hasCamera ? 'attract.withCamera' : 'attract.withoutCamera'),
);

useScreen(() => ({
  state: 'attract',
  look: 'camera',
  title: title.value,
  summary: sentences(gameNames.value, t('attract.touch'), aboutCards.value),
}));

// The last visitor may have left the list of shortcuts open.
onMounted(() => openDialog()?.close());
</script>

<template>
  <div class="attract" :class="{ cameraless: !hasCamera }">
    <div class="greeting">
      <AppMark class="compass" />
      <!-- The page's heading says the same to a screen reader. -->
      <p class="title" :class="{ long: title.length > 24 }" aria-hidden="true">{{ title }}</p>
      <p class="caps">{{ gameNames }}</p>
    </div>
    <MayonScene class="scene" />
    <div class="panel">
      <h2>{{ t('attract.ready') }}</h2>
      <!-- Any touch starts the visit; this gives the touch somewhere to go. -->
      <UiButton class="start" look="primary" :icon="Play">{{ t('attract.start') }}</UiButton>
      <div v-if="hasCamera" class="window">
        <CameraPreview class="picture" />
        <div class="sample" aria-hidden="true"><QrCode /></div>
      </div>
      <p class="note">{{ aboutCards || t('attract.touch') }}</p>
      <LanguageChoice class="language" @change="$emit('language')" />
    </div>
  </div>
</template>

<style scoped>
.attract {
  --ground: var(--banner);
  display: grid;
  grid-template: 'greeting' auto 'scene' clamp(64px, 30vh - 115px, 240px) 'panel' 1fr / 1fr;
  min-height: 100dvh;
  overflow: clip;
  background: var(--banner);
  text-align: center;
  /* iOS sends no click for a touch on something that does not look clickable. */
  cursor: pointer;
}

.greeting {
  display: grid;
  grid-area: greeting;
  place-content: center;
  justify-items: center;
  gap: clamp(4px, 1vh, 12px);
  padding: clamp(20px, 4vh, 56px) var(--gutter) 0;
  color: var(--on-banner);
}

.compass {
  width: max(56px, 13vmin);
  color: var(--banner-accent);
}

/* A publisher's logo stays upright. */
svg.compass {
  animation: seek 7s ease-in-out infinite;
}

.title {
  font: 600 min(1rem + 5.2vmin, 14vw) / 1.1 var(--font-title);
  text-wrap: balance;
}

.title.long {
  font-size: calc(1rem + 2.6vmin);
}

.caps {
  color: var(--banner-accent);
  font-size: max(0.8125rem, 2.4vmin);
  letter-spacing: 0.16em;
}

.scene {
  grid-area: scene;
}

.panel {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: panel;
  gap: clamp(10px, 2vh, 28px);
  margin: 0 clamp(12px, 14vw - 40px, 160px) clamp(12px, 4vh - 14px, 48px);
  padding: clamp(14px, 3.2vmin, 40px);
  font-size: max(1rem, 2.4vmin);
}

.panel > .start {
  min-height: max(64px, 11vmin);
  font-size: max(1.25rem, 4.2vmin);
}

.note {
  color: var(--muted);
  text-wrap: balance;
}

/* The names of the languages say what this is, so the legend is only for screen readers. */
.language :deep(legend) {
  position: absolute;
  opacity: 0;
  pointer-events: none;
}

.window {
  position: relative;
  display: grid;
  flex: 1 0 120px;
}

.picture {
  border-radius: var(--radius-s);
}

/* It mimes what to do, for children who do not read the invitation. */
.sample {
  position: absolute;
  top: 50%;
  right: 5%;
  height: min(50%, 24vmin);
  display: grid;
  place-items: center;
  aspect-ratio: 5 / 7;
  border: 3px solid var(--gold);
  border-radius: 12% / 9%;
  background: var(--surface);
  box-shadow: 0 8px 20px #00000060;
  color: var(--brand);
  rotate: 10deg;
  translate: 0 -10%;
  animation: show 6s ease-in-out infinite;
}

.sample > .lucide {
  width: 74%;
  height: auto;
}

@keyframes show {
  30%,
  50% {
    rotate: -3deg;
    translate: -185% -50%;
  }

  0%,
  80% {
    rotate: 10deg;
    translate: 0 -10%;
  }
}

h2 {
  font-size: max(1.25rem, 0.75rem + 3.2vmin);
}

/* With no camera's picture to take the spare height, the greeting and the volcano have it. */
.attract.cameraless {
  grid-template-rows: 1fr clamp(64px, 30vh - 60px, 50vw) auto;
}

@media (max-height: 640px) {
  .attract:not(.cameraless) h2 {
    display: none;
  }
}

@media (orientation: landscape) and (min-width: 640px) {
  .attract,
  .attract.cameraless {
    grid-template: 'greeting panel' 1fr 'scene panel' 36vh / 1fr 1fr;
  }

  .cameraless .panel {
    align-self: center;
  }

  .scene {
    --peak: 25%;
    grid-column: 1 / -1;
  }

  .panel {
    margin: calc(72 * var(--px)) max(var(--gutter), 5vw) clamp(12px, 7vh - 14px, 72px) 0;
  }
}

@keyframes seek {
  25% {
    rotate: 24deg;
  }

  65% {
    rotate: -16deg;
  }
}
</style>
