<script setup lang="ts">
import { useGames } from '@/common/features';
import { keepOffline } from '@/common/storage/offline';
import FieldError from '@/common/ui/parts/FieldError.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import { computedAsync } from '@vueuse/core';
import { computed, ref, useId } from 'vue';
import { t } from '../locales';

defineProps<{ error?: string }>();
const allowed = defineModel<string[]>({ required: true });

const games = useGames();
const id = useId();

function allow(game: string, isAllowed: boolean): void {
  const others = allowed.value.filter((each) => each !== game);
  allowed.value = isAllowed ? [...others, game] : others;
}

const isSaving = ref(true);
const isSaved = computedAsync(
  () => {
    const chosen = games.filter((game) => allowed.value.includes(game.id));
    return keepOffline('translations', ...chosen.flatMap(({ packs = [] }) => packs));
  },
  false,
  isSaving,
);
const offline = computed(() => {
  if (isSaving.value) return 'saving';
  return isSaved.value ? 'saved' : 'unavailable';
});
</script>

<template>
  <fieldset :aria-describedby="error && id">
    <legend>{{ t('setup.games') }}</legend>
    <ToggleField
      v-for="game in games"
      :key="game.id"
      :label="game.label()"
      :model-value="allowed.includes(game.id)"
      @update:model-value="allow(game.id, $event)"
    />
    <FieldError v-if="error" :id>{{ error }}</FieldError>
    <p class="hint">{{ t(`setup.offline.${offline}`) }}</p>
  </fieldset>
</template>
