<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { canConfirm, isFlagged, type Row } from '@/domain/words/authoring/rows';
import { LONGEST_TEXT } from '@/domain/words/publishedMap';
import { Check, Trash2, TriangleAlert } from '@lucide/vue';
import { computed, useId } from 'vue';
import { t } from '../../locales';

/** The straightened picture of a sheet. It has no `url` if the photo is no longer on the device. */
export interface Page {
  url?: string;
  width: number;
  height: number;
}

const { row } = defineProps<{ row: Row; number: number; page?: Page }>();
const emit = defineEmits<{ edit: [changes: Partial<Row>]; confirm: []; remove: []; next: [] }>();

const SIDES = [
  { side: 'english', lang: 'en', issues: ['noEnglish', 'oddEnglish', 'duplicate'] },
  { side: 'korean', lang: 'ko', issues: ['noKorean', 'oddKorean'] },
] as const;

const id = useId();
const box = computed(() => row.source?.box);
const hasFlag = computed(() => isFlagged(row));

function edit(side: 'english' | 'korean', { target }: Event): void {
  emit('edit', { [side]: (target as HTMLInputElement).value, review: 'edited' });
}

function onEnter({ isComposing }: KeyboardEvent): void {
  // A Korean keyboard takes an Enter of its own to finish a syllable.
  if (!isComposing) emit('next');
}
</script>

<template>
  <li data-row class="small" :class="{ flagged: hasFlag }">
    <span class="number" aria-hidden="true">{{ number }}</span>
    <svg
      v-if="page?.url && box"
      class="crop"
      role="img"
      :aria-label="t('review.crop', { number })"
      :viewBox="`${box.x} ${box.y} ${box.width} ${box.height}`"
      :style="{ aspectRatio: box.width / box.height }"
    >
      <image :href="page.url" :width="page.width" :height="page.height" />
    </svg>
    <div class="sides tiles" data-repeats>
      <input
        v-for="{ side, lang, issues } in SIDES"
        :key="side"
        :lang
        :value="row[side]"
        :maxlength="LONGEST_TEXT"
        :placeholder="t(`review.sides.${side}`)"
        :aria-label="t('review.field', { side: t(`review.sides.${side}`), number })"
        :aria-invalid="hasFlag && issues.some((issue) => row.issues.includes(issue))"
        :aria-describedby="hasFlag ? id : undefined"
        autocapitalize="off"
        autocomplete="off"
        enterkeyhint="next"
        @input="edit(side, $event)"
        @keydown.enter.exact="onEnter"
      />
    </div>
    <div v-if="hasFlag" class="flag cluster">
      <p :id>
        <TriangleAlert aria-hidden="true" />
        <span>{{ row.issues.map((issue) => t(`review.issues.${issue}`)).join(' ') }}</span>
      </p>
      <UiButton v-if="canConfirm(row)" :icon="Check" @click="emit('confirm')">
        {{ t('review.confirm')
        }}<span class="visually-hidden">, {{ t('review.row', { number }) }}</span>
      </UiButton>
    </div>
    <IconButton
      class="remove"
      :icon="Trash2"
      :label="t('review.remove', { number })"
      @click="emit('remove')"
    />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 6px;
  padding: 8px 2px 8px 8px;
  border: 2px solid transparent;
  border-radius: var(--radius-s);
  background: var(--surface);
}

.flagged {
  border: 2px dashed var(--wrong);
  background: var(--wrong-tint);
}

.number {
  grid-area: 1 / 1;
  min-width: 1.4em;
  font-size: 0.875rem;
  font-weight: 800;
  font-variant-numeric: tabular-nums;
}

.crop {
  display: block;
  grid-column: 2;
  width: 100%;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: #ffffff;
}

.sides {
  --tile: 6.5rem;
  grid-column: 2;
  gap: 6px;
}

input {
  width: 100%;
  min-height: var(--target);
  padding: 4px 10px;
  border: 2px solid var(--border);
  border-radius: 12px;
  background: var(--surface);
}

input::placeholder {
  font-style: italic;
  font-weight: 300;
  color: var(--muted);
  opacity: 1;
}

input[aria-invalid='true'] {
  border-color: var(--wrong);
}

li > .remove {
  --ground: transparent;
  grid-area: 1 / 3;
  border-color: transparent;
}

.flag {
  grid-column: 1 / -1;
  gap: 6px;
  padding-right: 6px;
}

.flag > p {
  display: flex;
  flex: 1 1 9rem;
  gap: 6px;
  color: var(--wrong);
  font-weight: 700;
}

.flag > button {
  padding-inline: 12px;
  background: var(--surface);
}
</style>
