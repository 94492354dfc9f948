<script lang="ts">
import { ArrowDownUp, Check, CircleHelp, Ellipsis, RotateCw } from '@lucide/vue';

const MARKS = {
  answered: Check,
  waiting: Ellipsis,
  askew: RotateCw,
  heldOver: ArrowDownUp,
  stranger: CircleHelp,
};

export interface CardTag {
  card: number;
  text: string;
  kind: keyof typeof MARKS;
  /** The card's centre, as shares of the picture's width and height. */
  x: number;
  y: number;
}
</script>

<script setup lang="ts">
import { useCameraStore } from '@/common/scanner/camera/cameraStore';
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { spreadOut } from './tags';

const { tags, roll } = defineProps<{
  /** Where there is not room for every name, the first have it. */
  tags: CardTag[];
  /** The names stand upright in the room, however the phone is held. */
  roll: number;
}>();

const camera = useCameraStore();
const { width, height } = useElementSize(useTemplateRef('layer'));
const quarters = computed(() => Math.round(roll / 90) * (camera.isMirrored ? -1 : 1));
const placed = computed(() => {
  const inPixels = tags.map((tag) => ({
    ...tag,
    x: (camera.isMirrored ? 1 - tag.x : tag.x) * width.value,
    y: tag.y * height.value,
  }));
  const isSideways = quarters.value % 2 !== 0;
  return spreadOut(inPixels, isSideways, isSideways ? height.value : width.value);
});
</script>

<template>
  <div ref="layer" class="layer" data-theme="contrastDark">
    <span
      v-for="{ card, text, kind, x, y } in placed"
      :key="card"
      :class="['tag', kind, { bare: !text }]"
      :data-tag="kind"
      :style="{ left: `${x}px`, top: `${y}px`, rotate: `${quarters * 90}deg` }"
    >
      <component :is="MARKS[kind]" :stroke-width="3" />
      <span v-if="text" class="name">{{ text }}</span>
    </span>
  </div>
</template>

<style scoped>
.layer {
  position: absolute;
  inset: 0;
}

/* In px, since `tags.ts` reckons with these sizes. */
.tag {
  position: absolute;
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 2px;
  padding-inline: 3px 5px;
  border: 1px solid var(--page);
  border-radius: 10px;
  background: var(--action);
  color: var(--page);
  font: 700 14px / 18px var(--font-text);
  letter-spacing: normal;
  white-space: nowrap;
  translate: -50% -50%;
}

.lucide {
  width: 13px;
  height: 13px;
}

.name {
  max-width: 105px;
  overflow: hidden;
  text-overflow: ellipsis;
}

.answered {
  background: var(--right);
}

.waiting {
  background: var(--text);
}

.bare {
  z-index: 0;
  padding: 1px;
}
</style>
