<script setup lang="ts">
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Dices } from '@lucide/vue';
import { t } from './locales';
</script>

<template>
  <UiButton :icon="Dices" @click="$router.push('/decks/new/fresh')">
    {{ t('makeFresh') }}
  </UiButton>
</template>
