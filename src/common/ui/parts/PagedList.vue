<script setup lang="ts" generic="Item">
import { formatNumber } from '@/common/i18n/format';
import { t } from '@/common/i18n/locales';
import { nextTick, ref, useTemplateRef } from 'vue';
import UiButton from './UiButton.vue';

const { items, pageSize = 10 } = defineProps<{
  /** All of them, shown or not. */
  items: readonly Item[];
  /** How many show at first. Each "Show more" doubles the number. */
  pageSize?: number;
  /** For items that can move. */
  keyOf?: (item: Item) => string;
}>();
defineSlots<{ default(props: { item: Item }): unknown }>();

const list = useTemplateRef('list');
const shownCount = ref(pageSize);

/** Lengthens the list as far as needed for the item at this index to show. */
async function reveal(index: number): Promise<HTMLElement | undefined> {
  while (shownCount.value <= index) shownCount.value *= 2;
  await nextTick();
  return list.value?.children[index] as HTMLElement | undefined;
}

async function showMore(): Promise<void> {
  (await reveal(shownCount.value))?.focus();
}

defineExpose({ reveal });
</script>

<template>
  <ul ref="list" role="list">
    <li
      v-for="(item, index) in items.slice(0, shownCount)"
      :key="keyOf?.(item) ?? index"
      tabindex="-1"
    >
      <slot :item />
    </li>
  </ul>
  <UiButton v-if="items.length > shownCount" @click="showMore">
    {{ t('ui.showMore', { left: formatNumber(items.length - shownCount) }) }}
  </UiButton>
</template>

<style scoped>
li + li {
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px solid var(--rule);
}
</style>
