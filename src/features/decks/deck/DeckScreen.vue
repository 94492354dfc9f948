<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import type { StoredDeck } from '@/common/cards/library/storedDeck';
import TextField from '@/common/ui/parts/TextField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { LONGEST_DECK_NAME } from '@/domain/decks/edits';
import { tidyName } from '@/domain/names';
import { Copy, FileText, Presentation } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import DeckActions from '../DeckActions.vue';
import { useNewDeck } from '../keepDeck';
import { counted, t } from '../locales';
import type { DeckEditing } from '../useDeckEditing';
import DeckCards from './DeckCards.vue';
import DeleteDeck from './DeleteDeck.vue';
import UndoBar from './UndoBar.vue';

const { deck, editing } = defineProps<{ deck: StoredDeck; editing: DeckEditing }>();
const emit = defineEmits<{ back: [] }>();

const router = useRouter();
const inPlay = useDeckStore();
const newDeck = useNewDeck();
const typedName = ref(deck.name);
const problem = computed(() =>
  editing.problem.value ? t(`problems.${editing.problem.value}`) : newDeck.problem.value,
);

async function rename(): Promise<void> {
  const name = tidyName(typedName.value);
  if (name === '') typedName.value = deck.name;
  else await editing.change({ edit: { type: 'rename', name }, label: t('deck.steps.rename') });
}

function startLesson(): void {
  void router.push({ path: '/classes', query: { deck: deck.id } });
}

function printTest(): void {
  const params = { deckId: deck.id, page: 'print' };
  void router.push({ name: 'deckPage', params, query: { test: null } });
}

watch(
  () => deck.name,
  (name) => (typedName.value = name),
);

useScreen(() => ({
  state: 'deck',
  look: 'wide',
  key: deck.id,
  title: deck.name,
  badges: [
    t('cards', counted(deck.cards.length)),
    ...(inPlay.active?.id === deck.id ? [t('inPlay')] : []),
  ],
  back: () => emit('back'),
}));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <TextField
        v-if="editing.isEditable"
        v-model="typedName"
        :label="t('deck.name')"
        :maxlength="LONGEST_DECK_NAME"
        @change="rename"
      />
      <DeckActions v-if="deck.cards.length > 0" :deck>
        <UiButton :icon="Presentation" @click="startLesson">{{ t('actions.lesson') }}</UiButton>
        <UiButton :icon="FileText" @click="printTest">{{ t('actions.test') }}</UiButton>
      </DeckActions>
      <template v-if="!editing.isEditable">
        <p class="hint">{{ t('deck.readOnly') }}</p>
        <UiButton
          :icon="Copy"
          @click="newDeck.create(t('deck.copyName', { name: deck.name }), deck)"
        >
          {{ t('deck.copy') }}
        </UiButton>
      </template>
    </div>

    <UiNotice v-if="problem" :text="problem" />
    <DeckCards :deck :editing />
    <UndoBar :editing />
    <DeleteDeck v-if="editing.isEditable" :deck @deleted="emit('back')" />
  </div>
</template>
