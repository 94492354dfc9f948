<script setup lang="ts">
import { headingOf, topicName } from '@/common/cards/describeCard';
import MathText from '@/common/cards/math/MathText.vue';
import IconButton from '@/common/ui/parts/IconButton.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import type { Card } from '@/domain/cards/card';
import { ArrowDown, ArrowUp, Copy, Pencil, Trash2 } from '@lucide/vue';
import { shortNameOf } from '../cardName';
import LintNotes from '../LintNotes.vue';
import { t } from '../locales';
import type { CardAction } from './useCardActions';

defineProps<{ card: Card; notes?: string[]; hasDraft: boolean; isEditable: boolean }>();
const emit = defineEmits<{ act: [action: CardAction] }>();
/** Absent unless cards are being ticked. */
const isTicked = defineModel<boolean | undefined>('isTicked', { default: undefined });

const ICONS = { edit: Pencil, up: ArrowUp, down: ArrowDown, duplicate: Copy, remove: Trash2 };
</script>

<template>
  <div class="card stack tight">
    <div class="stack tight">
      <h3 class="cluster small">
        {{ headingOf(card) }}
        <code translate="no">{{ card.qrId }}</code>
      </h3>
      <p v-if="card.category" class="hint">{{ topicName(card.category) }}</p>
      <p class="small"><MathText :text="card.problemText" /></p>
      <p class="success">
        <span class="caps">{{ `${t('deck.answer')} ` }}</span>
        <MathText :text="card.key" />
      </p>
      <LintNotes :notes="[...(notes ?? []), ...(hasDraft ? [t('deck.draft')] : [])]" />
    </div>
    <ToggleField
      v-if="isTicked !== undefined"
      v-model="isTicked"
      :label="t('topics.tick', { id: shortNameOf(card) })"
    />
    <div v-else-if="isEditable" class="buttons cluster">
      <IconButton
        v-for="(icon, action) in ICONS"
        :key="action"
        :data-action="action"
        :icon
        :label="t(`deck.actions.${action}`, { id: shortNameOf(card) })"
        @click="emit('act', action)"
      />
    </div>
  </div>
</template>

<style scoped>
/* On a laptop a card's buttons stand beside it. */
@container (min-width: 48rem) {
  .card {
    grid-template-columns: 1fr auto;
    align-items: start;
    column-gap: var(--gap-l);
  }
}

h3 {
  row-gap: 4px;
}

code {
  padding: 0 8px;
  border: 1px solid var(--border);
  border-radius: 8px;
  font: 700 0.9375rem / 1.8 var(--font-text);
}

.buttons {
  color: var(--brand);
}

.buttons > [data-action='edit'] {
  margin-right: auto;
  padding-inline: 22px;
  background: var(--brand);
  color: var(--on-brand);
}
</style>
