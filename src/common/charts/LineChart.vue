<script setup lang="ts">
import { computed } from 'vue';

import { scaleFor, spreadApart, type Series } from './chartScale';
import { lineStyle } from './lineStyle';

const { series, isPercent, picked } = defineProps<{
  /** Says what the chart shows, for those who cannot see it. */
  label: string;
  series: readonly Series[];
  /** The words under the left and right ends, or under the only point. */
  ends: readonly string[];
  /** The scale runs from 0% to 100%. */
  isPercent?: boolean;
  /** Marks each point of the first line with a dot, which shows this text on hover. */
  points?: readonly string[];
  /** The name of a line to bring forward, while the others fade. */
  picked?: string;
}>();

const LEAST_HEIGHT_REM = 13;
/** The height that a name needs at the end of its line. */
const NAME_REM = 1.25;

const scale = computed(() => scaleFor(series, isPercent));

const labelOf = (tick: number): string => (isPercent ? `${tick}%` : String(tick).replace('-', '−'));

const heightInRem = computed(() => Math.max(LEAST_HEIGHT_REM, NAME_REM * series.length));

const lines = computed(() => {
  const ends = series.map(({ values }) => scale.value.y(values.at(-1) ?? 0));
  const nameHeights = spreadApart(ends, (100 * NAME_REM) / heightInRem.value);
  return series.map(({ name, values }, index) => ({
    name,
    path: scale.value.path(values),
    style: lineStyle(index),
    look: picked && (name === picked ? 'picked' : 'faded'),
    pointer: `M15 ${ends[index]}L85 ${nameHeights[index]}`,
    nameTop: `${nameHeights[index]}%`,
  }));
});
</script>

<template>
  <figure class="stack tight" data-switch-stop tabindex="-1">
    <div class="plot" :style="{ '--height': `${heightInRem}rem` }" role="img" :aria-label="label">
      <div class="ticks">
        <span v-for="tick in scale.ticks" :key="tick">{{ labelOf(tick) }}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path v-for="tick in scale.ticks" :key="tick" class="grid" :d="`M0 ${scale.y(tick)}H100`" />
        <!-- Backwards, so that the first line lies on top. -->
        <path
          v-for="{ name, path, style, look } in [...lines].reverse()"
          :key="name"
          :class="look"
          :d="path"
          :style
        />
        <path
          v-for="(text, index) in points"
          :key="text"
          class="dot"
          :d="`M${scale.x(index)} ${scale.y(series[0]?.values[index] ?? 0)}h0`"
        >
          <title>{{ text }}</title>
        </path>
      </svg>
      <template v-if="lines.length > 1">
        <svg class="pointers" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path
            v-for="{ name, pointer, style, look } in lines"
            :key="name"
            :class="look"
            :d="pointer"
            :stroke="style.stroke"
          />
        </svg>
        <div class="names">
          <bdi
            v-for="{ name, nameTop, look } in lines"
            :key="name"
            :class="look"
            :style="{ top: nameTop }"
            >{{ name }}</bdi
          >
        </div>
      </template>
      <div class="cluster apart ends">
        <span v-for="end in ends" :key="end">{{ end }}</span>
      </div>
    </div>
    <ul v-if="series.length > 1" aria-hidden="true">
      <li v-for="{ name, style } in lines" :key="name">
        <svg viewBox="0 0 64 6"><path d="M2 3H62" :style /></svg>
        <bdi>{{ name }}</bdi>
      </li>
    </ul>
  </figure>
</template>

<style scoped>
.plot {
  display: grid;
  grid-template: var(--height) auto / max-content 1fr auto fit-content(25%);
  row-gap: var(--gap-s);
  margin-top: var(--gap-s);
  color: var(--muted);
  font-size: 0.875rem;
}

.ticks {
  display: flex;
  flex-direction: column-reverse;
  justify-content: space-between;
  margin-right: var(--gap-s);
  line-height: 0;
  text-align: end;
}

.plot > svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}

path {
  fill: none;
  stroke-width: 0.1875rem;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.grid {
  stroke: var(--rule);
  stroke-width: 1;
}

.plot > .pointers {
  width: 1.25rem;
}

.pointers > path {
  stroke-width: 1;
}

/* The names share one cell, which is as wide as the longest. Each is then moved to its line. */
.names {
  display: grid;
  grid-template: 100% / 100%;
  align-items: start;
  color: var(--text);
}

.names > * {
  position: relative;
  grid-area: 1 / 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  translate: 0 -50%;
}

.picked {
  font-weight: 800;
  stroke-width: 0.3125rem;
}

path.faded {
  opacity: 0.15;
}

.dot {
  stroke: var(--brand);
  stroke-width: 0.5625rem;
}

.ends > :only-child {
  margin-inline: auto;
}

.ends {
  grid-area: 2 / 2;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px var(--gap-m);
  font-size: 1rem;
}

li {
  display: flex;
  flex-wrap: wrap;
  min-width: min(8.5rem, 100%);
  align-items: center;
  gap: var(--gap-s);
}

li > svg {
  flex: none;
  width: 4rem;
}

@media (forced-colors: active) {
  path {
    stroke: CanvasText !important;
  }
}
</style>
