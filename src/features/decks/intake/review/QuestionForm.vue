<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Card } from '@/domain/cards/card';
import { Check } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import CardFields from '../../card/CardFields.vue';
import { blankCard, draftErrors, toCard, toDraft } from '../../card/draft';
import { t } from '../../locales';

// The editor's fields. Every keystroke is handed on, so there is nothing here to lose.

const { card, source } = defineProps<{
  /** Without one, the form starts from the question's lines. */
  card?: Card;
  source: string;
}>();
const emit = defineEmits<{ change: [card: Card]; done: [] }>();

const form = useTemplateRef('form');
const draft = ref(card ? toDraft(card, 0) : { ...toDraft(blankCard(''), 0), problemText: source });
const errors = computed(() => draftErrors(draft.value, []));

watch(draft, () => emit('change', toCard(draft.value)), { deep: true });
onMounted(() => form.value?.querySelector('textarea')?.focus());
</script>

<template>
  <form ref="form" class="stack small" novalidate @submit.prevent="emit('done')">
    <CardFields v-model="draft" :errors />
    <TextField v-model="draft.category" :label="t('details.topic')" />
    <UiButton type="submit" look="solid" :icon="Check">{{ t('review.done') }}</UiButton>
  </form>
</template>
