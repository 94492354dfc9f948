import { findFreshCard } from '@/common/cards/freshCards';
import { useGoBack } from '@/common/navigation/useGoBack';
import { useResultsStore } from '@/common/results/resultsStore';
import { cameraChanges, scanner } from '@/common/scanner/scanner';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { createId } from '@/common/storage/createId';
import { useTableStore } from '@/common/table/tableStore';
import { playCue } from '@/common/ui/cues';
import type { AnsweredAttempt } from '@/domain/cards/attempt';
import type { Deck } from '@/domain/cards/card';
import { FRESH_DECK_ID } from '@/domain/skills/ids';
import type { PlayEvent } from '@machines/play/context';
import { playMachine, type PlaySnapshot } from '@machines/play/machine';
import { useActor } from '@xstate/vue';
import { inject, provide, type InjectionKey, type Ref } from 'vue';
import { useRouter } from 'vue-router';
import { fromPromise } from 'xstate';
import { useAnswererStore } from './turns/answererStore';

interface Play {
  snapshot: Readonly<Ref<PlaySnapshot>>;
  send: (event: PlayEvent) => void;
}

export const playKey: InjectionKey<Play> = Symbol('play');

/** Runs the play machine with the real camera and checker, and puts its answers on record. */
export function providePlay(deck: Deck): Play {
  const router = useRouter();
  const results = useResultsStore();
  const table = useTableStore();
  const answerer = useAnswererStore();
  const settings = useSettingsStore();

  function record({ id, card, outcome }: AnsweredAttempt): void {
    playCue(outcome.verdict);
    // A duplicated tab can answer the same attempt again.
    if (results.find(id)) return;

    const { qrId: cardId, category: topic, difficulty } = card;
    const deckId = deck.cards.includes(card) ? deck.id : FRESH_DECK_ID;
    const player = answerer.current.name;
    results.record({ id, time: Date.now(), deckId, cardId, topic, difficulty, player, ...outcome });
    if (answerer.game) table.addTurn({ answer: { id, difficulty, verdict: outcome.verdict } });
  }

  const machine = playMachine.provide({
    actors: {
      scanner,
      cameraChanges,
      loadJudge: fromPromise(async ({ input }) => (await import('./typing/judge')).judgeFor(input)),
    },
    guards: { prefersTyping: () => settings.current.typeAnswers },
    actions: {
      record: (_, { attempt }) => record(attempt),
      returnToPage: useGoBack(),
      showSummary: () => void router.replace('/practice/summary'),
      receiveDeck: () => void router.replace('/receive/scan'),
    },
  });
  const play = useActor(machine, { input: { deck, createId, findFreshCard } });
  // Now, and not on mounting, so that a link's card is the first thing drawn.
  play.actorRef.start();
  provide(playKey, play);
  return play;
}

/** The running play machine. */
export function usePlay(): Play {
  const play = inject(playKey, undefined);
  if (!play) throw new Error('usePlay() needs a <PlayGame> above it.');
  return play;
}
