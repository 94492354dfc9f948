<script setup lang="ts">
import { useSubScreen } from '@/common/navigation/useSubScreen';
import type { Section } from '@/domain/classes/section';
import { t } from './locales';
import NewerList from './NewerList.vue';
import RollScreen from './RollScreen.vue';
import { useRollChanges } from './useRollChanges';

const { section } = defineProps<{ section: Section }>();

const isUpdating = useSubScreen('list');
const commit = useRollChanges();

function update(next: Section): void {
  commit(t('update.done', { name: section.name }), next);
  isUpdating.value = false;
}
</script>

<template>
  <NewerList v-if="isUpdating" :section @save="update" @back="isUpdating = false" />
  <RollScreen v-else :section @change="commit" @update="isUpdating = true" />
</template>
