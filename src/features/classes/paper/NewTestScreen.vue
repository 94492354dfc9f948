<script setup lang="ts">
import { useDeckStore } from '@/common/cards/deckStore';
import { letterOf } from '@/common/cards/describeCard';
import FreshDeckButton from '@/common/cards/picker/FreshDeckButton.vue';
import { loadAnyDeck, useAllDecks } from '@/common/cards/library/allDecks';
import TestPrinter from '@/common/cards/paperTest/TestPrinter.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import type { PaperTest } from '@/domain/classes/paper/paperTest';
import type { Section } from '@/domain/classes/section';
import { FileText, Keyboard } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, ref, watchEffect } from 'vue';
import { t } from './locales';

const { section } = defineProps<{ section: Section }>();
const emit = defineEmits<{ mark: [test: PaperTest]; back: [] }>();

const allDecks = useAllDecks();
const names = computed(() => {
  const filled = allDecks.value?.filter(({ cards }) => cards.length > 0) ?? [];
  return new Map(filled.map(({ id, name }) => [id, name]));
});
const deckId = ref(useDeckStore().wantedId);
const deck = computedAsync(() => loadAnyDeck(deckId.value));

function mark(test: PaperTest, keep: () => void): void {
  keep();
  emit('mark', test);
}

watchEffect(() => {
  const [first] = names.value.keys();
  if (first && !names.value.has(deckId.value)) deckId.value = first;
});

useScreen(() => ({
  state: 'paperNew',
  icon: FileText,
  title: t('new.title'),
  badges: [section.name],
  back: () => emit('back'),
}));
</script>

<template>
  <div class="stack">
    <div v-if="allDecks" class="panel stack">
      <SelectField
        v-if="names.size > 0"
        v-model="deckId"
        :label="t('new.deck')"
        :options="[...names.keys()]"
        :label-of="(id) => names.get(id) ?? ''"
      />
      <p v-else>{{ t('new.noDeck') }}</p>
      <FreshDeckButton look="flush" />
    </div>
    <TestPrinter v-if="deck && names.has(deck.id)" :key="deck.id" v-slot="{ tests, keep }" :deck>
      <UiButton v-for="(test, at) in tests" :key="at" :icon="Keyboard" @click="mark(test, keep)">
        {{ tests.length > 1 ? t('list.markVersion', { letter: letterOf(at) }) : t('list.mark') }}
      </UiButton>
    </TestPrinter>
  </div>
</template>
