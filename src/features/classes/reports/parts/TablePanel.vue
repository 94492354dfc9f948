<script setup lang="ts">
import IconButton from '@/common/ui/parts/IconButton.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import { useWidthInRem } from '@/common/ui/useWidthInRem';
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { t } from '../locales';
import { blocksOf, type Table } from '../report';
import TableBlock from './TableBlock.vue';

const { table } = defineProps<{ table: Table; onOpen?: (id: string) => void }>();

const room = useWidthInRem(useTemplateRef('box'));
const blocks = computed(() => blocksOf(table, room.value));
const wanted = ref(0);
const page = computed(() => Math.min(wanted.value, blocks.value.length - 1));
const block = computed(() => blocks.value[page.value]);

/** Round the ends, so that the latest of a year's lessons are one step back. */
function turn(by: number): void {
  wanted.value = (page.value + by + blocks.value.length) % blocks.value.length;
}
</script>

<template>
  <PanelSection :title="table.title">
    <slot />
    <p v-if="table.hint" class="hint">{{ table.hint }}</p>
    <div ref="box" class="stack tight" data-switch-stop tabindex="-1">
      <div v-if="room && blocks.length > 1" class="pager cluster" data-repeats>
        <IconButton :icon="ChevronLeft" :label="t('pager.earlier')" @click="turn(-1)" />
        <span class="hint" role="status">
          {{ t('pager.place', { page: page + 1, pages: blocks.length }) }}
        </span>
        <IconButton :icon="ChevronRight" :label="t('pager.later')" @click="turn(1)" />
      </div>
      <TableBlock v-if="room && block" :table :block :on-open />
    </div>
  </PanelSection>
</template>

<style scoped>
.pager {
  justify-content: end;
}

/* The headings stay in sight down a list of 60. */
:deep(thead) {
  position: sticky;
  top: 0;
  background: var(--surface);
}
</style>
