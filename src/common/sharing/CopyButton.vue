<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { Check, Copy, Link } from '@lucide/vue';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { t } from './locales';

const { text, kind } = defineProps<{
  text: string;
  kind: 'link' | 'text';
  /** Says what is copied, where "Copy as text" would not. */
  label?: string;
}>();

const ICONS = { link: Link, text: Copy };

const announcer = useAnnouncerStore();
const field = useTemplateRef('field');
const outcome = ref<'copied' | 'copyByHand'>();

watch(
  () => text,
  () => (outcome.value = undefined),
);

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    outcome.value = 'copied';
  } catch {
    // An insecure page has no clipboard, and a browser may refuse it.
    outcome.value = 'copyByHand';
    await nextTick();
    field.value?.focus();
  }
  announcer.announce(t(`${kind}.${outcome.value}`));
}
</script>

<template>
  <UiButton :icon="outcome === 'copied' ? Check : ICONS[kind]" @click="copy">
    {{ outcome === 'copied' ? t(`${kind}.copied`) : (label ?? t(`${kind}.copy`)) }}
  </UiButton>
  <TextField
    v-if="outcome === 'copyByHand'"
    ref="field"
    :model-value="text"
    :rows="kind === 'text' ? 4 : undefined"
    :label="t(`${kind}.label`)"
    :hint="t(`${kind}.copyByHand`)"
    readonly
  />
</template>
