<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { createId } from '@/common/storage/createId';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { MOST_PUPILS } from '@/domain/classes/section';
import { tidyName } from '@/domain/names';
import { School } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../sectionStore';
import { readTyped } from './classListText';
import { useDraftStore } from './draftStore';
import ListField from './ListField.vue';
import { t } from './locales';
import { LONGEST_SECTION_NAME, nameProblem } from './nameProblem';
import RollList from './RollList.vue';

const DRAFT_ID = 'new';

const emit = defineEmits<{ saved: [] }>();

const router = useRouter();
const sections = useSectionStore();
const drafts = useDraftStore();
const isFirst = sections.all.length === 0;
const back = useGoBack(isFirst ? undefined : { to: '/classes' });
const nameField = useTemplateRef('nameField');
const listField = useTemplateRef('listField');
const name = drafts.field(DRAFT_ID, 'name');
const text = drafts.field(DRAFT_ID, 'list');
const wasTried = ref(false);

const list = computed(() => readTyped(text.value));
const preview = computed(() =>
  list.value.pupils.map((pupil, at) => ({ ...pupil, id: String(at), card: at + 1 })),
);
const isTooMany = computed(() => preview.value.length > MOST_PUPILS);

async function save(): Promise<void> {
  const faulty = nameProblem(name.value) ? nameField : list.value.problem && listField;
  wasTried.value = !!faulty;
  // The focus moves once the error is there to be read out with the field.
  if (faulty) return nextTick(() => faulty.value?.focus());

  const id = createId();
  const pupils = preview.value.map((pupil) => ({ ...pupil, id: createId() }));
  // With storage full, the draft may be all that a reload will find.
  if (sections.save({ id, name: tidyName(name.value), pupils })) drafts.clear(DRAFT_ID);
  emit('saved');
  await router[isFirst ? 'push' : 'replace'](`/classes/${id}`);
}

useScreen(() => ({ state: 'newSection', icon: School, title: t('form.title'), back }));
</script>

<template>
  <form class="panel stack" novalidate @submit.prevent="save">
    <p v-if="isFirst">{{ t('form.intro') }}</p>
    <TextField
      ref="nameField"
      v-model="name"
      :label="t('form.name')"
      :placeholder="t('form.example')"
      :maxlength="LONGEST_SECTION_NAME"
      :error="wasTried ? nameProblem(name) : undefined"
    />
    <ListField
      ref="listField"
      v-model="text"
      :list
      :error="wasTried || isTooMany ? list.problem : undefined"
    />
    <UiButton look="primary" type="submit">{{ t('form.save') }}</UiButton>
  </form>
  <div v-if="preview.length > 0 && !isTooMany" class="panel stack">
    <h2>{{ t('form.preview') }}</h2>
    <RollList :pupils="preview" />
  </div>
</template>
