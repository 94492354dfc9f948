import type { Item } from '@/domain/classes/lesson';
import type { CodeFault } from '@/domain/classes/lessonCode';
import { assign, setup } from 'xstate';
import { providedPromise } from '../provided';

/** How long a first press for the answer waits for the second. */
export const CONFIRM_WITHIN_MS = 4000;

export interface ShownLesson {
  title: string;
  items: Item[];
  pictures: Record<string, Uint8Array>;
}

export const STEPS = ['cover', 'question', 'answer', 'ended'] as const;
export type Step = (typeof STEPS)[number];

export type ShowEvent =
  /** A reload gives the place that it had. */
  | { type: 'open'; code: string; number?: number; step?: Step }
  | { type: 'next' }
  | { type: 'previous' }
  | { type: 'jump'; number: number }
  | { type: 'stop' };

interface ShowContext {
  code: string;
  /** The question's, from 1. */
  number: number;
  /** Where the lesson is to open. */
  firstStep?: Step;
  lesson?: ShownLesson;
  fault?: CodeFault;
}

const totalOf = ({ lesson }: ShowContext): number => lesson?.items.length ?? 0;

/**
 * A screen that only shows a lesson, which another device runs. No single press gives an answer
 * away or swaps one question for another: the answer takes two, and each question has a cover.
 */
export const showMachine = setup({
  types: { context: {} as ShowContext, events: {} as ShowEvent },
  actors: { findLesson: providedPromise<ShownLesson | CodeFault, string>() },
  actions: {
    move: assign({ number: ({ context }, by: number) => context.number + by }),
  },
  guards: {
    opensAt: ({ context }, step: Step) => context.firstStep === step,
    isLast: ({ context }) => context.number === totalOf(context),
    hasEarlier: ({ context }) => context.number > 1,
  },
  delays: { confirmWithin: CONFIRM_WITHIN_MS },
}).createMachine({
  id: 'show',
  context: { code: '', number: 1 },
  on: {
    open: {
      target: '.finding',
      actions: assign(({ event: { code, number = 1, step } }) => {
        return { code, number, firstStep: step, lesson: undefined, fault: undefined };
      }),
    },
    stop: '.typing',
  },
  initial: 'typing',
  states: {
    typing: {},
    finding: {
      invoke: {
        src: 'findLesson',
        input: ({ context }) => context.code,
        onDone: {
          target: 'found',
          actions: assign(({ context, event: { output } }) => {
            if ('fault' in output) return { fault: output };
            return { lesson: output, number: Math.min(context.number, output.items.length) };
          }),
        },
      },
    },
    found: {
      always: [
        { guard: ({ context }) => !context.lesson, target: 'typing' },
        { guard: { type: 'opensAt', params: 'question' }, target: 'showing.question' },
        { guard: { type: 'opensAt', params: 'answer' }, target: 'showing.answer' },
        { guard: { type: 'opensAt', params: 'ended' }, target: 'showing.ended' },
        { target: 'showing' },
      ],
    },
    showing: {
      on: {
        jump: { target: '.cover', actions: assign({ number: ({ event }) => event.number }) },
      },
      initial: 'cover',
      states: {
        cover: {
          on: {
            next: 'question',
            previous: { guard: 'hasEarlier', actions: { type: 'move', params: -1 } },
          },
        },
        question: { on: { next: 'confirming', previous: 'cover' } },
        confirming: {
          after: { confirmWithin: 'question' },
          on: { next: 'answer', previous: 'question' },
        },
        answer: {
          on: {
            next: [
              { guard: 'isLast', target: 'ended' },
              { target: 'cover', actions: { type: 'move', params: 1 } },
            ],
            previous: 'question',
          },
        },
        ended: { on: { previous: 'cover' } },
      },
    },
  },
});
