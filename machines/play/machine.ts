import { ANY_TRANSFER_CODE, findScannedCard } from '@/domain/cards/codes';
import { assign, raise, type SnapshotFrom } from 'xstate';
import { answering } from './answering';
import { alikeRequest, lookUp, nextRequest, type PlayState } from './context';
import { playSetup } from './setup';

const backToWayIn = [
  { guard: 'usesCamera', target: '#play.camera' },
  { guard: 'cameFromPage', actions: 'returnToPage' },
  { guard: 'camePicking', target: '#play.picking' },
  { target: '#play.idle' },
] as const;

export const playMachine = playSetup.createMachine({
  id: 'play',
  context: ({ input }) => ({ ...input, text: '', queue: [], typing: {} }),
  on: {
    home: '.idle',
    back: [{ guard: 'cameFromPage', actions: 'returnToPage' }, '.idle'],
    scan: {
      target: '.camera',
      actions: assign({ lingering: ({ context, event }) => event.lingering ?? context.lingering }),
    },
    pick: '.picking',
    open: { target: '.lookingUp', actions: assign(({ context, event }) => lookUp(context, event)) },
  },
  initial: 'idle',
  states: {
    idle: {
      tags: 'offersTyping',
      // From Home, scanning the same card again is deliberate.
      entry: assign({ lingering: undefined }),
    },
    picking: {},
    camera: {
      tags: 'offersTyping',
      invoke: {
        id: 'scanner',
        src: 'scanner',
        input: ({ context: { deck, lingering } }) => ({
          identify: (text: string) =>
            ANY_TRANSFER_CODE.test(text) ? text : findScannedCard(deck.cards, text)?.qrId,
          lingering,
        }),
      },
      on: {
        'scanner.failed': [
          {
            guard: ({ event }) => event.problem === 'denied',
            target: 'denied',
            actions: 'noteProblem',
          },
          { target: 'noCamera', actions: 'noteProblem' },
        ],
      },
      initial: 'requestingCamera',
      states: {
        requestingCamera: { on: { 'scanner.ready': 'scanning' } },
        scanning: {
          on: {
            'scanner.interrupted': 'requestingCamera',
            'scanner.read': [
              { guard: ({ event }) => ANY_TRANSFER_CODE.test(event.text), actions: 'receiveDeck' },
              {
                actions: raise(({ event }) => ({ type: 'open', text: event.text, via: 'camera' })),
              },
            ],
          },
        },
      },
    },
    denied: {
      tags: 'offersTyping',
      invoke: { src: 'cameraChanges', input: ({ context }) => context.problem },
      on: { retry: 'camera' },
    },
    noCamera: {
      tags: 'offersTyping',
      invoke: { src: 'cameraChanges', input: ({ context }) => context.problem },
      on: { retry: 'camera' },
    },
    lookingUp: {
      always: [
        { guard: 'isUnknown', target: 'unrecognized' },
        { guard: 'isAnswered', target: 'feedback' },
        { target: 'answering' },
      ],
    },
    unrecognized: {
      tags: 'offersTyping',
      on: { retry: backToWayIn },
    },
    answering,
    feedback: {
      on: {
        next: [
          {
            guard: 'hasQueue',
            actions: raise(({ context }) => ({ type: 'open', ...nextRequest(context) })),
          },
          { guard: 'isInSession', actions: 'showSummary' },
          ...backToWayIn,
        ],
        tryAlike: {
          guard: 'hasSkill',
          actions: raise(({ context }) => ({ type: 'open', ...alikeRequest(context) })),
        },
      },
    },
  },
});

export type PlaySnapshot = SnapshotFrom<typeof playMachine>;

/** The state that has a screen: `camera` and the steps of `answering` have none of their own. */
export function stateOf({ value }: PlaySnapshot): PlayState {
  if (typeof value === 'object') return 'camera' in value ? value.camera : 'answering';
  if (value === 'lookingUp') throw new Error('`lookingUp` is left as soon as it is entered.');
  return value;
}
