<script setup lang="ts">
import { inEnglish } from '@/common/i18n/inEnglish';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { MixedText } from '@/common/ui/speech/MixedText';
import type { Verdict } from '@/domain/words/battle';
import type { Question } from '@/domain/words/questions/question';
import { CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../locales';
import ListenButton from '../parts/ListenButton.vue';
import { useQuestStore } from '../questStore';
import { missTitle } from './spoken';

const { verdict, question } = defineProps<{
  verdict: Verdict;
  question: Question;
  /** The miss has ended the run. */
  isLast: boolean;
}>();

const quest = useQuestStore();

const chosen = computed(() => {
  if (verdict.picked === undefined || question.type !== 'spell') return verdict.picked;
  return question.before + verdict.picked + question.after;
});

function goOn(): void {
  quest.sendToBattle({ type: 'continue' });
}

useShortcut('next', goOn);
</script>

<template>
  <div class="panel stack tight miss appears-unasked">
    <h2><CircleX aria-hidden="true" />{{ missTitle(verdict) }}</h2>
    <p v-if="chosen" class="hint">
      <MixedText :text="t('battle.youChose', { text: inEnglish(chosen) })" />
    </p>
    <div class="answer cluster">
      <p>
        <span class="label">{{ `${t('battle.rightAnswer')} ` }}</span>
        <strong lang="en">{{ `${verdict.word.en} ` }}</strong>
        <span lang="ko">{{ verdict.word.ko }}</span>
      </p>
      <ListenButton :text="inEnglish(verdict.word.en)" />
    </div>
    <p v-if="!isLast" class="hint">{{ t('battle.comesBack') }}</p>
    <UiButton look="primary" @click="goOn">{{
      isLast ? t('battle.seeResult') : t('battle.getUp')
    }}</UiButton>
  </div>
</template>

<style scoped>
.miss {
  text-align: center;
}

h2 {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  color: var(--wrong);
}

.answer {
  justify-content: center;
  gap: 0;
  padding: 10px;
  border: 2px solid var(--right);
  border-radius: var(--radius-s);
  background: var(--right-tint);
}

.answer p {
  display: grid;
  flex: 1 1 9rem;
  font-size: 1.375rem;
  font-weight: 700;
  line-height: 1.3;
}

.label {
  color: var(--right);
  font-size: 0.9375rem;
}

strong {
  font-size: min(2rem, 14vw);
}
</style>
