import type { AnsweredAttempt, Outcome } from '@/domain/cards/attempt';
import type { Card } from '@/domain/cards/card';
import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { providedAction, providedActor } from '../provided';
import { scannerMachine } from '../scanner/machine';
import type { ScannerProblem } from '../scanner/types';
import {
  isFromPage,
  usesCamera,
  type Judge,
  type PlayContext,
  type PlayEvent,
  type PlayInput,
} from './context';

/** The names that the play statechart is written in. */
export const playSetup = setup({
  types: {
    input: {} as PlayInput,
    context: {} as PlayContext,
    events: {} as PlayEvent,
    children: {} as { scanner: 'scanner' },
    tags: {} as 'offersTyping',
  },
  actors: {
    scanner: scannerMachine,
    /** Sends `retry` when a camera is plugged in, or permission changes. */
    cameraChanges: providedActor<ScannerProblem | undefined>(),
    /** Gives nothing for a card whose typed answers cannot be judged. */
    loadJudge: fromPromise<Judge | undefined, Card>(async () => undefined),
  },
  actions: {
    record: providedAction<{ attempt: AnsweredAttempt }>(),
    returnToPage: providedAction(),
    showSummary: providedAction(),
    /** The camera is looking at a deck that is being sent as a series of codes. */
    receiveDeck: providedAction(),
    noteProblem: assign(({ event }) => {
      assertEvent(event, 'scanner.failed');
      return { problem: event.problem };
    }),
    showHint: assign(({ context: { help } }) => ({
      help: { ...help, hints: (help?.hints ?? 0) + 1 },
    })),
    noteFirstTry: assign(({ context: { help } }, { picked }: Outcome) => ({
      help: { ...help, firstTry: picked ?? '' },
    })),
    settle: assign(({ context: { attempt, help } }, outcome: Outcome) => ({
      attempt: attempt && { ...attempt, outcome: { ...help, ...outcome } },
    })),
  },
  guards: {
    prefersTyping: () => false,
    isUnknown: ({ context }) => !context.attempt,
    isAnswered: ({ context }) => Boolean(context.attempt?.outcome),
    hasChoices: ({ context }) => Boolean(context.attempt?.choices.length),
    hasQueue: ({ context }) => context.queue.length > 0,
    hasSkill: ({ context }) => Boolean(context.attempt?.card.skill),
    hasHintLeft: ({ context: { help, attempt } }) =>
      help !== undefined && (help.hints ?? 0) < (attempt?.card.hints?.length ?? 0),
    getsSecondTry: ({ context: { help, attempt } }, { picked, verdict }: Outcome) => {
      // Of two choices, the second try could not be wrong.
      if (!help || verdict === 'correct' || attempt?.choices.length === 2) return false;
      // The same answer again is a double tap, and not the second try.
      return help.firstTry === undefined || help.firstTry === picked;
    },
    isInSession: ({ context }) => context.via === 'session',
    cameFromPage: ({ context }) => isFromPage(context.via),
    camePicking: ({ context }) => context.via === 'picker',
    usesCamera: ({ context }) => usesCamera(context.via),
  },
});
