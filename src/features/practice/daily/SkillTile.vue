<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { titleOf } from '@/common/cards/describeCard';
import { inEnglish } from '@/common/i18n/inEnglish';
import { MixedText } from '@/common/ui/speech/MixedText';
import type { Standing } from '@/domain/practice/standing';
import { ChevronRight, CircleDashed, Sprout, Star } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../locales';

const ICONS = { new: CircleDashed, learning: Sprout, mastered: Star };

const { item } = defineProps<{ item: Standing }>();
defineSlots<{
  /** A further line. */
  default?(): unknown;
}>();

const deck = useDeckStore();

const name = computed(() =>
  item.card ? titleOf(item.card, deck.active?.cards) : inEnglish(item.skill?.name),
);
const details = computed(() => {
  const stage = t(`map.stage.${item.stage}`);
  if (item.stage === 'new') return stage;
  return `${stage} · ${t('map.dueIn', { count: Math.max(0, item.dueIn) })}`;
});
</script>

<template>
  <button type="button" :class="item.stage">
    <span class="emblem"><component :is="ICONS[item.stage]" aria-hidden="true" /></span>
    <span class="words">
      <strong><MixedText :text="`${name} `" /></strong>
      <slot />
      <span class="hint">{{ `${details} ` }}</span>
      <span v-if="item.skill && item.stage === 'learning'" class="steps">
        <i
          v-for="step in item.steps"
          :key="step.id"
          :class="{ cleared: item.cleared.includes(step) }"
        />
        <span class="visually-hidden">
          {{ t('map.steps', { cleared: item.cleared.length, total: item.steps.length }) }}
        </span>
      </span>
    </span>
    <ChevronRight aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 12px;
  width: 100%;
  padding: 10px 8px 10px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius-s);
  background: none;
  color: var(--brand);
  line-height: 1.3;
  text-align: start;
  cursor: pointer;
}

.words {
  display: grid;
  flex: 1;
}

.hint {
  font-size: 0.875rem;
}

.steps {
  position: relative;
  display: flex;
  gap: 4px;
  margin-top: 6px;
}

.steps > i {
  flex: 0 1 28px;
  height: 8px;
  border: 1px solid currentColor;
  border-radius: 4px;
}

/* A border, because forced colours take backgrounds away. */
.steps > .cleared {
  border-width: 4px;
}

.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 50%;
  color: var(--muted);
}

.learning > .emblem {
  background: var(--right-tint);
  color: var(--right);
}

.mastered > .emblem {
  background: var(--brand);
  color: var(--on-brand);
}

.mastered > .emblem > svg {
  fill: currentColor;
}

/* At the largest text on a small phone, the words need the whole width. */
@container (max-width: 14rem) {
  .emblem,
  button > svg {
    display: none;
  }
}

@media (hover: hover) {
  button:hover strong {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
}
</style>
