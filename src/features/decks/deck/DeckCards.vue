<script setup lang="ts">
import type { StoredDeck } from '@/common/cards/library/storedDeck';
import { searchCards } from '@/common/cards/searchCards';
import { focusHeading } from '@/common/ui/focus';
import EmptyState from '@/common/ui/parts/EmptyState.vue';
import PagedList from '@/common/ui/parts/PagedList.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import TextField from '@/common/ui/parts/TextField.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import type { Card } from '@/domain/cards/card';
import { MOST_CARDS } from '@/domain/decks/readDeck';
import { Layers, Plus, Tags } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { useDraftStore } from '../card/draftStore';
import { LIMITS } from '../findings';
import { counted, t } from '../locales';
import type { DeckEditing } from '../useDeckEditing';
import CardRow from './CardRow.vue';
import TopicForm from './TopicForm.vue';
import { useCardActions, type CardAction } from './useCardActions';
import { useLint } from './useLint';

const { deck, editing } = defineProps<{ deck: StoredDeck; editing: DeckEditing }>();

const PAGE_SIZE = 20;
/** A shorter list is quicker to look through than to search. */
const FEWEST_TO_SEARCH = 6;

const router = useRouter();
const drafts = useDraftStore();
const actions = useCardActions(() => deck, editing);
const notes = useLint(() => deck.cards);
const list = useTemplateRef('list');
const search = ref('');
const isFlaggedOnly = ref(false);
const topicButton = useTemplateRef('topicButton');
/** Present while the topic of several cards is being set. */
const tickedIds = ref<Set<string>>();

const shown = computed(() => {
  const found = searchCards(deck.cards, search.value);
  const isNarrowed = isFlaggedOnly.value && notes.value.size > 0;
  return isNarrowed ? found.filter(({ qrId }) => notes.value.has(qrId)) : found;
});

function tick({ qrId }: Card, isTicked: boolean | undefined): void {
  if (isTicked) tickedIds.value?.add(qrId);
  else tickedIds.value?.delete(qrId);
}

async function closeTopics(): Promise<void> {
  tickedIds.value = undefined;
  await nextTick();
  topicButton.value?.$el.focus();
}

async function act(action: CardAction, card: Card): Promise<void> {
  const indexBefore = shown.value.indexOf(card);
  await actions[action](card);
  if (action === 'edit') return;

  // The button has moved or gone, so the focus follows the card, or goes to its neighbour.
  const index = shown.value.findIndex(({ qrId }) => qrId === card.qrId);
  const row = await list.value?.reveal(index < 0 ? Math.max(0, indexBefore - 1) : index);
  const target = index < 0 ? row : row?.querySelector<HTMLElement>(`[data-action=${action}]`);
  if (target) target.focus();
  else focusHeading();
}
</script>

<template>
  <PanelSection :title="t('deck.cards')">
    <EmptyState
      v-if="deck.cards.length === 0"
      :icon="Layers"
      :title="t('deck.empty.title')"
      :text="t('deck.empty.text')"
    />
    <p v-if="deck.cards.length >= MOST_CARDS" class="hint">{{ t('deck.full', LIMITS) }}</p>
    <UiButton
      v-else-if="editing.isEditable"
      look="primary"
      :icon="Plus"
      @click="router.push({ name: 'deckPage', params: { deckId: deck.id, page: 'card' } })"
    >
      {{ drafts.find(deck.id) ? t('deck.continueDraft') : t('deck.add') }}
    </UiButton>
    <TextField
      v-if="deck.cards.length >= FEWEST_TO_SEARCH || search !== ''"
      v-model="search"
      :label="t('deck.search')"
      maxlength="200"
    />
    <ToggleField
      v-if="notes.size > 0"
      v-model="isFlaggedOnly"
      :label="t('deck.onlyFlagged', counted(notes.size))"
    />

    <TopicForm v-if="tickedIds" v-model="tickedIds" :listed="shown" :editing @close="closeTopics" />
    <UiButton
      v-else-if="editing.isEditable && deck.cards.length > 1"
      ref="topicButton"
      look="quiet"
      :icon="Tags"
      @click="tickedIds = new Set()"
    >
      {{ t('topics.open') }}
    </UiButton>
    <PagedList
      v-if="shown.length > 0"
      ref="list"
      v-slot="{ item: card }"
      :items="shown"
      :page-size="PAGE_SIZE"
      :key-of="({ qrId }) => qrId"
    >
      <CardRow
        :card
        :notes="notes.get(card.qrId)"
        :has-draft="drafts.find(deck.id, card.qrId) !== undefined"
        :is-editable="editing.isEditable"
        :is-ticked="tickedIds?.has(card.qrId)"
        @update:is-ticked="tick(card, $event)"
        @act="act($event, card)"
      />
    </PagedList>
    <p v-else-if="deck.cards.length > 0" class="hint" role="status">{{ t('deck.nothingFound') }}</p>
  </PanelSection>
</template>
