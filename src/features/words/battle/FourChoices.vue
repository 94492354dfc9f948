<script setup lang="ts">
import { choiceIndexOf, useShortcut } from '@/common/ui/keyboard/useShortcut';
import type { Verdict } from '@/domain/words/battle';
import { otherLanguage } from '@/domain/words/map';
import type { ChoiceQuestion, SpellQuestion } from '@/domain/words/questions/question';
import { computed } from 'vue';
import { t } from '../locales';
import { useQuestStore } from '../questStore';
import AnswerKey from './AnswerKey.vue';
import { spellOut } from './spoken';

// The keys stay enabled during a blow, when the machine ignores them. The Orca screen reader
// would otherwise still call them disabled once they were enabled again.

const { question, verdict } = defineProps<{
  question: ChoiceQuestion | SpellQuestion;
  verdict?: Verdict;
}>();

const quest = useQuestStore();
const lang = computed(() => (question.type === 'spell' ? 'en' : otherLanguage(question.from)));

function choose(index: number): void {
  quest.sendToBattle({ type: 'choose', index });
}

function markOf(choice: string, index: number): 'right' | 'wrong' | undefined {
  if (verdict && index === question.answer) return 'right';
  return choice === verdict?.picked ? 'wrong' : undefined;
}

useShortcut(
  'answer',
  (key) => choose(choiceIndexOf(key)),
  (key) => choiceIndexOf(key) < question.choices.length,
);
</script>

<template>
  <div
    class="cluster choices"
    :class="question.type"
    role="group"
    :aria-label="t('battle.answers')"
  >
    <AnswerKey
      v-for="(choice, index) in question.choices"
      :key="index"
      :lang
      :shortcut="String(index + 1)"
      :mark="markOf(choice, index)"
      @click="choose(index)"
    >
      <template v-if="question.type === 'spell'">
        <span aria-hidden="true">{{ choice }}</span>
        <span class="visually-hidden">{{ spellOut(choice) }}</span>
      </template>
      <template v-else>{{ choice }}</template>
    </AnswerKey>
  </div>
</template>

<style scoped>
.choices {
  align-items: stretch;
  gap: 14px 12px;
  font-size: clamp(1.25rem, 4vw, 1.75rem);
}

.choices > * {
  flex: 1 1 clamp(35%, 7rem, 100%);
  min-height: clamp(64px, 14vh, 130px);
}

.spell {
  font-size: 1.875rem;
}
</style>
