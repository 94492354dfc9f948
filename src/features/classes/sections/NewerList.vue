<script setup lang="ts">
import { createId } from '@/common/storage/createId';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { changesBetween, withList } from '@/domain/classes/roll';
import type { Section } from '@/domain/classes/section';
import { ClipboardPaste } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { readTyped, tooMany } from './classListText';
import { useDraftStore } from './draftStore';
import ListField from './ListField.vue';
import { t } from './locales';
import RollList from './RollList.vue';

const { section } = defineProps<{ section: Section }>();
const emit = defineEmits<{ save: [next: Section]; back: [] }>();

const drafts = useDraftStore();
const field = useTemplateRef('field');
const text = drafts.field(section.id, 'list');
const keepsOthers = ref(false);
const wasTried = ref(false);

const list = computed(() => readTyped(text.value));
const outcome = computed((): { next?: Section; problem?: string } => {
  if (list.value.problem) return { problem: list.value.problem };
  const next = withList(section, list.value.pupils, createId, keepsOthers.value);
  return 'tooMany' in next ? { problem: tooMany(next.tooMany) } : { next };
});
const changes = computed(() => outcome.value.next && changesBetween(section, outcome.value.next));

function save(): void {
  const { next } = outcome.value;
  wasTried.value = !next;
  if (!next) return void nextTick(() => field.value?.focus());
  emit('save', next);
  drafts.clear(section.id);
}

useScreen(() => ({
  state: 'sectionNewerList',
  icon: ClipboardPaste,
  title: t('update.title'),
  badges: [section.name],
  back: () => emit('back'),
}));
</script>

<template>
  <form class="panel stack" @submit.prevent="save">
    <p>{{ t('update.intro') }}</p>
    <ListField
      ref="field"
      v-model="text"
      :list
      :error="wasTried || list.pupils.length > 0 ? outcome.problem : undefined"
    />
    <ToggleField v-model="keepsOthers" :label="t('update.keepOthers')" />
    <template v-if="changes">
      <template v-for="kind in ['joining', 'leaving'] as const" :key="kind">
        <div v-if="changes[kind].length > 0" class="stack tight">
          <h2>{{ t(`update.${kind}`, { count: changes[kind].length }) }}</h2>
          <RollList :pupils="changes[kind]" />
        </div>
      </template>
      <div v-if="changes.renamed.length > 0" class="stack tight">
        <h2>{{ t('update.renamed', { count: changes.renamed.length }) }}</h2>
        <ul role="list" class="small">
          <li v-for="(names, index) in changes.renamed" :key="index">
            {{ t('update.renaming', names) }}
          </li>
        </ul>
      </div>
      <p v-if="changes.joining.length + changes.leaving.length === 0">{{ t('update.same') }}</p>
      <p v-else-if="changes.joining.length > 0 && changes.leaving.length > 0" class="hint">
        {{ t('update.samePupil') }}
      </p>
    </template>
    <UiButton look="primary" type="submit">{{ t('update.save') }}</UiButton>
  </form>
</template>
