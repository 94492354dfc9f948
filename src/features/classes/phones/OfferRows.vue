<script setup lang="ts">
import PagedList from '@/common/ui/parts/PagedList.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import type { Offer } from '@/domain/classes/phoneResults';
import type { Pupil } from '@/domain/classes/section';
import { formatSource } from './format';
import { t } from './locales';

const { roll } = defineProps<{
  offers: Offer[];
  roll: Pupil[];
  /** A pupil's ID, or '' for none. */
  ownerOf: (offer: Offer) => string;
}>();
const emit = defineEmits<{ choose: [offer: Offer, pupilId: string] }>();

const optionsFor = ({ likely }: Offer): string[] => [
  '',
  ...new Set([...likely, ...roll].map(({ id }) => id)),
];

function labelOf({ sure, likely }: Offer, pupilId: string): string {
  const pupil = roll.find(({ id }) => id === pupilId);
  if (!pupil) return t('section.nobody');
  const key = !sure && likely.includes(pupil) ? 'section.likely' : 'section.pupil';
  return t(key, { name: pupil.name, card: pupil.card });
}
</script>

<template>
  <PagedList v-slot="{ item }" :items="offers" :key-of="({ key }) => key">
    <SelectField
      :model-value="ownerOf(item)"
      :label="item.sets[0].name"
      :options="optionsFor(item)"
      :label-of="(id) => labelOf(item, id)"
      @update:model-value="emit('choose', item, $event)"
    />
    <p class="hint">{{ formatSource(item.sets) }}</p>
  </PagedList>
</template>

<style scoped>
.field :deep(label) {
  flex: 1 1 12rem;
}

.hint {
  margin-top: 4px;
}
</style>
