<script setup lang="ts">
import type { Card } from '@/domain/cards/card';
import CardFigure from './CardFigure.vue';
import CardPicture from './CardPicture.vue';
import MathText from './math/MathText.vue';

defineProps<{ card: Card }>();
</script>

<template>
  <div class="stack" tabindex="-1" data-switch-stop>
    <p><MathText :text="card.problemText" /></p>
    <CardFigure v-if="card.figure" :figure="card.figure" />
    <CardPicture v-if="card.imageRes" :path="card.imageRes" :alt="card.imageAlt" />
  </div>
</template>
