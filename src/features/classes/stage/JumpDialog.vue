<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { ref } from 'vue';
import { t } from './locales';

const { total } = defineProps<{ total: number }>();
const emit = defineEmits<{ jump: [number: number]; close: [] }>();

const announcer = useAnnouncerStore();
const typed = ref('');
const error = ref<string>();

function submit(): void {
  const number = Number(typed.value);
  if (Number.isInteger(number) && number >= 1 && number <= total) {
    emit('jump', number);
    return emit('close');
  }
  error.value = t('show.jump.outside', { total });
  announcer.announce(error.value);
}
</script>

<template>
  <UiDialog :title="t('show.jump.title')" :description="t('show.jump.hint')" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <TextField v-model="typed" :label="t('show.jump.number')" :error inputmode="numeric" />
      <div class="row">
        <UiButton type="submit" look="solid">{{ t('show.jump.go') }}</UiButton>
        <UiButton @click="emit('close')">{{ common('ui.cancel') }}</UiButton>
      </div>
    </form>
  </UiDialog>
</template>
