<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { CodeFault } from '@/domain/classes/lessonCode';
import { Download, Presentation } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { t } from './locales';

const { code, fault } = defineProps<{ code: string; fault?: CodeFault }>();
const emit = defineEmits<{ open: [code: string] }>();

const announcer = useAnnouncerStore();
const goBack = useGoBack({ to: '/classes' });
const field = useTemplateRef('field');
const typed = ref(code);

const error = computed(() => fault && t(`show.fault.${fault.fault}`, { ...fault }));
const needsDeck = computed(() => fault?.fault === 'noDeck' || fault?.fault === 'otherQuestions');

watch(error, (text) => {
  if (!text) return;
  typed.value ||= code;
  field.value?.input?.focus();
  announcer.announceFieldError(text, { isNews: true });
});

useScreen(() => ({ state: 'showCode', title: t('show.title'), icon: Presentation, back: goBack }));
</script>

<template>
  <form class="panel stack" @submit.prevent="emit('open', typed)">
    <p>{{ t('show.intro') }}</p>
    <TextField
      ref="field"
      v-model="typed"
      :label="t('code.label')"
      :error
      autocapitalize="characters"
      spellcheck="false"
    />
    <template v-if="needsDeck">
      <p>{{ t('show.sendDeck') }}</p>
      <UiButton :icon="Download" @click="$router.push('/receive')">{{
        t('show.receive')
      }}</UiButton>
    </template>
    <UiButton type="submit" look="primary">{{ t('show.start') }}</UiButton>
  </form>
</template>

<style scoped>
form :deep(input) {
  font-size: 1.75rem;
  font-weight: 700;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}
</style>
