<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { createId } from '@/common/storage/createId';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { MOST_PUPILS } from '@/domain/classes/section';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';

const router = useRouter();
const sections = useSectionStore();
const back = useGoBack();
const name = ref('');
const list = ref('');

function save(): void {
  const names = list.value.split('\n').filter((line) => line.trim());
  if (names.length > MOST_PUPILS) return;
  const id = createId();
  const pupils = names.map((each, index) => ({ id: createId(), name: each, card: index + 1 }));
  sections.save({ id, name: name.value, pupils });
  void router.push(`/classes/${id}`);
}

useScreen(() => ({ state: 'newSection', title: t('form.title'), back }));
</script>

<template>
  <form class="panel stack" @submit.prevent="save">
    <TextField v-model="name" :label="t('form.name')" />
    <TextField v-model="list" :label="t('form.pupils')" :rows="8" />
    <UiButton look="primary" type="submit">{{ t('form.save') }}</UiButton>
  </form>
</template>
