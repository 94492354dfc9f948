<script setup lang="ts">
import { useWidthInRem } from '@/common/ui/useWidthInRem';
import type { Card } from '@/domain/cards/card';
import { useTemplateRef } from 'vue';
import CardFigure from './CardFigure.vue';
import CardPicture from './CardPicture.vue';
import MathText from './math/MathText.vue';

defineProps<{ card: Card }>();

const width = useWidthInRem(useTemplateRef('box'));
</script>

<template>
  <div ref="box" class="stack" tabindex="-1" data-switch-stop>
    <p><MathText :text="card.problemText" /></p>
    <CardFigure v-if="card.figure" :figure="card.figure" :room="width" />
    <CardPicture v-if="card.imageRes" :path="card.imageRes" :alt="card.imageAlt" />
  </div>
</template>
