<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { SearchX } from '@lucide/vue';
import { t } from './locales';

const back = useGoBack({ to: '/classes' });

useScreen(() => ({ state: 'sectionMissing', title: t('missing.title'), back }));
</script>

<template>
  <div class="panel stack">
    <EmptyState :icon="SearchX" :title="t('missing.heading')" :text="t('missing.text')" />
    <UiButton look="primary" @click="back">{{ t('missing.all') }}</UiButton>
  </div>
</template>
