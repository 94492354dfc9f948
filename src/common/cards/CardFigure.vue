<script setup lang="ts">
import type { Figure } from '@/domain/figures/figure';
import { isFigure } from '@/domain/figures/figureSchema';
import { layOut, runsOf, TYPE_SIZE, WIDEST } from '@/domain/figures/layout';
import { computed } from 'vue';
import { t } from './locales';
import './math/fonts/fonts.css';

const { figure, room } = defineProps<{
  figure: Figure;
  /** The width that it has, in em. In a narrow one the lines shrink before the labels do. */
  room?: number;
  /** In one ink, as on paper. */
  isPrinted?: boolean;
}>();

/** The site's own deck is read on Home, which cannot wait for the schema. */
const isSound = computed(() => isFigure(figure));
const widest = computed(() => (room ? Math.min(WIDEST, Math.ceil(room) * TYPE_SIZE) : WIDEST));
const drawing = computed(() => layOut(figure, widest.value));

const viewBox = computed(() => {
  const { centre, width, height } = drawing.value.frame;
  return `${centre[0] - width / 2} ${centre[1] - height / 2} ${width} ${height}`;
});
</script>

<template>
  <figure
    v-if="isSound"
    class="figure"
    :class="{ printed: isPrinted }"
    :style="{ '--ems': drawing.frame.width / TYPE_SIZE }"
  >
    <svg :viewBox role="img" :aria-label="t('figure')">
      <polyline
        v-for="({ kind, points }, index) in drawing.strokes"
        :key="index"
        :class="kind"
        :points="points.join(' ')"
      />
      <text
        v-for="({ text, centre: [x, y], size }, index) in drawing.labels"
        :key="index"
        :class="{ asked: text === '?' }"
        :x
        :y="y + size / 3"
        :font-size="size"
        aria-hidden="true"
      >
        <tspan
          v-for="(run, at) in runsOf(text)"
          :key="at"
          :class="{ variable: run.isVariable }"
          v-text="run.text"
        />
      </text>
    </svg>
    <figcaption v-if="figure.isSketch">{{ t('notToScale') }}</figcaption>
  </figure>
</template>

<style scoped>
.figure {
  --area: var(--brand);
  --accent: var(--action);

  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  break-inside: avoid;
}

/* Labels are the size of the text around them, for as long as the drawing fits. */
svg {
  width: calc(var(--ems) * 1em);
  max-width: 100%;
  min-height: 0;
  overflow: visible;
  direction: ltr;
}

polyline {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.tint,
.shade,
.wedge {
  fill: var(--area);
  fill-opacity: 0.09;
  stroke: none;
}

.shade {
  fill-opacity: 0.26;
}

.wedge {
  fill: var(--accent);
  fill-opacity: 0.16;
}

.solid {
  fill: currentcolor;
  stroke: none;
}

.grid {
  stroke-width: 0.6;
  stroke-opacity: 0.25;
}

.axis {
  stroke-width: 1.1;
}

.dashed {
  stroke-width: 1.2;
  stroke-dasharray: 5 4;
}

.graph {
  stroke: var(--area);
  stroke-width: 2.2;
}

.mark {
  stroke: var(--accent);
  stroke-width: 1.3;
}

.leader {
  stroke-width: 0.8;
}

/* Labels were placed by their width, so they keep it whatever the text around them does. */
text {
  fill: currentcolor;
  font-family:
    'Lihyara Zero', 'Atkinson Hyperlegible Next Variable', 'Lihyara Math', 'Lihyara Currency',
    sans-serif;
  font-weight: 500;
  letter-spacing: 0;
  word-spacing: 0;
  text-anchor: middle;
  text-rendering: geometricPrecision;
  user-select: none;
}

.variable {
  font-family: 'Lihyara Variables', sans-serif;
}

.asked {
  fill: var(--accent);
  font-weight: 800;
}

figcaption {
  font-size: 0.75em;
  font-weight: 400;
}

.printed {
  --area: currentcolor;
  --accent: currentcolor;
}

/* A photocopier turns a pale tint into specks. */
.printed :is(.tint, .wedge) {
  fill: none;
}

@media (forced-colors: active), print {
  .figure {
    --area: currentcolor;
    --accent: currentcolor;
  }
}

@media print {
  .figure {
    color: #000000;
  }
}
</style>
