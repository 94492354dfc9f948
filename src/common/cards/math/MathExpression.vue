<script setup lang="ts">
import { useSettingsStore } from '@/common/settings/settingsStore';
import { cutIntoPieces, meaningOf, type MathSegment } from '@/domain/math';
import { plainWords } from '@/domain/math/speech/respelling';
import { computed, useTemplateRef } from 'vue';
import './fonts/fonts.css';
import { MathMarkup } from './MathMarkup';
import MathPieces from './MathPieces.vue';

/** These take their name from their content, and screen readers lose MathML from a name. */
const CONTROLS = 'a, button, label, legend, summary';

const { segment } = defineProps<{ segment: MathSegment }>();

const settings = useSettingsStore();
const box = useTemplateRef('box');

const pieces = computed(() => segment.row && cutIntoPieces(segment.row));

// Orca adds a full stop to a box whose text ends in a letter, even in mid-sentence.
const narration = computed(() => segment.narration + (segment.endsClause ? '' : ' '));

const mathml = computed(() => {
  const isWanted = settings.current.mathml && box.value && !box.value.closest(CONTROLS);
  return isWanted && segment.row ? meaningOf(segment.row) : undefined;
});
</script>

<template>
  <span
    ref="box"
    class="expression"
    :class="{ display: segment.isDisplay }"
    :data-narration="narration"
  >
    <span class="shown" aria-hidden="true">
      <MathPieces v-if="pieces" :pieces :before="segment.before" :after="segment.after" />
      <template v-else>{{ segment.before + segment.source + segment.after }}</template>
    </span>
    <span v-if="mathml" class="spoken"
      >{{ segment.before }}<MathMarkup :elements="mathml" />{{ segment.after }}</span
    >
    <span v-else class="spoken">{{ plainWords(narration) }}</span>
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
 * What is shown is cut into pieces, so screen readers get words or a whole <math>. These cover the
 * pieces, for touch exploration to find, and keep to one line, for reading by line.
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

/* Chromium would swap each letter for its math italic, which Orca reads as "italic x". */
.spoken :deep(mi) {
  text-transform: none;
}
</style>
