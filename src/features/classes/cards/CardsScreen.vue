<script setup lang="ts">
import { useGoBack } from '@/common/navigation/useGoBack';
import { PAPER_SIZES, PAPERS, usualPaper } from '@/common/ui/paper';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import PanelSection from '@/common/ui/parts/PanelSection.vue';
import PrintOnly from '@/common/ui/parts/PrintOnly.vue';
import SelectField from '@/common/ui/parts/SelectField.vue';
import StepList from '@/common/ui/parts/StepList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import { CARD_CM } from '@/domain/classes/answerCard';
import { MOST_PUPILS } from '@/domain/classes/section';
import { Printer } from '@lucide/vue';
import { computed, ref } from 'vue';
import AnswerCard from './AnswerCard.vue';
import { t } from './locales';

const KINDS = ['set', 'one'] as const;
const STEPS = ['cut', 'give', 'hold', 'lower'] as const;
const NUMBERS = Array.from({ length: MOST_PUPILS }, (_, index) => index + 1);

const kind = ref<(typeof KINDS)[number]>('set');
const count = ref(MOST_PUPILS);
const lost = ref(1);
const paper = ref(usualPaper(navigator.language));

const cards = computed(() => (kind.value === 'set' ? NUMBERS.slice(0, count.value) : [lost.value]));
const shown = computed(() => cards.value[0] ?? 1);
const sheets = computed(() => Math.ceil(cards.value.length / 2));
/** Centres two cards, with a millimetre to spare so that rounding never parts them. */
const margin = computed(() => `${(PAPER_SIZES[paper.value].height - 20 * CARD_CM - 1) / 2}mm 0`);

async function print(): Promise<void> {
  await document.fonts.ready;
  window.print();
}

const back = useGoBack({ to: '/classes', within: '/classes' });
useScreen(() => ({ state: 'answerCards', icon: Printer, title: t('title'), back }));
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <AnswerCard
        class="preview"
        role="img"
        :aria-label="t('preview', { card: shown })"
        :card="shown"
      />
      <p>{{ t('lead') }}</p>
      <ChoiceGroup
        v-model="kind"
        :legend="t('what')"
        :options="KINDS"
        :label-of="(option) => t(`kinds.${option}`)"
      />
      <SelectField
        v-if="kind === 'set'"
        v-model="count"
        :label="t('count')"
        :options="NUMBERS"
        :label-of="String"
      />
      <SelectField
        v-else
        v-model="lost"
        :label="t('number')"
        :options="NUMBERS"
        :label-of="String"
      />
      <ChoiceGroup
        v-model="paper"
        :legend="t('paper')"
        :options="PAPERS"
        :label-of="(option) => t(`papers.${option}`)"
      />
    </div>

    <UiButton look="primary" :icon="Printer" aria-describedby="cards-amount" @click="print">
      {{ t('print') }}
    </UiButton>
    <p id="cards-amount" class="hint amount">
      {{ t('sheets', { count: sheets }) }} {{ t('scale') }}
    </p>

    <PanelSection :title="t('using')">
      <StepList :steps="STEPS.map((step) => t(`steps.${step}`))" />
    </PanelSection>
    <PanelSection :title="t('blind')">
      <p>{{ t('dots') }}</p>
    </PanelSection>

    <PrintOnly :size="paper" :margin>
      <AnswerCard
        v-for="card in cards"
        :key="card"
        class="printed"
        :card
        :width="`${CARD_CM}cm`"
        :height="`${CARD_CM}cm`"
      />
    </PrintOnly>
  </div>
</template>

<style scoped>
.preview {
  width: min(100%, 11rem);
  margin-inline: auto;
}

.amount {
  text-align: center;
}

.printed {
  margin-inline: auto;
  break-inside: avoid;
}
</style>
