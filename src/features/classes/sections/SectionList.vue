<script setup lang="ts">
import { usePinStore } from '@/common/host/pinStore';
import { useGoBack } from '@/common/navigation/useGoBack';
import EvictionNote from '@/common/ui/parts/EvictionNote.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { rollOf, type Section } from '@/domain/classes/section';
import { ChevronRight, Lock, Plus, School } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { lessonPath } from '../lesson/useLesson';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';

const { isForLesson } = defineProps<{
  /** A section opens at its lesson's set-up. */
  isForLesson: boolean;
}>();
const emit = defineEmits<{ add: [] }>();

const router = useRouter();
const sections = useSectionStore();
const pin = usePinStore();
const back = useGoBack({ to: '/', within: '/teachers' });

function open(section: Section): void {
  void router.push(isForLesson ? lessonPath(section) : `/classes/${section.id}`);
}

useScreen(() => ({ state: 'sections', icon: School, title: t('all.title'), back }));
</script>

<template>
  <div class="panel stack">
    <h2 v-if="isForLesson">{{ t('all.whichSection') }}</h2>
    <ul role="list" class="stack tight">
      <li v-for="section in sections.all" :key="section.id">
        <button type="button" class="section" @click="open(section)">
          <strong>{{ `${section.name} ` }}</strong>
          <span class="small">{{ t('pupilCount', { count: rollOf(section).length }) }}</span>
          <ChevronRight aria-hidden="true" />
        </button>
      </li>
    </ul>
    <UiButton :icon="Plus" @click="emit('add')">{{ t('all.add') }}</UiButton>
    <EvictionNote />
    <div v-if="!pin.isSet" class="ruled cluster apart">
      <p class="hint advice">{{ t('all.pinAdvice') }}</p>
      <UiButton look="quiet" :icon="Lock" @click="router.push('/kiosk')">{{
        t('all.pin')
      }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.section {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  width: 100%;
  padding: 12px var(--gap-m);
  border: 2px solid var(--brand);
  border-radius: var(--radius-s);
  background: var(--brand);
  color: var(--on-brand);
  text-align: start;
  cursor: pointer;
}

strong {
  font: 600 1.375rem / 1.2 var(--font-title);
}

.section .lucide {
  grid-area: 1 / 2 / span 2;
}

.advice {
  flex: 1 1 16rem;
}
</style>
