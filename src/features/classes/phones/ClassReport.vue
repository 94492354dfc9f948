<script setup lang="ts">
import { useCardInboxStore } from '@/common/cards/cardInboxStore';
import { useDeckStore } from '@/common/cards/deckStore';
import { topicKey } from '@/common/cards/describeCard';
import { useSubScreen } from '@/common/navigation/useSubScreen';
import PhotoInput from '@/common/scanner/PhotoInput.vue';
import { playCue } from '@/common/ui/cues';
import FileButton from '@/common/ui/parts/FileButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { sentences } from '@/common/ui/speech/sentences';
import type { Outcome } from '@/domain/reports/admission';
import { buildGrid } from '@/domain/reports/grid';
import { openResultsFile } from '@/domain/reports/resultsFile';
import { FolderOpen } from '@lucide/vue';
import { reportMachine } from '@machines/report/machine';
import { watchDebounced } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { computed, nextTick, shallowRef, watch } from 'vue';
import { t } from './locales';
import { useClassStore } from './classStore';
import OutcomeList from './OutcomeList.vue';
import { describeOutcome, inBrief } from './outcomes';
import ReportScreen from './ReportScreen.vue';
import ScanScreen from './ScanScreen.vue';

const QUIET_MS = 100;

const deck = useDeckStore();
const theClass = useClassStore();
const announcer = useAnnouncerStore();
const inbox = useCardInboxStore();
const isScanning = useSubScreen('scan');

// Another tab's files arrive one by one, so its changes are drawn only once they pause.
const entries = shallowRef(theClass.entries);
function catchUp(): void {
  entries.value = theClass.entries;
}
theClass.$onAction(({ after }) => after(catchUp));
watchDebounced(() => theClass.entries, catchUp, { debounce: QUIET_MS });

function confirm(latest: Outcome[]): void {
  playCue(latest.some((outcome) => 'problem' in outcome) ? 'incorrect' : 'correct');
  const { shown, others } = inBrief(latest);
  const rest = others > 0 && t('earlier', { count: others });
  announcer.announce(sentences(...shown.map(describeOutcome), rest));
}

const machine = reportMachine.provide({
  actions: { keep: (_, sets) => theClass.keep(sets), confirm: (_, latest) => confirm(latest) },
});
const { snapshot, send } = useActor(machine, {
  input: { held: () => theClass.entries.map(({ results }) => results) },
});
const outcomes = computed(() => snapshot.value.context.outcomes);
const grid = computed(() => {
  const deckTopics = deck.active?.cards.map(({ category }) => category) ?? [];
  return buildGrid(entries.value, deckTopics, topicKey);
});

const chosen: File[] = [];

/** The button hands over files one at a time. They go in together, so the grid is built once. */
async function open(file: File): Promise<void> {
  if (chosen.push(file) > 1) return;
  await nextTick();
  const readings = chosen
    .splice(0)
    .map(async (each) => ({ fileName: each.name, reading: await openResultsFile(each) }));
  send({ type: 'received', items: await Promise.all(readings) });
}

function readCodes(texts: string[]): void {
  for (const text of texts) send({ type: 'code.read', text });
}

function takeHardwareScan(): void {
  const scan = inbox.take();
  if (scan) readCodes([scan.text]);
}

watch(isScanning, (isOn) => send({ type: isOn ? 'scan' : 'done' }), { immediate: true });
watch(() => inbox.waiting, takeHardwareScan, { immediate: true });
</script>

<template>
  <ScanScreen
    v-if="snapshot.matches('collecting')"
    :outcomes
    :learners="grid.learners.length"
    @read="readCodes([$event])"
    @done="isScanning = false"
  >
    <div class="row">
      <PhotoInput @read="readCodes" />
      <FileButton multiple :label="t('openFiles')" :icon="FolderOpen" @choose="open" />
    </div>
    <OutcomeList :outcomes />
  </ScanScreen>
  <ReportScreen v-else :grid @scan="isScanning = true" @removed="send({ type: 'dismiss' })">
    <FileButton multiple :label="t('openFiles')" :icon="FolderOpen" @choose="open" />
    <OutcomeList :outcomes />
  </ReportScreen>
</template>
