<script setup lang="ts">
import CardProblem from '@/common/cards/CardProblem.vue';
import { isUnnumberedList, stepsOf, titleOf } from '@/common/cards/describeCard';
import { loadSkills } from '@/common/cards/freshCards';
import MathText from '@/common/cards/math/MathText.vue';
import { spokenText } from '@/common/cards/spokenCard';
import { useTableStore } from '@/common/table/tableStore';
import { useShortcut } from '@/common/ui/keyboard/useShortcut';
import StepList from '@/common/ui/parts/StepList.vue';
import UiButton from '@/common/ui/parts/UiButton.vue';
import { useScreen } from '@/common/ui/screen/screenStore';
import ReadAloud from '@/common/ui/speech/ReadAloud.vue';
import { sentences } from '@/common/ui/speech/sentences';
import { pickedAnswer, resultOf, type Outcome } from '@/domain/cards/attempt';
import { answerLabel } from '@/domain/cards/card';
import { pointsOf, seatOfTurn } from '@/domain/table/game';
import { ArrowRight, CircleCheck, CircleX, Dices, ScanQrCode } from '@lucide/vue';
import { answeredAttempt, isFromPage, usesCamera } from '@machines/play/context';
import { computed } from 'vue';
import MarkedAnswers from '../parts/MarkedAnswers.vue';
import TurnBar from '../turns/TurnBar.vue';
import { usePlay } from '../usePlay';
import { t } from './locales';

const { snapshot, send } = usePlay();
const table = useTableStore();

const attempt = computed(() => answeredAttempt(snapshot.value.context));
const card = computed(() => attempt.value.card);
const picked = computed(() => pickedAnswer(attempt.value));
const steps = computed(() => stepsOf(card.value));

/** What the answer did for the table, if it was given in the game that is on it. */
const turn = computed(() => {
  const { game, player } = table;
  const index = game?.turns.findIndex(({ answer }) => answer?.id === attempt.value.id) ?? -1;
  const played = game?.turns[index];
  if (!game || !played) return undefined;
  return {
    scored: t('turn.scored', {
      name: seatOfTurn(game, index)?.name,
      count: pointsOf(game, played),
    }),
    upNext: game.isFinished ? t('turn.gameOver') : t('turn.upNext', { name: player }),
  };
});

/** What a sighted player takes in at a glance comes first; the solution can be cut short. */
const spoken = computed(() => {
  const wrongPick = picked.value?.isCorrect ? undefined : picked.value;
  return sentences(
    t('feedback.spokenKey', { key: spokenText(card.value.key) }),
    turn.value?.scored,
    turn.value?.upNext,
    wrongPick && t('feedback.spokenPick', { pick: spokenText(answerLabel(wrongPick)) }),
    wrongPick?.mistake && spokenText(wrongPick.mistake),
    steps.value.length > 0 && t('feedback.solution'),
    ...steps.value.map((step) => spokenText(step)),
  );
});

const isScanNext = computed(() => usesCamera(snapshot.value.context.via));
const nextLabel = computed(() => {
  const { via, queue } = snapshot.value.context;
  if (isScanNext.value) return t('feedback.scanNext');
  if (via === 'session' || via === 'round')
    return t(queue.length > 0 ? 'practice.next' : 'practice.finish');
  if (via === 'table') return t(table.unfinished ? 'turn.toTable' : 'turn.toResult');
  return via === 'list' && queue.length === 0 ? t('feedback.backToList') : t('feedback.next');
});

const offersScan = computed(() => {
  const { via } = snapshot.value.context;
  return !isScanNext.value && !isFromPage(via) && via !== 'round';
});

function headline(outcome: Outcome): string {
  if (resultOf(outcome) === 'withHelp') return t('practice.withHelp');
  return t(`feedback.${outcome.timedOut ? 'timedOut' : outcome.verdict}`);
}

async function tryAlike(): Promise<void> {
  await loadSkills();
  send({ type: 'tryAlike' });
}

useShortcut('next', () => send({ type: 'next' }));

useScreen(() => {
  const { id, outcome } = attempt.value;
  return {
    state: 'feedback',
    look: 'wide',
    isUndisturbed: true,
    key: id,
    verdict: outcome.verdict,
    icon: outcome.verdict === 'correct' ? CircleCheck : CircleX,
    title: headline(outcome),
    badges: [titleOf(card.value, snapshot.value.context.deck.cards)],
    summary: spoken.value,
    back: () => send({ type: 'back' }),
  };
});
</script>

<template>
  <div class="stack appears-unasked">
    <TurnBar
      v-if="turn"
      :text="turn.scored"
      :detail="turn.upNext"
      :is-mid-turn="snapshot.context.via === 'table'"
    />
    <div class="stack columns">
      <MarkedAnswers :card :picked />
      <div class="stack onward">
        <div v-if="steps.length > 0" class="panel stack tight" tabindex="-1" data-switch-stop>
          <h2>{{ `${t('feedback.solution')} ` }}</h2>
          <StepList v-if="isUnnumberedList(steps)" v-slot="{ step }" :steps>
            <MathText :text="`${step} `" />
          </StepList>
          <p v-else><MathText :text="card.solution" /></p>
        </div>
        <!-- Straight after the solution: a button that floated would cover a long one. -->
        <UiButton
          look="primary"
          :icon="isScanNext ? ScanQrCode : ArrowRight"
          @click="send({ type: 'next' })"
        >
          {{ nextLabel }}
        </UiButton>
      </div>
      <div class="panel stack tight recap">
        <h2 class="caps">{{ t('feedback.problem') }}</h2>
        <CardProblem class="hint" :card />
      </div>
      <div class="row more">
        <UiButton v-if="card.skill" :icon="Dices" @click="tryAlike">
          {{ t('practice.tryAlike') }}
        </UiButton>
        <UiButton v-if="offersScan" :icon="ScanQrCode" @click="send({ type: 'scan' })">
          {{ t('feedback.scanNext') }}
        </UiButton>
        <ReadAloud :text="sentences(headline(attempt.outcome), spoken)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
/* Near the solution, which speaks of it. */
.hint :deep(figure) {
  order: -1;
}

@container (min-width: 40rem) {
  .recap {
    padding-block: var(--gap-m);
  }

  .onward > .panel {
    padding-block: var(--gap-l);
  }

  .hint:has(figure, img) {
    grid-template-columns: 1fr 1fr;
    align-items: center;
  }

  .hint :deep(:is(figure svg, img)) {
    max-height: 11rem;
  }
}

@container (min-width: 48rem) {
  .columns {
    grid-template:
      'verdict onward' auto
      'recap onward' auto
      'recap more' 1fr / 1fr 1fr;
    align-items: start;
  }

  .onward {
    grid-area: onward;
    font-size: 1.25rem;
  }

  .recap {
    grid-area: recap;
  }

  .more {
    grid-area: more;
  }
}
</style>
