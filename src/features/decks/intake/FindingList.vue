<script setup lang="ts">
import PagedList from '@/common/ui/parts/PagedList.vue';
import type { Finding } from '@/domain/importing/types';
import { describePlace, describeReason } from '../findings';

defineProps<{ findings: Finding[] }>();
</script>

<template>
  <PagedList v-slot="{ item: { place, snippet, reason } }" :items="findings">
    <p class="small">
      <strong v-if="place">{{ `${describePlace(place)} ` }}</strong>
      <bdi class="hint">{{ snippet }}</bdi>
    </p>
    <p class="small">{{ describeReason(reason) }}</p>
  </PagedList>
</template>
