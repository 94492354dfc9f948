<script setup lang="ts">
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import { ChartColumn } from '@lucide/vue';
import { t } from '../locales';

defineProps<{ why: 'noLessons' | 'noneThen' | 'gone' }>();
</script>

<template>
  <div class="panel">
    <EmptyState
      :icon="ChartColumn"
      :title="t(`empty.${why}.title`)"
      :text="t(`empty.${why}.text`)"
    />
  </div>
</template>
