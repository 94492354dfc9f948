<script setup lang="ts">
import { choiceIndexOf, useShortcut } from '@/common/ui/keyboard/useShortcut';
import type { Picks, Verdict } from '@/domain/words/battle';
import { BOARD_PAIRS, LANGUAGES, type Language, type WordPair } from '@/domain/words/map';
import type { MatchQuestion } from '@/domain/words/questions/question';
import { t } from '../locales';
import { useQuestStore } from '../questStore';
import AnswerKey from './AnswerKey.vue';

const { question, settled, picks, verdict } = defineProps<{
  question: MatchQuestion;
  settled: WordPair[];
  picks: Picks;
  verdict?: Verdict;
}>();

const SHORTCUTS = { en: '12345', ko: 'ABCDE' };

const quest = useQuestStore();

function pick(side: Language, word: WordPair | undefined): void {
  if (word) quest.sendToBattle({ type: 'pick', side, word });
}

function markOf(side: Language, word: WordPair): 'right' | 'wrong' | 'done' | undefined {
  if (word === verdict?.word) return 'right';
  if (word[side] === verdict?.picked) return 'wrong';
  return settled.includes(word) ? 'done' : undefined;
}

useShortcut(
  'answer',
  (key) => {
    const side = SHORTCUTS.en.includes(key) ? 'en' : 'ko';
    pick(side, question.columns[side][choiceIndexOf(key)]);
  },
  (key) => choiceIndexOf(key) < BOARD_PAIRS,
);
</script>

<template>
  <div class="board cluster">
    <div
      v-for="side in LANGUAGES"
      :key="side"
      class="column"
      role="group"
      :aria-label="t(`battle.columns.${side}`)"
    >
      <AnswerKey
        v-for="(word, row) in question.columns[side]"
        :key="row"
        :lang="side"
        :shortcut="SHORTCUTS[side].charAt(row)"
        :mark="markOf(side, word)"
        :disabled="markOf(side, word) !== undefined"
        :aria-pressed="picks.some((each) => each.side === side && each.word === word)"
        @click="pick(side, word)"
      >
        {{ word[side] }}
      </AnswerKey>
    </div>
  </div>
</template>

<style scoped>
.board {
  align-items: stretch;
  gap: var(--gap-l) 14px;
  margin-top: -4px;
  font-size: clamp(1.125rem, 3.5vw, 1.5rem);
}

.column {
  display: flex;
  flex: 1 1 5rem;
  flex-direction: column;
  gap: 11px;
}

.column > button {
  min-height: clamp(48px, 7.8vh, 80px);
}
</style>
