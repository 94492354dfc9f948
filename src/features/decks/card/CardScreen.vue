<script setup lang="ts">
import { titleOf } from '@/common/cards/describeCard';
import type { StoredDeck } from '@/common/cards/library/storedDeck';
import { focusFirstError } from '@/common/ui/focus';
import ConfirmDialog from '@/common/ui/parts/ConfirmDialog.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import type { Card } from '@/domain/cards/card';
import { lintCard } from '@/domain/decks/lint';
import { MOST_CARDS } from '@/domain/decks/readDeck';
import { Check, Pencil, Plus } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { nameOf } from '../cardName';
import { describeLint } from '../findings';
import LintNotes from '../LintNotes.vue';
import { t } from '../locales';
import { oneAtATime } from '../oneAtATime';
import type { DeckEditing } from '../useDeckEditing';
import CardFields from './CardFields.vue';
import CardPreview from './CardPreview.vue';
import ConflictDialog from './ConflictDialog.vue';
import DetailFields from './DetailFields.vue';
import { draftErrors, toCard } from './draft';
import { providePictureShelf } from './pictureShelf';
import { useCardDraft } from './useCardDraft';

const { deck, cardId, editing } = defineProps<{
  deck: StoredDeck;
  /** Absent for a new card. */
  cardId?: string;
  editing: DeckEditing;
}>();
const emit = defineEmits<{ back: [] }>();

const announcer = useAnnouncerStore();
const form = useTemplateRef('form');
const { draft, saved, isChanged, conflict, save, reset, discard } = useCardDraft(
  () => deck,
  cardId,
  editing,
);
const showsErrors = ref(false);
const isDiscarding = ref(false);
const isAsking = ref(false);
const lastAdded = ref<Card>();

const preview = computed(() => toCard(draft.value));
const errors = computed(() =>
  showsErrors.value ? draftErrors(draft.value, cardId ? [] : deck.cards) : {},
);
// The form's own errors say these, once the teacher has tried to save.
const notes = computed(() =>
  lintCard(preview.value)
    .filter(({ code }) => code !== 'noKey' && code !== 'emptyProblem')
    .map((problem) => describeLint(problem)),
);

const submit = oneAtATime(async (then: 'leave' | 'addAnother') => {
  showsErrors.value = true;
  const error = Object.values(errors.value).find(Boolean);
  if (error) {
    await focusFirstError(form.value);
    return announcer.announceFieldError(error, { isNews: true });
  }

  showsErrors.value = false;
  isAsking.value = conflict.value !== undefined;
  if (isAsking.value || !(await save())) return;
  if (then === 'leave') return emit('back');
  lastAdded.value = preview.value;
  reset();
});

async function saveAnyway(options: { asCopy: boolean }): Promise<void> {
  isAsking.value = false;
  if (await save(options)) emit('back');
}

function discardAndLeave(): void {
  discard();
  emit('back');
}

providePictureShelf({ pictures: () => deck.pictures, add: editing.addPicture });

useScreen(() => ({
  state: 'editingCard',
  look: 'wide',
  key: lastAdded.value?.qrId,
  icon: Pencil,
  title: cardId
    ? titleOf({ ...(saved.value ?? preview.value), title: undefined })
    : t('card.newTitle'),
  badges: [deck.name],
  back: () => emit('back'),
}));
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="submit('leave')">
    <div class="panel stack">
      <UiNotice
        v-if="lastAdded"
        :key="lastAdded.qrId"
        :text="t('card.saved', { card: nameOf(lastAdded) })"
      />
      <UiNotice v-if="conflict" :key="conflict" :text="t(`card.conflict.causes.${conflict}`)" />
      <CardFields :key="lastAdded?.qrId" v-model="draft" :errors />
    </div>
    <DetailFields v-model="draft" :errors :is-new="!cardId" />
    <div class="beside stack tight">
      <CardPreview :card="preview" />
      <div aria-live="polite"><LintNotes :notes /></div>
    </div>

    <UiNotice v-if="editing.problem.value" :text="t(`problems.${editing.problem.value}`)" />
    <UiButton type="submit" look="primary" :icon="Check">{{ t('card.save') }}</UiButton>
    <UiButton
      v-if="!cardId && deck.cards.length + 1 < MOST_CARDS"
      :icon="Plus"
      @click="submit('addAnother')"
    >
      {{ t('card.saveAndAdd') }}
    </UiButton>
    <UiButton v-if="isChanged" look="quiet" @click="isDiscarding = true">
      {{ t('card.discard') }}
    </UiButton>
    <ConfirmDialog
      v-if="isDiscarding"
      :title="t('card.discardTitle')"
      :description="t('card.discardWarning')"
      :confirm-label="t('card.discard')"
      @confirm="discardAndLeave"
      @close="isDiscarding = false"
    />
    <ConflictDialog
      v-if="isAsking && conflict"
      :conflict
      :saved
      :written="preview"
      :pictures="deck.pictures"
      @save="saveAnyway"
      @close="isAsking = false"
    />
  </form>
</template>

<style scoped>
/* On a laptop the preview stays in sight, beside the form. */
@container (min-width: 48rem) {
  form {
    grid-template-columns: 3fr 2fr;
    column-gap: var(--gap-l);
  }

  form > * {
    grid-column: 1;
  }

  .beside {
    position: sticky;
    top: var(--gap-m);
    grid-area: 1 / 2 / span 2;
    align-self: start;
  }
}
</style>
