<script setup lang="ts">
import { cutIntoPieces, type MathSegment } from '@/domain/math';
import { computed } from 'vue';
import './fonts/fonts.css';
import MathPieces from './MathPieces.vue';

const props = defineProps<{ segment: MathSegment }>();

const pieces = computed(() => props.segment.row && cutIntoPieces(props.segment.row));

// Orca adds a full stop to a box whose text ends in a letter, even in mid-sentence.
const words = computed(() => props.segment.words + (props.segment.endsClause ? '' : ' '));
</script>

<template>
  <span class="expression" :class="{ display: segment.isDisplay }">
    <span class="shown" aria-hidden="true">
      <MathPieces v-if="pieces" :pieces :before="segment.before" :after="segment.after" />
      <template v-else>{{ segment.before + segment.source + segment.after }}</template>
    </span>
    <span class="spoken">{{ words }}</span>
  </span>
</template>

<style scoped>
/* One box, so that an expression moves to the next line whole and breaks only if it must. */
.expression {
  --math-text-font:
    'Lihyara Zero', 'Atkinson Hyperlegible Next Variable', 'Lihyara Math', 'Lihyara Currency',
    sans-serif;

  position: relative;
  display: inline-block;
  max-inline-size: 100%;
  text-indent: 0;
}

.display {
  inline-size: 100%;
  margin-block: 0.3em;
  text-align: center;
}

.shown {
  font-family: var(--math-text-font);

  /* Forced colours put a backplate behind each glyph, which would paint over bars and radicals. */
  forced-color-adjust: preserve-parent-color;
}

/*
 * Screen readers lose MathML inside a button, so they get words. The words cover the math, for
 * touch exploration to find, and keep to one line, for reading by line.
 */
.spoken {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: center;
  overflow: clip;
  white-space: pre;
  opacity: 0;
  user-select: none;
}
</style>
