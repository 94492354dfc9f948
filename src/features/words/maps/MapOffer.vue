<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { sentences } from '@/common/ui/speech/sentences';
import { totalOf } from '@/domain/words/map';
import { isSameMap, type Fate, type PublishedMap } from '@/domain/words/publishedMap';
import { MapPinned, Swords } from '@lucide/vue';
import { computed, ref } from 'vue';
import { copyOf, findDoubt, useKeptMapStore } from './keptMapStore';
import { t } from './locales';
import MapBadge from './MapBadge.vue';
import ReplaceChoice from './ReplaceChoice.vue';

const { map } = defineProps<{ map: PublishedMap }>();
const emit = defineEmits<{ save: [map: PublishedMap]; back: [] }>();

const keptMaps = useKeptMapStore();
const chosen = ref<Fate>();

const held = computed(() => keptMaps.find(map.id));
const doubt = computed(() => held.value && findDoubt(held.value, map));
const fate = computed(() => chosen.value ?? (doubt.value ? 'keepBoth' : 'replace'));
const toSave = computed(() => (fate.value === 'keepBoth' ? copyOf(map) : map));

useScreen(() => ({
  state: 'mapOffer',
  icon: MapPinned,
  title: t(held.value && !doubt.value ? 'update' : 'offer'),
  summary: sentences(
    inEnglish(map.name),
    t('size', { words: map.words.length, questions: totalOf(map.mix) }),
  ),
  back: () => emit('back'),
}));
</script>

<template>
  <div class="panel stack">
    <MapBadge :map />
    <template v-if="held">
      <UiNotice v-if="doubt" :key="doubt" :text="t(`doubts.${doubt}`)" />
      <ReplaceChoice
        v-if="!isSameMap(held.map, map)"
        :model-value="fate"
        :held="held.map"
        :next="map"
        @update:model-value="chosen = $event"
      />
      <p>{{ fate === 'replace' ? t('keepsProgress') : t('addsCopy', { name: toSave.name }) }}</p>
    </template>
    <UiButton look="primary" :icon="Swords" @click="emit('save', toSave)">
      {{ t('save') }}
    </UiButton>
  </div>
</template>
