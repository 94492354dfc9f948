<script setup lang="ts">
import { brand } from '@/common/brand';
import { useAllowedGames } from '@/common/features';
import { t as common } from '@/common/i18n/locales';
import CameraPreview from '@/common/scanner/CameraPreview.vue';
import { openDialog } from '@/common/ui/focus';
import UiButton from '@/common/ui/parts/UiButton.vue';
import AppMark from '@/common/ui/screen/AppMark.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { CameraOff, Pointer, QrCode } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { t } from '../locales';
import MayonScene from './MayonScene.vue';

const { welcome, opensCards, hasCamera } = defineProps<{
  welcome: string;
  opensCards: boolean;
  hasCamera: boolean;
}>();

const title = computed(() => welcome.trim() || t('setup.defaultWelcome'));
const games = useAllowedGames();
const gameNames = computed(() => {
  if (brand.name || brand.subtitle) return [brand.name, brand.subtitle].filter(Boolean).join(' · ');
  return opensCards
    ? common('cards.bundledDeck')
    : games.value.map(({ label }) => label()).join(' · ');
});
const invitation = computed(() => {
  const cameraState = hasCamera ? 'withCamera' : 'withoutCamera';
  const key = `attract.${opensCards ? cameraState : 'withoutCards'}` as const;
  return { text: t(`${key}.text`), detail: t(`${key}.detail`) };
});

useScreen(() => ({
  state: 'attract',
  look: 'camera',
  title: title.value,
  summary: `${gameNames.value}. ${invitation.value.text}, ${invitation.value.detail}`,
}));

// The last visitor may have left the list of shortcuts open.
onMounted(() => openDialog()?.close());
</script>

<template>
  <div class="attract">
    <div class="greeting">
      <AppMark class="compass" />
      <!-- The page's heading says the same to a screen reader. -->
      <p class="title" :class="{ long: title.length > 24 }" aria-hidden="true">{{ title }}</p>
      <p class="caps">{{ gameNames }}</p>
    </div>
    <MayonScene class="scene" />
    <div class="panel">
      <div class="window">
        <template v-if="hasCamera">
          <CameraPreview class="picture" />
          <div class="sample" aria-hidden="true"><QrCode /></div>
        </template>
        <div v-else class="picture resting cluster" aria-hidden="true">
          <CameraOff v-if="opensCards" />
          <component :is="icon" v-for="{ id, icon } in games" v-else :key="id" />
        </div>
      </div>
      <div>
        <h2>{{ invitation.text }}</h2>
        <p>{{ invitation.detail }}</p>
      </div>
      <!-- Any touch starts the visit; this gives the touch somewhere to go. -->
      <UiButton look="primary" :icon="Pointer">{{ t('attract.start') }}</UiButton>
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
  width: clamp(56px, 11vmin, 128px);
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
  font-size: clamp(0.8125rem, 2.4vmin, 1.25rem);
  letter-spacing: 0.16em;
}

.scene {
  grid-area: scene;
}

.panel {
  position: relative;
  display: grid;
  grid-area: panel;
  grid-template-rows: minmax(150px, 1fr) auto auto;
  gap: clamp(10px, 2vh, 20px);
  margin: 0 clamp(12px, 14vw - 40px, 120px) clamp(12px, 4vh - 14px, 48px);
  padding: clamp(10px, 2.4vmin, 20px);
}

.window {
  position: relative;
  display: grid;
}

.picture {
  border-radius: var(--radius-s);
}

/* It mimes what to do, for children who do not read the invitation. */
.sample {
  position: absolute;
  top: 50%;
  right: 3%;
  width: 20%;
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

.resting {
  justify-content: center;
  gap: var(--gap-l);
  background: var(--page);
  color: var(--muted);
}

.resting > .lucide {
  width: 64px;
  height: 64px;
}

h2 {
  font-size: clamp(1.25rem, 0.75rem + 2.4vmin, 2.25rem);
}

@media (orientation: landscape) and (min-width: 640px) {
  .attract {
    grid-template: 'greeting panel' 1fr 'scene panel' 36vh / 1fr 1fr;
  }

  .scene {
    --peak: 25%;
    grid-column: 1 / -1;
  }

  .panel {
    margin: 72px var(--gutter) clamp(12px, 7vh - 14px, 72px) 0;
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
