<script setup lang="ts">
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { countMends, type Mends } from '@/domain/importing/review/mends';
import {
  firstChoicesAsKey,
  openQuestionsAmong,
  readTypedKey,
} from '@/domain/importing/review/typedKey';
import type { Question } from '@/domain/importing/types';
import { computed, ref, useTemplateRef } from 'vue';
import { useFormUndo } from '../../card/useFormUndo';
import { describeKeyFault } from '../../findings';
import { counted, t } from '../../locales';

const { questions, mends } = defineProps<{ questions: Question[]; mends: Mends }>();
const emit = defineEmits<{ mend: [mends: Mends] }>();

const announcer = useAnnouncerStore();
const formUndo = useFormUndo();
const field = useTemplateRef('field');
const typed = ref('');
const error = ref<string>();
const outcome = ref('');
const open = computed(() => openQuestionsAmong(questions, mends));

function take(key: Mends): void {
  error.value = undefined;
  outcome.value = t('key.taken', counted(countMends(key)));
  emit('mend', key);
}

function takeFirstChoices(): void {
  const key = firstChoicesAsKey(open.value);
  const before = Object.fromEntries(Object.keys(key).map((id) => [id, mends[id]]));
  take(key);
  formUndo.offer({
    text: outcome.value,
    undo() {
      outcome.value = '';
      emit('mend', before);
    },
  });
}

function submit(): void {
  const result = readTypedKey(typed.value, open.value);
  if ('mends' in result) return take(result.mends);
  error.value = describeKeyFault(result.fault);
  outcome.value = '';
  // Without selecting it all, since one letter may be all that is wrong.
  field.value?.input?.focus();
  announcer.announceFieldError(describeKeyFault(result.fault), { isNews: true });
}
</script>

<template>
  <form v-if="open.length > 1" class="stack tight" novalidate @submit.prevent="submit">
    <TextField
      ref="field"
      v-model="typed"
      :label="t('key.label')"
      :hint="t('key.hint', counted(open.length))"
      :error
      autocapitalize="characters"
      spellcheck="false"
    >
      <UiButton type="submit" look="solid">{{ t('key.take') }}</UiButton>
    </TextField>
    <div class="cluster">
      <UiButton @click="takeFirstChoices">{{ t('key.first') }}</UiButton>
    </div>
    <p class="success" role="status">{{ outcome }}</p>
  </form>
</template>

<style scoped>
form {
  padding-bottom: var(--gap-s);
  border-bottom: 1px solid var(--rule);
}

form :deep(.row > input) {
  flex-basis: 14rem;
}
</style>
