<script setup lang="ts">
import { useLockStore } from '@/common/host/lockStore';
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { offerUndo } from '../offerUndo';
import { useKeptMapStore, type KeptMap } from './keptMapStore';
import { t } from './locales';

const { mapId } = defineProps<{ mapId: string }>();
const emit = defineEmits<{ deleted: [] }>();

const lock = useLockStore();
const keptMaps = useKeptMapStore();
const isAsking = ref(false);

/** A map that was made here is deleted in the map maker, which is behind the host's PIN. */
const received = computed(() => {
  const kept = keptMaps.find(mapId);
  return kept?.access ? undefined : kept;
});

function remove(kept: KeptMap): void {
  const { id, name } = kept.map;
  keptMaps.remove(id);
  const offer = { text: t('deleting.done', { name }), undo: () => keptMaps.putBack(kept) };
  offerUndo(offer, () => keptMaps.find(id));
  emit('deleted');
}
</script>

<template>
  <template v-if="received && !lock.isLocked">
    <UiButton look="quiet" :icon="Trash2" @click="isAsking = true">
      {{ t('deleting.button') }}
    </UiButton>
    <ConfirmDialog
      v-if="isAsking"
      :title="t('deleting.question', { name: received.map.name })"
      :description="t('deleting.warning')"
      :confirm-label="t('deleting.confirm')"
      @confirm="remove(received)"
      @close="isAsking = false"
    />
  </template>
</template>
