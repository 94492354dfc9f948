<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { Section } from '@/domain/classes/section';
import { useRouter } from 'vue-router';
import { t } from './locales';

const { section } = defineProps<{ section: Section }>();

const router = useRouter();
const back = useGoBack({ to: '/classes' });

useScreen(() => ({ state: 'section', title: section.name, back }));
</script>

<template>
  <div class="panel stack">
    <UiButton look="primary" @click="router.push(`/classes/${section.id}/lesson`)">
      {{ t('section.start') }}
    </UiButton>
  </div>
</template>
