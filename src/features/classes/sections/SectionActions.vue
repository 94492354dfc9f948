<script setup lang="ts">
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiDialog from '@/common/ui/parts/UiDialog.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { rollOf, type Section } from '@/domain/classes/section';
import { tidyName } from '@/domain/names';
import { Pencil, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { useLessonStore } from '../lessonStore';
import { usePupilResultsStore } from '../phones/pupilResultsStore';
import { useSectionStore } from '../sectionStore';
import { useDraftStore } from './draftStore';
import { t } from './locales';
import { LONGEST_SECTION_NAME, nameProblem } from './nameProblem';

const { section } = defineProps<{ section: Section }>();

const router = useRouter();
const sections = useSectionStore();
const store = useLessonStore();
const announcer = useAnnouncerStore();
const undo = useUndoStore();
const dialog = ref<'rename' | 'delete'>();
const name = ref('');
const error = ref<string>();

const whatGoes = computed(() => ({
  name: section.name,
  pupils: t('pupilCount', { count: rollOf(section).length }),
  lessons: t('lessonCount', { count: store.everyOf(section.id)?.length ?? 0 }),
}));

function startRenaming(): void {
  [name.value, error.value, dialog.value] = [section.name, undefined, 'rename'];
}

function rename(): void {
  error.value = nameProblem(name.value, section.id);
  if (error.value) return announcer.announce(error.value);
  sections.save({ ...section, name: tidyName(name.value) });
  dialog.value = undefined;
}

async function remove(): Promise<void> {
  const [removed, text] = [section, t('section.deleted', whatGoes.value)];
  const lessons = store.everyOf(removed.id) ?? [];
  await router.replace('/classes');

  sections.remove(removed.id);
  useDraftStore().clear(removed.id);
  const elsewhere = new Set(sections.all.flatMap(({ pupils }) => pupils.map(({ id }) => id)));
  const gone = removed.pupils.filter(({ id }) => !elsewhere.has(id));
  const putResultsBack = usePupilResultsStore().replace(gone.map(({ id }) => [id, []]));
  const removing = Promise.all(lessons.map(store.remove));

  async function putBack(): Promise<void> {
    await removing;
    await Promise.all(lessons.map(store.save));
    putResultsBack();
    sections.save(removed);
  }
  undo.offer({ text, undo: putBack });
}
</script>

<template>
  <div class="row">
    <UiButton look="quiet" :icon="Pencil" @click="startRenaming">{{
      t('section.rename')
    }}</UiButton>
    <UiButton look="quiet" :icon="Trash2" @click="dialog = 'delete'">{{
      t('section.delete')
    }}</UiButton>
  </div>
  <UiDialog
    v-if="dialog === 'rename'"
    :title="t('section.renameTitle')"
    :description="t('section.renameHint')"
    @close="dialog = undefined"
  >
    <form class="stack" @submit.prevent="rename">
      <TextField v-model="name" :label="t('form.name')" :maxlength="LONGEST_SECTION_NAME" :error />
      <div class="row">
        <UiButton @click="dialog = undefined">{{ t('cancel') }}</UiButton>
        <UiButton look="solid" type="submit">{{ t('section.saveName') }}</UiButton>
      </div>
    </form>
  </UiDialog>
  <ConfirmDialog
    v-if="dialog === 'delete'"
    :title="t('section.deleteTitle', whatGoes)"
    :description="t('section.deleteWarning', whatGoes)"
    :confirm-label="t('section.delete')"
    @confirm="remove"
    @close="dialog = undefined"
  />
</template>
