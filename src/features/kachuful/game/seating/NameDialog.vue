<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import NameSuggestions from '@/common/players/NameSuggestions.vue';
import { focusFirstError } from '@/common/ui/focus';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { nameFault } from '@/domain/kachuful/players';
import { LONGEST_NAME, tidyName } from '@/domain/names';
import { ref, useTemplateRef, watch } from 'vue';
import { t } from '../../locales';
import { usePreferencesStore } from '../../preferencesStore';

// Asks for a name that nobody else on the sheet has. The slot holds any further fields.

const { taken, initial, isHeldUp } = defineProps<{
  title: string;
  description: string;
  saveLabel: string;
  taken: readonly string[];
  initial?: string;
  /** One of the further fields is at fault. */
  isHeldUp?: boolean;
}>();
const emit = defineEmits<{ save: [name: string]; close: [] }>();

const preferences = usePreferencesStore();
const announcer = useAnnouncerStore();
const form = useTemplateRef('form');
const name = ref(initial ?? '');
const error = ref<string>();

watch(name, () => (error.value = undefined));

function submit(): void {
  const fault = nameFault(name.value, taken);
  error.value = fault && t(`nameFaults.${fault}`, { most: LONGEST_NAME });
  if (error.value) announcer.announce(error.value);
  if (fault || isHeldUp) return void focusFirstError(form.value);

  preferences.remember([tidyName(name.value)]);
  emit('save', tidyName(name.value));
  emit('close');
}
</script>

<template>
  <UiDialog :title :description @close="emit('close')">
    <form ref="form" class="stack" novalidate @submit.prevent="submit">
      <TextField
        v-model="name"
        :label="t('seating.name')"
        :error
        :maxlength="LONGEST_NAME"
        autocapitalize="words"
      />
      <NameSuggestions
        :recent="preferences.recentNames"
        :is-free="(each) => !nameFault(each, [...taken, initial ?? ''])"
        @choose="name = $event"
      />
      <slot />
      <div class="row">
        <UiButton @click="emit('close')">{{ common('ui.cancel') }}</UiButton>
        <UiButton type="submit" look="solid">{{ saveLabel }}</UiButton>
      </div>
    </form>
  </UiDialog>
</template>
