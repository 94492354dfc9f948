<script setup lang="ts">
import { t } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { Dices } from '@lucide/vue';
</script>

<template>
  <UiButton :icon="Dices" @click="$router.push('/decks/new/fresh')">
    {{ t('cards.makeFresh') }}
  </UiButton>
</template>
