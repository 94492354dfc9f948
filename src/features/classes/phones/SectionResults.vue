<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { topicKey } from '@/common/cards/describeCard';
import { useGoBack } from '@/common/navigation/useGoBack';
import { loadAnswers } from '@/common/results/loadAnswers';
import { useRoundStore } from '@/common/results/roundStore';
import { focusHeading } from '@/common/ui/focus';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { offersFor, playersResults, sectionGrid } from '@/domain/classes/phoneResults';
import { rollOf, type Section } from '@/domain/classes/section';
import type { PupilResults } from '@/domain/reports/pupilResults';
import { Download, ScanLine, Smartphone } from '@lucide/vue';
import { useAsyncState } from '@vueuse/core';
import { computed, nextTick, ref } from 'vue';
import { useRouter } from 'vue-router';
import { useSectionStore } from '../sectionStore';
import { useClassStore } from './classStore';
import { saveGrid } from './csv';
import ClassGrid from './grid/ClassGrid.vue';
import { t } from './locales';
import OfferList from './OfferList.vue';
import PupilResultsDialog from './PupilResultsDialog.vue';
import { usePupilResultsStore } from './pupilResultsStore';

const { section } = defineProps<{ section: Section }>();

const router = useRouter();
const deck = useDeckStore();
const sections = useSectionStore();
const theClass = useClassStore();
const rounds = useRoundStore();
const store = usePupilResultsStore();
const undo = useUndoStore();
const back = useGoBack({ to: () => `/classes/${section.id}`, within: `/classes/${section.id}` });
const { state: answers } = useAsyncState(loadAnswers, undefined);
const openedId = ref<string>();

const roll = computed(() => rollOf(section));
const players = computed(() =>
  answers.value && rounds.isLoaded ? playersResults([...answers.value, ...rounds.answers]) : [],
);
const offers = computed(() => {
  const others = sections.all.filter(({ id }) => id !== section.id).flatMap(rollOf);
  return offersFor(roll.value, others, [...theClass.entries, ...players.value], store.of);
});
const grid = computed(() => {
  const deckTopics = deck.active?.cards.map(({ category }) => category) ?? [];
  return sectionGrid(roll.value, store.of, deckTopics, topicKey);
});
const isEmpty = computed(() => offers.value.length + grid.value.learners.length === 0);
const without = computed(() => roll.value.filter(({ id }) => store.of(id).length === 0));
const opened = computed(() => roll.value.find(({ id }) => id === openedId.value));

async function change(text: string, next: [string, PupilResults[]][]): Promise<void> {
  undo.offer({ text, undo: store.replace(next) });
  openedId.value = undefined;
  await nextTick(focusHeading);
}

function putIn(added: [string, PupilResults[]][]): void {
  const text = t('section.putIn', { count: added.length, section: section.name });
  void change(
    text,
    added.map(([id, sets]) => [id, [...store.of(id), ...sets]]),
  );
}

useScreen(() => ({
  state: 'sectionPhones',
  look: 'wide',
  icon: Smartphone,
  title: t('section.title'),
  badges: [section.name],
  back,
}));
</script>

<template>
  <div class="stack">
    <OfferList v-if="offers.length > 0" :offers :roll @put-in="putIn" />
    <div class="panel stack tight">
      <EmptyState
        v-if="isEmpty"
        :icon="Smartphone"
        :title="t('empty.title')"
        :text="t('section.empty')"
      />
      <UiButton
        :look="isEmpty ? 'primary' : 'plain'"
        :icon="ScanLine"
        @click="router.push('/report')"
      >
        {{ t('section.collect') }}
      </UiButton>
    </div>

    <template v-if="grid.learners.length > 0">
      <PanelSection :title="t('grid.title')">
        <ClassGrid :grid @open="openedId = $event.key" />
        <UiButton :icon="Download" @click="saveGrid(grid, section.name, roll)">{{
          t('exportCsv')
        }}</UiButton>
      </PanelSection>
      <PanelSection
        v-if="without.length > 0"
        :title="t('section.without', { count: without.length })"
      >
        <ul role="list" class="small names">
          <li v-for="{ id, name } in without" :key="id">
            <bdi>{{ name }}</bdi>
          </li>
        </ul>
      </PanelSection>
    </template>

    <PupilResultsDialog
      v-if="opened"
      :name="opened.name"
      :sets="store.of(opened.id)"
      @keep-only="change(t('section.takenOut', { name: opened.name }), [[opened.id, $event]])"
      @close="openedId = undefined"
    />
  </div>
</template>

<style scoped>
.names {
  columns: 14rem;
}
</style>
