import { assign, setup, stateIn } from 'xstate';
import { providedActor } from '../provided';
import type { ScannerEvent } from '../scanner/machine';
import type { ScannerProblem } from '../scanner/types';

type SweepEvent =
  | Exclude<ScannerEvent, { type: 'looked' }>
  | { type: 'question.opened' }
  | { type: 'question.closed' }
  | { type: 'turnOff' }
  | { type: 'retry' };

/** Holds the camera through a lesson, and reads the room while a question is open. */
export const sweepMachine = setup({
  types: {
    context: {} as { problem?: ScannerProblem },
    events: {} as SweepEvent,
  },
  actors: {
    camera: providedActor(),
    reader: providedActor(),
    /** Sends `retry` when a camera is plugged in, or permission changes. */
    cameraChanges: providedActor<ScannerProblem | undefined>(),
  },
  guards: { isAsking: stateIn({ question: 'open' }) },
  delays: {
    /** Lets the operating system release a lost camera before it is asked for again. */
    reopen: 400,
  },
}).createMachine({
  id: 'sweep',
  context: {},
  type: 'parallel',
  states: {
    question: {
      initial: 'closed',
      states: {
        closed: { on: { 'question.opened': 'open' } },
        open: { on: { 'question.closed': 'closed' } },
      },
    },
    camera: {
      initial: 'on',
      states: {
        on: {
          invoke: { src: 'camera' },
          on: {
            'camera.lost': 'reopening',
            'camera.switched': { target: 'on', reenter: true },
            'page.hidden': 'paused',
            turnOff: 'off',
            failed: {
              target: 'failed',
              actions: assign({ problem: ({ event }) => event.problem }),
            },
          },
          initial: 'opening',
          states: {
            opening: {
              on: {
                'camera.opened': [{ guard: 'isAsking', target: 'reading' }, { target: 'resting' }],
              },
            },
            resting: { on: { 'question.opened': 'reading' } },
            reading: {
              invoke: { src: 'reader' },
              on: {
                // A frame that is still being read belongs to the last question.
                'question.opened': { target: 'reading', reenter: true },
                'question.closed': 'resting',
              },
            },
          },
        },
        reopening: { after: { reopen: 'on' }, on: { 'page.hidden': 'paused' } },
        paused: { on: { 'page.shown': 'on' } },
        failed: {
          invoke: { src: 'cameraChanges', input: ({ context }) => context.problem },
          on: { retry: 'on' },
        },
        off: { on: { retry: 'on' } },
      },
    },
  },
});
