<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import { computed } from 'vue';
import { t } from '../locales';
import { useQuery } from '@/common/navigation/useQuery';

/** Without a limit, Chrome takes a six-digit year. */
const LAST_DAY = '9999-12-31';

const from = useQuery('from');
const to = useQuery('to');
const error = computed(() => (to.value && to.value < from.value ? t('days.backwards') : undefined));
</script>

<template>
  <div class="panel days">
    <TextField v-model="from" type="date" :max="LAST_DAY" :label="t('days.from')" />
    <TextField v-model="to" type="date" :max="LAST_DAY" :label="t('days.to')" :error />
    <slot />
  </div>
</template>

<style scoped>
.days {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr));
  gap: 12px;
  font-size: 1rem;
}
</style>
