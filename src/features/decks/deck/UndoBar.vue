<script setup lang="ts">
import { t as common } from '@/common/i18n/locales';
import { useUndoKeys } from '@/common/ui/keyboard/useUndoKeys';
import IconButton from '@/common/ui/parts/IconButton.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useAnnouncerStore } from '@/common/ui/speech/announcerStore';
import { Redo2, Undo2 } from '@lucide/vue';
import { t } from '../locales';
import type { DeckEditing } from '../useDeckEditing';

const { editing } = defineProps<{ editing: DeckEditing }>();

const announcer = useAnnouncerStore();
const { undoLabel, redoLabel } = editing;

async function undo(): Promise<void> {
  const label = undoLabel.value;
  if (label && (await editing.undo())) announcer.announce(t('deck.undid', { step: label }));
}

async function redo(): Promise<void> {
  const label = redoLabel.value;
  if (label && (await editing.redo())) announcer.announce(t('deck.redid', { step: label }));
}

useUndoKeys((direction) => (direction === 'undo' ? undo() : redo()));
</script>

<template>
  <!-- Not `disabled`, which would drop the focus when the last step is taken. -->
  <div
    v-if="undoLabel || redoLabel"
    class="bar cluster small"
    data-repeats
    role="group"
    :aria-label="t('deck.history')"
  >
    <UiButton class="undo" :icon="Undo2" :aria-disabled="!undoLabel" @click="undo">
      {{ undoLabel ? t('deck.undo', { step: undoLabel }) : common('ui.undo') }}
    </UiButton>
    <IconButton :icon="Redo2" :label="t('deck.redo')" :aria-disabled="!redoLabel" @click="redo" />
  </div>
</template>

<style scoped>
.bar {
  align-items: stretch;
  padding: var(--gap-s);
  border: 1px solid var(--border);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
}

.undo {
  flex: 1 1 8rem;
}

.bar > [aria-disabled='true'] {
  border-style: dashed;
}

/* Within reach from anywhere in a long list, where there is room to spare for it. */
@media (min-height: 560px) {
  @container (min-width: 20rem) {
    .bar {
      position: sticky;
      bottom: max(12px, env(safe-area-inset-bottom));
    }
  }
}
</style>

<style>
/* Keeps the focused control from hiding under the bar. */
html:has(.bar > .undo) {
  scroll-padding-bottom: 6rem;
}
</style>
