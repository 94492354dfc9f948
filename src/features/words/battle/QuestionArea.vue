<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import { useVoiceStore } from '@/common/ui/speech/voiceStore';
import { isTimed } from '@/domain/words/battle';
import { currentQuestion, openWords } from '@/domain/words/run';
import type { BattleSnapshot } from '@machines/words/battleMachine';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../locales';
import FourChoices from './FourChoices.vue';
import MatchBoard from './MatchBoard.vue';
import MissCard from './MissCard.vue';
import QuestionPrompt from './QuestionPrompt.vue';
import { englishToHear } from './spoken';

const { battle } = defineProps<{ battle: BattleSnapshot }>();

const voice = useVoiceStore();
const area = useTemplateRef('area');

const run = computed(() => battle.context.run);
const verdict = computed(() => battle.context.verdict);
const question = computed(() => currentQuestion(run.value));
const miss = computed(() => (battle.matches({ falling: 'landed' }) ? verdict.value : undefined));
const isComing = computed(
  () => (battle.matches('loading') || battle.matches('entering')) && run.value.settled.length === 0,
);
const english = computed(
  () => inEnglish(miss.value?.word.en) || englishToHear(question.value, openWords(run.value)),
);

useShortcut('readAloud', () => voice.say(english.value));
useShortcut('stopReading', voice.stop);

// The controls come and go, so the focus waits here, one step before whichever come next.
watch(
  [verdict, () => battle.context.isPaused],
  ([, isPaused]) => isPaused || area.value?.focus({ preventScroll: true }),
  { flush: 'post' },
);
// At large text sizes the player has scrolled down to the answers.
watch(
  [question, miss],
  () => area.value?.querySelector('h2')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div ref="area" class="area" role="group" tabindex="-1" :aria-label="t('battle.question')">
    <MissCard v-if="miss" :verdict="miss" :question :is-last="isTimed(battle.context)" />
    <div
      v-else
      class="question"
      :class="{ covered: isComing || battle.context.isPaused }"
      :data-question="question.type"
      :data-asking="battle.matches('asking') || undefined"
    >
      <QuestionPrompt :question :english :is-solved="verdict?.isRight" />
      <MatchBoard
        v-if="question.type === 'match'"
        :key="question.columns.en.map((word) => word.en).join()"
        :question
        :settled="run.settled"
        :picks="battle.context.picks"
        :verdict
      />
      <FourChoices v-else :question :verdict />
    </div>
  </div>
</template>

<style scoped>
div.area:focus {
  outline: none;
}

.question {
  display: grid;
  gap: 12px;
  transition: opacity 0.12s;
}

/* Nothing can be read, or tapped twice by mistake, before the clock starts or while it is paused. */
.covered {
  visibility: hidden;
  opacity: 0;
}
</style>
