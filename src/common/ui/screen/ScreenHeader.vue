<script setup lang="ts">
import { appName } from '@/common/brand';
import { i18n } from '@/common/i18n/i18n';
import { withoutMarks } from '@/common/i18n/inEnglish';
import { t } from '@/common/i18n/locales';
import { ArrowLeft } from '@lucide/vue';
import { computed, useTemplateRef, type Component } from 'vue';
import { useShortcut } from '../keyboard/useShortcut';
import IconButton from '../parts/IconButton.vue';
import { soleLanguage } from '../speech/languageRuns';
import { MixedText } from '../speech/MixedText';
import MayonSkyline from './MayonSkyline.vue';
import type { Screen } from './screenStore';
import { useArrival } from './useArrival';

const { screen, horizon = MayonSkyline } = defineProps<{ screen?: Screen; horizon?: Component }>();
defineSlots<{ tools(): unknown }>();

const title = computed(() => screen?.title ?? appName);
// The heading is one text in one language: Orca can read the old title from one made of parts.
const titleLang = computed(() => soleLanguage(title.value, i18n.global.locale.value));

useArrival(useTemplateRef('heading'));
useShortcut('back', () => screen?.back?.());
</script>

<template>
  <header :class="[screen?.look, screen?.verdict]">
    <component :is="horizon" class="skyline" />
    <!-- The tools come before the heading, so that Tab goes from the heading into the screen. -->
    <div class="tools cluster">
      <IconButton
        v-if="screen?.back"
        class="back"
        :icon="ArrowLeft"
        :label="t('ui.back')"
        @click="screen.back()"
      />
      <slot name="tools" />
    </div>
    <!-- Over a camera, the sheet below the video says the same to sighted players. -->
    <div class="titles cluster" :class="{ 'visually-hidden': screen?.look === 'camera' }">
      <span v-if="screen?.icon" class="emblem"><component :is="screen.icon" /></span>
      <h1 ref="heading" tabindex="-1" :lang="titleLang">{{ withoutMarks(title) }}</h1>
      <p v-if="screen?.badges?.length" class="badges cluster">
        <span v-for="badge in screen.badges" :key="badge" class="caps"
          ><MixedText :text="`${badge} `"
        /></span>
      </p>
    </div>
  </header>
</template>

<style scoped>
header {
  --focus: var(--banner-accent);
  --glow: var(--banner-glow);
  --ground: var(--banner);
  --skyline: clamp(76px, 10vh, 120 * var(--px));
  position: relative;
  padding: max(12px, env(safe-area-inset-top)) var(--gutter) var(--skyline);
  overflow: hidden;
  border-bottom: 1px solid var(--rule);
  border-radius: 0 0 32px 32px;
  background: var(--ground);
  color: var(--on-banner);
}

.incorrect {
  --glow: var(--banner-wrong-glow);
  --ground: var(--banner-wrong);
}

/* The light end of the banner stays below the text, which needs the dark end for contrast. */
.skyline {
  position: absolute;
  inset: auto 0 0;
  width: 100%;
  height: var(--skyline);
  fill: var(--glow);
}

.tools,
.titles:not(.visually-hidden) {
  position: relative;
  max-width: var(--column);
  margin-inline: auto;
}

.tools {
  justify-content: flex-end;
  min-height: var(--target);
}

.back {
  margin-right: auto;
}

.titles {
  column-gap: 12px;
  padding-top: var(--gap-s);
}

h1 {
  flex: 1 1 8rem;
  text-wrap: balance;
  font-size: min(clamp(1.5rem, 1.2rem + 2vw, 2.25rem), 12vw);
}

/* The heading takes the focus only to be announced; it is not a control. */
header h1:focus {
  outline: none;
}

.emblem {
  display: grid;
  color: var(--banner-accent);
}

.emblem > * {
  width: calc(40 * var(--px));
  height: calc(40 * var(--px));
}

.badges {
  flex-basis: 100%;
  gap: 6px;
}

.badges > * {
  padding: 2px 10px;
  border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
  border-radius: var(--radius-s);
  color: var(--banner-accent);
  letter-spacing: 0.08em;
}

.hero .badges > * {
  border: 0;
  letter-spacing: 0.16em;
}

.hero .titles {
  flex-direction: column;
  flex-wrap: nowrap;
  text-align: center;
}

.hero .emblem > * {
  width: clamp(64px, 11vh, 128 * var(--px));
  height: auto;
  stroke-width: 1.25;
}

.hero :is(h1, .badges) {
  flex: none;
  justify-content: center;
  max-width: 100%;
}

.hero h1 {
  font-size: min(clamp(2.25rem, 1.6rem + 4vw, 3.5rem), 14vw);
}

/* One row, which leaves a tablet's or a TV's height to what is on it. */
@container (min-width: 40rem) {
  .wide {
    --skyline: var(--gap-m);
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    padding-top: max(var(--gap-m), env(safe-area-inset-top));
    padding-inline: max(var(--gutter), (100% - var(--column)) / 2);
  }

  .wide .skyline {
    display: none;
  }

  .wide .tools {
    display: contents;
  }

  .wide .tools > :deep(*) {
    flex: none;
  }

  .wide .tools > :deep(:not(.back)) {
    order: 1;
  }

  .wide .titles.cluster {
    flex: 1;
    padding: 0 var(--gap-s);
  }

  .wide :is(h1, .badges) {
    flex: 0 1 auto;
  }

  .wide h1 {
    font-size: 1.875rem;
  }
}

/* One row: Back, the title, then the other tools. */
.full {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap-s) 12px;
  padding: max(6px, env(safe-area-inset-top)) 12px 6px;
  border-radius: 0;
}

.full .tools {
  display: contents;
}

.full .tools > :deep(:not(.back)) {
  order: 1;
}

.full .titles.cluster {
  flex: 1 1 6rem;
  max-width: none;
  padding: 0;
}

.full h1 {
  font-size: 1.25rem;
}

.full .badges {
  flex-basis: auto;
}

.full :is(.skyline, .emblem) {
  display: none;
}

.camera {
  position: absolute;
  inset: 0 0 auto;
  z-index: 2;
  padding-bottom: var(--gap-s);
  border: 0;
  border-radius: 0;
  background: none;
}

.camera .skyline {
  display: none;
}

.camera .tools {
  max-width: none;
}

@media (forced-colors: active) {
  .skyline {
    display: none;
  }
}
</style>
