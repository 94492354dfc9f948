<script setup lang="ts">
import CardProblem from '@/common/cards/CardProblem.vue';
import { badgesOf, titleOf } from '@/common/cards/describeCard';
import ProblemSentences from '@/common/cards/ProblemSentences.vue';
import { spokenChoices, spokenProblem, spokenText } from '@/common/cards/spokenCard';
import { t as common } from '@/common/i18n/locales';
import { useScreen } from '@/common/ui/screen/screenStore';
import ReadAloud from '@/common/ui/speech/ReadAloud.vue';
import { sentences } from '@/common/ui/speech/sentences';
import { answerGiven } from '@/domain/cards/attempt';
import { secondsFor, worthOf } from '@/domain/table/game';
import { currentAttempt } from '@machines/play/context';
import { computed, onScopeDispose } from 'vue';
import ChooseOrType from '../parts/ChooseOrType.vue';
import HelpGiven from '../parts/HelpGiven.vue';
import TableMarking from '../parts/TableMarking.vue';
import { useAnswererStore } from '../turns/answererStore';
import TurnBar from '../turns/TurnBar.vue';
import TurnClock from '../turns/TurnClock.vue';
import { usePlay } from '../usePlay';
import { t } from './locales';

const { snapshot, send } = usePlay();
const answerer = useAnswererStore();

const { help, via, queue, runLength } = snapshot.value.context;
const isPractice = help !== undefined;

// An open card stays with the one who opened it, whatever is played or chosen in another tab.
if (isPractice) answerer.takePractice(via);
else answerer.takeCard(currentAttempt(snapshot.value.context).card.qrId, via);
onScopeDispose(answerer.dropCard);

const attempt = computed(() => currentAttempt(snapshot.value.context));
const card = computed(() => attempt.value.card);
const isThinking = computed(() => snapshot.value.matches({ answering: 'thinking' }));
const isMarking = computed(() => snapshot.value.matches({ answering: 'marking' }));

const hints = computed(() =>
  (card.value.hints ?? []).slice(0, snapshot.value.context.help?.hints ?? 0),
);
const firstTry = computed(() => {
  const text = snapshot.value.context.help?.firstTry;
  return text === undefined ? undefined : answerGiven(attempt.value, text, false);
});
const place = runLength && t('practice.place', { number: runLength - queue.length, runLength });

const turnText = computed(() => (isPractice ? undefined : answerer.text));
const turnId = computed(() => answerer.current.turnId);
const seconds = computed(() => answerer.game && secondsFor(answerer.game, card.value.difficulty));
const worth = computed(() => {
  const { game, hasNoBoard } = answerer;
  if (game) return t('turn.worth', { count: worthOf(game, card.value.difficulty) });
  if (turnId.value) return t('turn.turnTaken');
  return hasNoBoard && !isPractice ? t('turn.notDrawn') : undefined;
});

const spoken = computed(() => {
  if (isMarking.value) {
    return sentences(
      t('feedback.spokenKey', { key: spokenText(card.value.key) }),
      t('answering.marking'),
    );
  }
  return sentences(
    place || turnText.value,
    worth.value,
    seconds.value !== undefined && t('clock.limit', { count: seconds.value }),
    spokenProblem(card.value),
    snapshot.value.matches({ answering: 'choosing' }) && spokenChoices(attempt.value.choices),
    isThinking.value && t('answering.think'),
  );
});

useScreen(() => ({
  state: 'answering',
  look: 'wide',
  isUndisturbed: true,
  key: `${attempt.value.id} ${isMarking.value}`,
  title: titleOf(card.value, snapshot.value.context.deck.cards),
  badges: place
    ? [place, common(`cards.difficulty.${card.value.difficulty}`)]
    : badgesOf(card.value),
  summary: spoken.value,
  back: () => send({ type: 'back' }),
}));
</script>

<template>
  <TurnBar v-if="turnText" is-mid-turn :text="turnText" :detail="worth">
    <!-- Once the key is showing, the time is the table's and not the player's. -->
    <TurnClock
      v-if="turnId && seconds && !isMarking"
      :key="turnId"
      :turn="turnId"
      :seconds
      @expire="send({ type: 'timeUp' })"
    />
  </TurnBar>
  <div class="stack columns">
    <CardProblem class="panel problem" :card />
    <div class="stack">
      <TableMarking
        v-if="isThinking || isMarking"
        :card
        :is-revealed="isMarking"
        @reveal="send({ type: 'reveal' })"
        @mark="send({ type: 'mark', verdict: $event })"
      />
      <ChooseOrType v-else :tried="firstTry" />
      <HelpGiven v-if="isPractice && !isMarking" :hints :first-try />
      <ReadAloud :text="sentences(spoken, ...hints.map((hint) => spokenText(hint)))">
        <ProblemSentences :card />
      </ReadAloud>
    </div>
  </div>
</template>

<style scoped>
.problem {
  font-size: clamp(1.125rem, 0.9rem + 1.2vw, 1.5rem);
}

@container (min-width: 40rem) {
  .problem :deep(figure svg) {
    max-height: 16rem;
  }
}

@container (min-width: 48rem) {
  .columns {
    grid-template-columns: 6fr 5fr;
  }

  /* Its height is its own, so that the text stays put as hints come in beside it. */
  .problem {
    align-content: center;
    align-self: start;
    min-height: min(24rem, 55vh);
    line-height: 1.35;
  }

  .problem :deep(:is(figure svg, img)) {
    max-height: max(36vh, 12rem);
  }

  .turn + .columns .problem :deep(:is(figure svg, img)) {
    max-height: max(29vh, 12rem);
  }

  /* Read from across a room, unless this is a phone on its side. */
  @media (min-height: 500px) {
    .problem,
    .columns :deep(:is(.choices > button, input)) {
      font-size: 1.625rem;
    }
  }
}
</style>
