<script setup lang="ts">
import CardChoices from '@/common/cards/CardChoices.vue';
import CardProblem from '@/common/cards/CardProblem.vue';
import { prepareDeckMath } from '@/common/cards/deckStore';
import MathText from '@/common/cards/math/MathText.vue';
import { spokenChoices, spokenProblem } from '@/common/cards/spokenCard';
import ReadAloud from '@/common/ui/speech/ReadAloud.vue';
import { sentences } from '@/common/ui/speech/sentences';
import type { Card } from '@/domain/cards/card';
import { plainWords } from '@/domain/math/speech/respelling';
import { ref, useId, watchEffect } from 'vue';
import { t } from '../locales';

const { card } = defineProps<{ card: Card }>();

const id = useId();
const spoken = ref('');

watchEffect(async () => {
  await prepareDeckMath([card]);
  spoken.value = sentences(spokenProblem(card), spokenChoices(card.answers));
});
</script>

<template>
  <section class="preview stack" :aria-labelledby="id">
    <h2 :id class="caps">{{ t('card.preview') }}</h2>
    <p v-if="card.problemText === ''" class="hint">{{ t('card.emptyPreview') }}</p>
    <template v-else>
      <CardProblem class="panel" :card />
      <!-- The words below say the same, and these buttons would do nothing. -->
      <CardChoices v-if="card.answers.length > 0" :choices="card.answers" inert />
      <p v-if="card.solution" class="panel small"><MathText :text="card.solution" /></p>
      <div class="stack tight">
        <h3 class="caps">{{ t('card.heard') }}</h3>
        <p class="heard small">{{ plainWords(spoken) }}</p>
        <ReadAloud :text="spoken" />
      </div>
    </template>
  </section>
</template>

<style scoped>
.preview {
  padding: clamp(8px, 3vw, var(--gap-m));
  border: 2px dashed var(--border);
  border-radius: var(--radius-l);
}
</style>
