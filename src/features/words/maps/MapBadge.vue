<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { MixedText } from '@/common/ui/speech/MixedText';
import { totalOf } from '@/domain/words/map';
import type { MapContents } from '@/domain/words/publishedMap';
import FloatingIsland from '../art/FloatingIsland.vue';
import { t } from './locales';

defineProps<{ map: MapContents }>();
</script>

<template>
  <div class="badge cluster">
    <FloatingIsland class="island" :scenery="map.scenery" />
    <div class="names">
      <p class="hint"><MixedText :text="inEnglish(map.world)" /></p>
      <p class="name"><MixedText :text="inEnglish(map.name)" /></p>
      <p class="hint">{{ t('size', { words: map.words.length, questions: totalOf(map.mix) }) }}</p>
    </div>
  </div>
</template>

<style scoped>
.badge {
  column-gap: var(--gap-m);
}

.island {
  width: 88px;
}

.names {
  flex: 1 1 9rem;
  line-height: 1.3;
}

.name {
  font-size: 1.25rem;
  font-weight: 800;
}
</style>
