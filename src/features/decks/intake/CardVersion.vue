<script setup lang="ts">
import MathText from '@/common/cards/math/MathText.vue';
import { providePictures } from '@/common/cards/usePictures';
import { t as common } from '@/common/i18n/locales';
import { answerLabel, type Card } from '@/domain/cards/card';
import type { DeckPackage } from '@/domain/decks/deckPackage';
import { computed } from 'vue';
import { t } from '../locales';
import CardOutline from './CardOutline.vue';

const { card, other, pictures } = defineProps<{
  label: string;
  card: Card;
  /** The version that it stands beside. Of the details, only those that differ are shown. */
  other?: Card;
  pictures: DeckPackage['pictures'];
}>();

/** What a card's outline leaves out, by its name. */
function detailsOf(version: Card): [name: string, text: string | undefined][] {
  const mistakes = version.answers.flatMap((it) =>
    it.mistake ? `${answerLabel(it)}: ${it.mistake}` : [],
  );
  const descriptions = [version, ...version.answers].flatMap(({ imageAlt }) => imageAlt ?? []);
  return [
    [t('details.alsoAccepted'), version.acceptableAnswers.join('; ')],
    [t('details.answerForm'), version.answerForm && t(`answerForms.${version.answerForm}`)],
    [t('details.figure'), version.figure && t('details.drawn')],
    [t('details.hints'), version.hints?.join('\n')],
    [t('details.skill'), version.skill],
    [t('details.solution'), version.solution],
    [t('details.mistakes'), mistakes.join('\n')],
    [t('details.descriptions'), descriptions.join('; ')],
    [t('details.title'), version.title],
    [t('details.number'), version.number?.toString()],
    [t('details.order'), version.keepOrder ? t('details.orderKept') : t('details.shuffled')],
    [t('details.topic'), version.category],
    [t('details.grade'), version.grade?.toString()],
    [t('details.difficulty'), common(`cards.difficulty.${version.difficulty}`)],
    [
      t('details.typos'),
      version.allowTypos === false ? t('details.typosCount') : t('details.typosForgiven'),
    ],
  ];
}

const details = computed(() => {
  const others = new Map(detailsOf(other ?? card));
  return detailsOf(card).filter(([name, text]) => text !== others.get(name));
});

providePictures(() => pictures);
</script>

<template>
  <div class="version">
    <p class="caps">{{ label }}</p>
    <CardOutline :card />
    <p v-for="[name, text] in details" :key="name" class="detail">
      <strong>{{ name }}:</strong> <MathText :text="text || t('details.none')" />
    </p>
  </div>
</template>

<style scoped>
.version {
  padding: var(--gap-s) 12px 12px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-s);
}

.detail {
  margin-top: 6px;
  font-size: 0.9375rem;
}
</style>
