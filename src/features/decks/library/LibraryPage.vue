<script setup lang="ts">
import { useMachineRoute, type Place } from '@/common/navigation/useMachineRoute';
import { keepOffline } from '@/common/storage/offline';
import { ref } from 'vue';
import DeckIntake from '../intake/DeckIntake.vue';
import { useIntake } from '../intake/useIntake';
import AddDeck from './AddDeck.vue';
import LibraryScreen from './LibraryScreen.vue';

const LIST = '/decks';
const PREVIEW = '/decks/import/preview';
const COLUMNS = '/decks/import/columns';

const intake = useIntake();
/** Kept here, so that it is still there after a look at the preview. */
const pasted = ref('');

// Pupils never come here, so only a teacher's device gets the readers of the heavy formats.
void keepOffline('readers');

function place(): Place | undefined {
  const snapshot = intake.snapshot.value;
  if (snapshot.matches('idle')) return { path: LIST };
  if (snapshot.matches('choosingColumns')) return { path: COLUMNS };
  return snapshot.hasTag('preview') ? { path: PREVIEW } : undefined;
}

// A file does not outlast a reload, so the machine then stays idle and the address becomes the list's.
useMachineRoute({
  place,
  follow({ path }) {
    if (path === COLUMNS) intake.send({ type: 'chooseColumns' });
    else intake.send({ type: path === PREVIEW ? 'back' : 'cancel' });
  },
  depthOf: (path) => [LIST, PREVIEW, COLUMNS].indexOf(path),
});
</script>

<template>
  <DeckIntake :intake offers-editing>
    <LibraryScreen><AddDeck v-model:pasted="pasted" :intake /></LibraryScreen>
  </DeckIntake>
</template>
