<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import { tidyName } from '@/domain/names';
import { ref, useTemplateRef } from 'vue';
import { t } from '../locales';
import EditDialog from './EditDialog.vue';

const { title } = defineProps<{ title: string }>();
const emit = defineEmits<{ save: [title: string]; close: [] }>();

const LONGEST = 80;

const field = useTemplateRef('field');
const text = ref(title);
const error = ref<string>();

function save(): void {
  const name = tidyName(text.value);
  if (name && name.length <= LONGEST) return emit('save', name);
  error.value = t('rename.wrong', { most: LONGEST });
  field.value?.focus();
}
</script>

<template>
  <EditDialog
    :title="t('rename.title')"
    :description="t('rename.description')"
    @save="save"
    @close="$emit('close')"
  >
    <TextField ref="field" v-model="text" :label="t('rename.label')" :error />
  </EditDialog>
</template>
