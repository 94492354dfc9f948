<script setup lang="ts">
import { counted } from '@/common/charts/scoreWords';
import { usePlayerStore } from '@/common/players/playerStore';
import type { AnswerRecord } from '@/common/results/answerRecord';
import { eraseAnswers } from '@/common/results/eraseAnswers';
import { useRoundStore } from '@/common/results/roundStore';
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import FieldError from '@/common/ui/parts/FieldError.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { Download, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { answerRows, saveCsv } from '../csv';
import type { DeckNames } from '../deckNames';
import { t } from '../locales';

const { chosen, deckNames, count } = defineProps<{
  /** The answers to export. */
  chosen: readonly AnswerRecord[];
  /** Undefined while they load. */
  deckNames?: DeckNames;
  /** How many are on record. */
  count: number;
}>();

const announcer = useAnnouncerStore();
const rounds = useRoundStore();
const player = usePlayerStore();
const { offer } = useUndoStore();
const isConfirming = ref(false);
const hasFailed = ref(false);

const everything = computed(() => {
  const answers = t('answers', counted(count));
  const { length } = rounds.answers;
  return length > 0 ? t('overview.record.withWords', { answers, ...counted(length) }) : answers;
});

function exportCsv(): void {
  if (deckNames) saveCsv(answerRows(chosen, deckNames));
}

/** Erases the answers and the players' names, and offers them back. */
async function erase(): Promise<void> {
  const text = t('overview.record.erased', { everything: everything.value });
  const isErased = await eraseAnswers((putAnswersBack) => {
    const putNamesBack = player.forgetEveryone();
    async function undo(): Promise<void> {
      if (await putAnswersBack()) putNamesBack();
      else offer({ text: t('overview.record.notPutBack'), undo });
    }
    offer({ text, undo });
  });
  hasFailed.value = !isErased;
  if (hasFailed.value) announcer.announce(t('overview.record.notErased'));
}
</script>

<template>
  <PanelSection :title="t('overview.record.title')">
    <p class="hint">{{ t('overview.record.hint', { answers: t('answers', counted(count)) }) }}</p>
    <div class="row">
      <UiButton :icon="Download" :disabled="chosen.length === 0 || !deckNames" @click="exportCsv">
        {{ t('exportCsv') }}
      </UiButton>
      <UiButton look="quiet" :icon="Trash2" @click="isConfirming = true">
        {{ t('overview.record.erase') }}
      </UiButton>
    </div>
    <FieldError v-if="hasFailed">{{ t('overview.record.notErased') }}</FieldError>
    <ConfirmDialog
      v-if="isConfirming"
      :title="t('overview.record.eraseTitle')"
      :description="t('overview.record.eraseWarning', { everything })"
      :confirm-label="t('overview.record.erase')"
      @confirm="erase"
      @close="isConfirming = false"
    />
  </PanelSection>
</template>
