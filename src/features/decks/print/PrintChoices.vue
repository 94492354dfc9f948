<script setup lang="ts">
import { PAPERS } from '@/common/ui/paper';
import ChoiceGroup from '@/common/ui/parts/ChoiceGroup.vue';
import ToggleField from '@/common/ui/parts/ToggleField.vue';
import UiNotice from '@/common/ui/parts/UiNotice.vue';
import type { Card } from '@/domain/cards/card';
import { computed } from 'vue';
import { isLocalAddress } from '../isLocalAddress';
import { counted, t } from '../locales';
import { CODE_KINDS, fitsOnCard, PRODUCTS, type PrintOptions } from './layout';

const { cards } = defineProps<{ cards: Card[] }>();
const options = defineModel<PrintOptions>({ required: true });

const productHint = computed(() => {
  const { product, paper } = options.value;
  return t(product === 'stickers' ? `print.stickersHint.${paper}` : `print.productHint.${product}`);
});
const problemHint = computed(() => {
  const misfits = options.value.showsProblem ? cards.filter((card) => !fitsOnCard(card)) : [];
  return misfits.length > 0 ? t('print.tooLong', counted(misfits.length)) : t('print.problemHint');
});
</script>

<template>
  <ChoiceGroup
    v-model="options.product"
    :legend="t('print.product')"
    :hint="productHint"
    :options="PRODUCTS"
    :label-of="(product) => t(`print.products.${product}`)"
  />
  <ChoiceGroup
    v-if="options.product !== 'test'"
    v-model="options.paper"
    :legend="t('print.paper')"
    :options="PAPERS"
    :label-of="(paper) => t(`print.papers.${paper}`)"
  />
  <template v-if="options.product === 'cards' || options.product === 'stickers'">
    <ChoiceGroup
      v-model="options.code"
      :legend="t('print.code')"
      :hint="t(`print.codeHints.${options.code}`)"
      :options="CODE_KINDS"
      :label-of="(code) => t(`print.codes.${code}`)"
    />
    <UiNotice v-if="options.code === 'link' && isLocalAddress()" :text="t('print.localLink')" />
  </template>
  <template v-if="options.product === 'cards'">
    <ToggleField v-model="options.showsProblem" :label="t('print.problem')" :hint="problemHint" />
    <ToggleField
      v-model="options.hasCornerMark"
      :label="t('print.cornerMark')"
      :hint="t('print.cornerHint')"
    />
  </template>
</template>
