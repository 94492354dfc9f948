<script setup lang="ts">
import { Divide, Percent, Pi, Plus, Radical, Triangle } from '@lucide/vue';

/** Where each sign floats, in hundredths of the scene's height from the foot of the volcano. */
const SIGNS = [
  { icon: Pi, x: -60, y: 64 },
  { icon: Radical, x: 60, y: 70 },
  { icon: Divide, x: -110, y: 54 },
  { icon: Triangle, x: 108, y: 56 },
  { icon: Plus, x: -158, y: 68 },
  { icon: Percent, x: 156, y: 72 },
];
</script>

<template>
  <div class="mayon" aria-hidden="true">
    <svg class="land" viewBox="0 0 200 100">
      <circle class="sun" cx="122" cy="48" r="27" />
      <path class="far" d="M-700 70q200-14 380 4t260-2 200 2 260-2 500 0V3000H-700z" />
      <path class="cone" d="M-30 100C30 88 72 56 95 14l5 2 5-3c23 43 65 75 125 87z" />
      <path class="lava" d="M99 21q-3 18-14 36M103 22q1 14 8 26" />
      <path class="near" d="M-700 90q300-10 520 0t280 0 280-2 520 2V3000H-700z" />
    </svg>
    <span
      v-for="({ icon, x, y }, index) in SIGNS"
      :key="index"
      class="sign"
      :style="{ '--x': x, '--y': y, '--index': index }"
    >
      <component :is="icon" />
    </span>
  </div>
</template>

<style scoped>
/* The land runs on below and beside this box, behind whatever stands in front of it. */
.mayon {
  position: relative;
  container-type: size;
}

.land {
  position: absolute;
  left: calc(var(--peak, 50%) - 100cqh);
  height: 100%;
  overflow: visible;
}

.sun {
  fill: var(--gold);
}

.far {
  fill: color-mix(in srgb, var(--banner-glow) 45%, var(--banner));
}

.cone {
  fill: var(--banner-glow);
}

.lava {
  fill: none;
  stroke: var(--banner-accent);
  stroke-linecap: round;
  stroke-width: 1.5;
}

.near {
  fill: color-mix(in srgb, var(--banner-glow) 72%, var(--banner));
}

.sign {
  position: absolute;
  bottom: calc(var(--y) * 1cqh);
  left: calc(var(--peak, 50%) + var(--x) * 1cqh - 9cqh);
  display: grid;
  color: var(--banner-accent);
  animation: float 3s calc(var(--index) * -1.1s) ease-in-out infinite alternate;
}

.sign > .lucide {
  width: 18cqh;
  height: 18cqh;
}

/* A narrow scene has no room for the outer signs. */
@container (max-aspect-ratio: 3.5) {
  .sign:nth-of-type(n + 5) {
    display: none;
  }
}

@container (max-aspect-ratio: 2.5) {
  .sign:nth-of-type(n + 3) {
    display: none;
  }
}

/* Beside the panel, the scene is as narrow as the greeting above it. */
@media (orientation: landscape) {
  .sign:nth-of-type(n + 5) {
    display: none;
  }
}

@media (orientation: landscape) and (max-aspect-ratio: 7 / 4) {
  .sign:nth-of-type(n + 3) {
    display: none;
  }
}

@keyframes float {
  from {
    rotate: -10deg;
  }

  to {
    rotate: 10deg;
    translate: 0 -8cqh;
  }
}

/* With one colour for sky and land, only fragments would show. */
[data-theme^='contrast'] .mayon {
  visibility: hidden;
}

@media (forced-colors: active) {
  .mayon {
    visibility: hidden;
  }
}
</style>
