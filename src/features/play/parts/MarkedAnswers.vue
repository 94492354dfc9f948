<script setup lang="ts">
import CardPicture from '@/common/cards/CardPicture.vue';
import MathText from '@/common/cards/math/MathText.vue';
import { answerLabel, type Answer, type Card } from '@/domain/cards/card';
import { CircleCheck, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '../states/locales';

const { card, picked } = defineProps<{
  card: Card;
  /** Missing when the table marked the card, or time ran out. */
  picked?: Answer;
}>();

/** The player's answer, and the right one unless they gave it word for word. */
const answers = computed((): (Answer & { label: string })[] => {
  const right = card.answers.find(({ isCorrect }) => isCorrect) ?? {
    text: card.key,
    isCorrect: true,
  };
  const key = {
    ...right,
    label: t(picked?.isCorrect ? 'feedback.asOnCard' : 'feedback.rightAnswer'),
  };
  if (!picked) return [key];

  const own = {
    ...picked,
    label: t(picked.isCorrect ? 'feedback.yourRightAnswer' : 'feedback.yourAnswer'),
  };
  return picked.isCorrect && answerLabel(picked) === card.key ? [own] : [own, key];
});
</script>

<template>
  <div class="panel stack tight answers">
    <div
      v-for="{ label, text, isCorrect, imageRes, imageAlt, mistake } in answers"
      :key="label"
      class="marked"
      :class="isCorrect ? 'right' : 'wrong'"
      tabindex="-1"
      data-switch-stop
    >
      <h2 class="caps">
        <component :is="isCorrect ? CircleCheck : CircleX" aria-hidden="true" />{{ `${label} ` }}
      </h2>
      <p class="answer"><MathText :text /></p>
      <CardPicture v-if="imageRes" :path="imageRes" :alt="imageAlt" />
      <p v-if="mistake && !isCorrect" class="small"><MathText :text="mistake" /></p>
    </div>
  </div>
</template>

<style scoped>
.answers {
  padding: calc(12 * var(--px));
}

.marked {
  display: grid;
  align-content: start;
  gap: 2px;
  padding: calc(10 * var(--px)) calc(14 * var(--px));
  border: 2px solid var(--mark);
  border-radius: var(--radius-s);
}

.right {
  --mark: var(--right);
  background: var(--right-tint);
}

.wrong {
  --mark: var(--wrong);
  border-style: dashed;
  background: var(--wrong-tint);
}

h2 {
  display: flex;
  align-items: center;
  gap: 6px;
  color: var(--mark);
}

.answer {
  font-size: 1.25rem;
  font-weight: 700;
}

/* On an upright tablet the two answers share a row. */
@container (40rem <= width < 48rem) {
  .answers {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
}

@container (min-width: 48rem) {
  .answer {
    font-size: 1.5rem;
    line-height: 1.3;
  }
}

/* At the largest text on a phone, long words need the whole width. */
@container (max-width: 14rem) {
  .answers {
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
  }

  .marked {
    padding-inline: var(--gap-s);
  }

  .answer {
    font-size: 1.125rem;
  }
}

.marked > img {
  max-height: 24vh;
  margin-left: 0;
}
</style>
