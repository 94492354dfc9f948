<script setup lang="ts">
import { t } from '@/common/storage/locales';
import { useMediaQuery } from '@vueuse/core';

// For a page where someone keeps work. It shows only where WebKit's seven-day limit applies.
const isWebKit = navigator.vendor.startsWith('Apple');
const isInstalled = useMediaQuery('(display-mode: standalone)');
</script>

<template>
  <p v-if="isWebKit && !isInstalled" class="hint">
    <strong>{{ t('eviction.warning') }}</strong> {{ t('eviction.advice') }}
  </p>
</template>
