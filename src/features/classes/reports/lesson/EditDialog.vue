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

<style scoped>
/* In reach from anywhere among 50 items, where there is room to spare for it. */
@media (min-height: 560px) {
  .row {
    position: sticky;
    bottom: calc(-1 * clamp(14px, 5vw, 28px));
    padding-block: var(--gap-s);
    background: var(--surface);
  }

  form :deep(:is(input, select)) {
    scroll-margin-bottom: 6rem;
  }
}
</style>
