<script setup lang="ts">
import { MixedText } from '@/common/ui/speech/MixedText';

export interface Segment {
  /** From 0 to 1, of the whole track. */
  share: number;
  look: 'plain' | 'won' | 'tied' | 'lost' | 'weak';
}

defineProps<{ name: string; note?: string; segments: readonly Segment[] }>();

defineSlots<{
  /** The figures that the bar stands for. */
  default(): unknown;
}>();
</script>

<template>
  <span class="cluster small bar-row">
    <span class="name">
      <bdi><MixedText :text="`${name} `" /></bdi>
      <span v-if="note" class="note">{{ `${note} ` }}</span>
    </span>
    <slot />
    <span class="track">
      <span
        v-for="{ share, look } in segments"
        :key="look"
        :class="look"
        :style="{ width: `${100 * share}%` }"
      />
    </span>
  </span>
</template>

<style scoped>
.bar-row {
  flex: 1;
  align-items: baseline;
  gap: 4px 12px;
  line-height: 1.25;
}

.name {
  flex: 1 1 6rem;
  font-weight: 700;
}

.note {
  color: var(--muted);
  font-size: 0.875rem;
  font-weight: 400;
}

.track {
  display: flex;
  flex: 0 0 100%;
  height: 14px;
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: 7px;
  background: var(--well, var(--page));
}

.track > * {
  forced-color-adjust: none;
  print-color-adjust: exact;
}

.plain {
  background: var(--brand);
}

.won {
  background: var(--right-edge);
}

.tied {
  align-self: center;
  height: 4px;
  background: var(--border);
}

.lost {
  background: repeating-linear-gradient(-55deg, var(--wrong-edge) 0 4px, transparent 4px 7px);
}

.weak {
  background: repeating-linear-gradient(-55deg, currentColor 0 5px, transparent 5px 7px);
  color: var(--wrong);
}

@media (forced-colors: active) {
  .plain,
  .won {
    background: CanvasText;
  }

  .weak {
    color: CanvasText;
  }
}
</style>
