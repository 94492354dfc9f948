<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { t } from '../locales';

defineProps<{ title: string; description: string }>();
defineEmits<{ save: []; close: [] }>();
</script>

<template>
  <UiDialog :title :description @close="$emit('close')">
    <form class="stack" @submit.prevent="$emit('save')">
      <slot />
      <div class="row">
        <UiButton type="submit" look="solid">{{ t('save.change') }}</UiButton>
        <UiButton @click="$emit('close')">{{ common('ui.cancel') }}</UiButton>
      </div>
    </form>
  </UiDialog>
</template>
