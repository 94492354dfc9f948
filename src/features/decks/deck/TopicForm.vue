<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Card } from '@/domain/cards/card';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { counted, t } from '../locales';
import { oneAtATime } from '../oneAtATime';
import type { DeckEditing } from '../useDeckEditing';

const { listed, editing } = defineProps<{
  /** The cards that the search has left. Only these can be given the topic. */
  listed: readonly Card[];
  editing: DeckEditing;
}>();
const emit = defineEmits<{ close: [] }>();
const tickedIds = defineModel<Set<string>>({ required: true });

const announcer = useAnnouncerStore();
const field = useTemplateRef('field');
const topic = ref('');
const error = ref<string>();
const outcome = ref('');
const ticked = computed(() => listed.filter(({ qrId }) => tickedIds.value.has(qrId)));

function tickAll(isTicked: boolean): void {
  tickedIds.value = new Set(isTicked ? listed.map(({ qrId }) => qrId) : []);
}

const submit = oneAtATime(async () => {
  const category = topic.value.trim();
  const cards = counted(ticked.value.length);
  outcome.value = '';
  error.value = cards.n === 0 ? t('topics.noneTicked') : undefined;
  if (error.value) return announcer.announce(error.value);

  const topics = ticked.value.map(({ qrId }) => ({ qrId, category }));
  const label = t('topics.step', cards);
  if (!(await editing.change({ edit: { type: 'setTopics', topics }, label }))) return;
  outcome.value = t(category ? 'topics.set' : 'topics.cleared', { ...cards, topic: category });
  tickAll(false);
});

onMounted(() => field.value?.focus());
</script>

<template>
  <form class="stack tight" novalidate @submit.prevent="submit">
    <TextField
      ref="field"
      v-model="topic"
      :label="t('details.topic')"
      :hint="t('topics.hint')"
      :error
      maxlength="100"
    />
    <ToggleField
      :model-value="listed.length > 0 && ticked.length === listed.length"
      :label="t('topics.tickAll', counted(listed.length))"
      @update:model-value="tickAll"
    />
    <div class="row">
      <UiButton type="submit" look="solid">{{
        t('topics.apply', counted(ticked.length))
      }}</UiButton>
      <UiButton @click="emit('close')">{{ common('ui.close') }}</UiButton>
    </div>
    <p class="success" role="status">{{ outcome }}</p>
  </form>
</template>

<style scoped>
form {
  padding: 12px 12px 4px;
  border: 2px solid var(--rule);
  border-radius: var(--radius-s);
}
</style>
