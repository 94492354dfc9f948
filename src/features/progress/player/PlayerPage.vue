<script setup lang="ts">
import { useSubScreen } from '@/common/navigation/useSubScreen';
import { usePlayerStore } from '@/common/players/playerStore';
import { useAnswers } from '@/common/results/useAnswers';
import MyResults from './MyResults.vue';
import WhoIsPlaying from './WhoIsPlaying.vue';

const player = usePlayerStore();
const answers = useAnswers();
const showsResults = useSubScreen('results');
</script>

<template>
  <MyResults
    v-if="showsResults && player.name"
    :name="player.name"
    :answers
    @back="showsResults = false"
  />
  <WhoIsPlaying v-else :answers @show-results="showsResults = true" />
</template>
