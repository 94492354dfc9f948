<script setup lang="ts">
import { UserX } from '@lucide/vue';
import type { Holder } from './holders';
import { t } from './locales';
import PupilGrid, { type Tile } from './PupilGrid.vue';

const { absentIds } = defineProps<{ pupils: Holder[]; absentIds: string[] }>();
defineEmits<{ change: [id: string, isAbsent: boolean] }>();

function tileOf({ id }: Holder): Tile {
  const isAbsent = absentIds.includes(id);
  return {
    look: isAbsent ? 'absent' : 'open',
    sign: isAbsent ? UserX : undefined,
    status: t('roll.absent'),
    attrs: { role: 'checkbox', 'aria-checked': isAbsent },
  };
}
</script>

<template>
  <PupilGrid :pupils :tile-of @pick="({ id }) => $emit('change', id, !absentIds.includes(id))" />
</template>
