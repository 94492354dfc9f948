<!-- Both states of an open card, so that its feedback can be built while the player thinks. -->
<script setup lang="ts">
import PreRender from '@/common/ui/screen/PreRender.vue';
import { usePlay } from '../usePlay';
import AnsweringState from './AnsweringState.vue';
import FeedbackState from './FeedbackState.vue';

const { snapshot } = usePlay();
</script>

<template>
  <div>
    <div v-if="snapshot.matches('answering')" class="stack"><AnsweringState /></div>
    <PreRender
      :is-shown="snapshot.matches('feedback')"
      :is-expected="snapshot.matches({ answering: 'choosing' })"
    >
      <FeedbackState />
    </PreRender>
  </div>
</template>
