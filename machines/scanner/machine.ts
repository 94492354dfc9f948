import { decide, startingWith, type Sightings } from '@/domain/cards/sightings';
import type { Advice } from '@/vision/qr/live/advice';
import type { Look } from '@/vision/qr/live/liveReader';
import { assign, enqueueActions, sendParent, setup } from 'xstate';
import { providedAction, providedActor } from '../provided';
import type { ScannerInput, ScannerProblem, ScannerReport } from './types';

export type ScannerEvent =
  | { type: 'camera.opened' }
  | { type: 'camera.lost' }
  | { type: 'camera.switched' }
  | { type: 'page.hidden' }
  | { type: 'page.shown' }
  | { type: 'failed'; problem: ScannerProblem }
  | { type: 'looked'; look: Look; time: number };

export interface ReaderInput {
  isWanted: (text: string) => boolean;
}

interface ScannerContext extends Pick<ScannerInput, 'identify'> {
  sightings: Sightings;
  /** What the looks since the last coaching have advised. */
  recentAdvice: Advice[];
  /** What the player is being told, once nothing has been read for a while. */
  advice?: Advice;
}

function commonest(advice: readonly Advice[]): Advice {
  const count = (kind: Advice): number => advice.filter((each) => each === kind).length;
  return [...new Set(advice)].sort((a, b) => count(b) - count(a))[0] ?? 'showCard';
}

/** Keeps a camera running, and tells its parent the text of each code shown to it. */
export const scannerMachine = setup({
  types: {
    input: {} as ScannerInput,
    context: {} as ScannerContext,
    events: {} as ScannerEvent,
  },
  actors: {
    camera: providedActor(),
    reader: providedActor<ReaderInput>(),
    pageVisibility: providedActor(),
  },
  actions: {
    report: sendParent((_, report: ScannerReport) => report),
    advise: assign({ advice: ({ context }) => commonest(context.recentAdvice), recentAdvice: [] }),
    signalRead: providedAction(),
    signalCodeInView: providedAction(),
  },
  delays: {
    /** Lets the operating system release a lost camera before it is asked for again. */
    reopen: 400,
    /** Long enough to aim without being nagged, and to hear one piece of advice out. */
    coach: 4000,
  },
}).createMachine({
  id: 'scanner',
  context: ({ input: { identify, lingering } }) => ({
    identify,
    sightings: startingWith(lingering),
    recentAdvice: [],
  }),
  invoke: { src: 'pageVisibility' },
  on: { 'page.hidden': '.paused' },
  initial: 'on',
  states: {
    on: {
      invoke: { src: 'camera' },
      on: {
        'camera.lost': 'reopening',
        'camera.switched': { target: 'on', reenter: true },
        failed: {
          target: 'off',
          actions: {
            type: 'report',
            params: ({ event }) => ({ type: 'scanner.failed', problem: event.problem }),
          },
        },
      },
      initial: 'opening',
      states: {
        opening: { on: { 'camera.opened': 'reading' } },
        reading: {
          entry: { type: 'report', params: { type: 'scanner.ready' } },
          exit: assign(({ context }) => ({
            advice: undefined,
            recentAdvice: [],
            sightings: startingWith(context.sightings.lingering?.name),
          })),
          invoke: {
            src: 'reader',
            input: ({ context: { identify }, self }): ReaderInput => ({
              isWanted(text) {
                const { sightings }: ScannerContext = self.getSnapshot().context;
                const name = identify(text);
                return name !== undefined && name !== sightings.lingering?.name;
              },
            }),
          },
          on: {
            looked: {
              actions: enqueueActions(({ context, event: { look, time }, enqueue }) => {
                const { identify, recentAdvice } = context;
                const { sightings, read } = decide(context.sightings, look.texts, time, identify);
                enqueue.assign({ sightings, recentAdvice: [...recentAdvice, look.advice] });
                if (read !== undefined) {
                  enqueue('signalRead');
                  enqueue({ type: 'report', params: { type: 'scanner.read', text: read } });
                } else if (look.isCodeInView && !sightings.lingering?.isInView) {
                  enqueue('signalCodeInView');
                }
              }),
            },
          },
          initial: 'watching',
          states: {
            watching: {
              after: { coach: { target: 'watching', reenter: true, actions: 'advise' } },
            },
          },
        },
      },
    },
    reopening: {
      entry: { type: 'report', params: { type: 'scanner.interrupted' } },
      after: { reopen: 'on' },
    },
    paused: {
      entry: { type: 'report', params: { type: 'scanner.interrupted' } },
      on: { 'page.shown': 'on' },
    },
    off: {},
  },
});
