<script setup lang="ts">
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import { useColumnStore } from '../../columnStore';
import { t } from '../../locales';

const CELLS_SHOWN = 3;

const store = useColumnStore();

function sampleOf(cells: string[] = []): string {
  return cells.filter(Boolean).slice(0, CELLS_SHOWN).join(' · ');
}
</script>

<template>
  <div v-if="store.choices.length > 0" class="panel stack">
    <ChoiceGroup
      v-for="choice in store.choices"
      :key="choice.language"
      :model-value="choice.chosen"
      :legend="t(`review.columns.${choice.language}`)"
      :options="[...choice.columns.keys()]"
      :label-of="(column) => sampleOf(choice.columns[column])"
      @update:model-value="store.choose(choice, $event)"
    />
  </div>
</template>
