import type { DeckFile } from '@/domain/decks/versions/keptDeck';
import { review } from '@/domain/importing/review/mends';
import type { ImportedDeck, ImportOptions } from '@/domain/importing/types';
import { assign, not, setup, type SnapshotFrom } from 'xstate';
import { providedAction, providedPromise } from '../provided';
import type {
  Destination,
  IntakeContext,
  IntakeEvent,
  Keeping,
  Kept,
  Reading,
  SaveProblem,
  Source,
  Work,
} from './types';

export function importedOf({ reading }: IntakeContext): ImportedDeck | undefined {
  return reading && 'cards' in reading.result ? reading.result : undefined;
}

function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The import has skipped a step.');
  return value;
}

function toRead({ context }: { context: IntakeContext }): Source & ImportOptions {
  return { ...required(context.source), ...context.options };
}

function sheetOf({ result }: Reading): IntakeContext['sheet'] {
  return 'sheet' in result ? result.sheet : undefined;
}

function optionsAfter(event: IntakeEvent, options: ImportOptions): ImportOptions {
  if (event.type === 'encoding') return { ...options, encoding: event.encoding };
  if (event.type === 'columns') return { ...options, columns: event.columns };
  // Another sheet has columns of its own.
  return event.type === 'sheet' ? { sheet: event.name } : options;
}

/** Only the cards that are ready. One without a key is never stored. */
function toKeep(context: IntakeContext): DeckFile {
  return review(required(importedOf(context)), context.mends, context.pictures).file;
}

const NO_WORK: Work = { source: undefined, options: {}, mends: {}, pictures: {} };
const leave = { type: 'leave', params: ({ context }: { context: Work }) => context } as const;

/** From a file to a stored deck. Nothing is written before `save`. */
export const intakeMachine = setup({
  types: { context: {} as IntakeContext, events: {} as IntakeEvent },
  actors: {
    read: providedPromise<Reading, Source & ImportOptions>(),
    keep: providedPromise<
      { result: Kept } | { problem: SaveProblem },
      { file: DeckFile; keeping: Keeping; reading: Reading }
    >(),
  },
  actions: {
    finish: providedAction<{ kept: Kept; destination: Destination }>(),
    /** The import is being left, with whatever mends it has. */
    leave: providedAction<Work>(),
    startOver: assign((_, work: Partial<Work>) => ({
      ...NO_WORK,
      ...work,
      reading: undefined,
      sheet: undefined,
      lastPreview: undefined,
      request: undefined,
      problem: undefined,
    })),
    takeReading: assign((_, reading: Reading) => ({ reading, sheet: sheetOf(reading) })),
    rememberPreview: assign(({ context: { reading, sheet, options } }) => ({
      lastPreview: { reading, sheet, options },
      problem: undefined,
    })),
    takeOption: assign({ options: ({ context, event }) => optionsAfter(event, context.options) }),
    restorePreview: assign(({ context }) => ({ ...context.lastPreview })),
  },
  guards: {
    needsPin: () => false,
    hasCards: ({ context }) => Boolean(importedOf(context)?.cards.length),
    givesCards: (_, { result }: Reading) => 'cards' in result && result.cards.length > 0,
    isUnclearSheet: ({ context }, reading: Reading) =>
      context.options.sheet !== context.lastPreview?.options.sheet &&
      sheetOf(reading)?.isUnclear === true,
    hasReadyCards: ({ context }) => toKeep(context).cards.length > 0,
    hasSheet: ({ context }) => context.sheet !== undefined,
    isOutOfDate: ({ context }) => context.problem === 'changed' || context.problem === 'gone',
    cameFromPreview: ({ context }) => context.lastPreview !== undefined,
    isUnclear: ({ context }) => context.sheet?.isUnclear === true,
  },
}).createMachine({
  id: 'intake',
  context: NO_WORK,
  on: {
    open: {
      target: '.reading',
      actions: [leave, { type: 'startOver', params: ({ event }) => ({ source: event.source }) }],
    },
    resume: {
      target: '.reading',
      actions: [leave, { type: 'startOver', params: ({ event }) => event.work }],
    },
    back: { target: '.idle', actions: [leave, { type: 'startOver', params: {} }] },
    cancel: { target: '.idle', actions: [leave, { type: 'startOver', params: {} }] },
  },
  initial: 'idle',
  states: {
    idle: {},
    reading: {
      invoke: {
        src: 'read',
        input: toRead,
        onDone: {
          target: 'read',
          actions: { type: 'takeReading', params: ({ event }) => event.output },
        },
        onError: { target: 'idle', actions: assign({ problem: 'unreadable' }) },
      },
    },
    read: {
      always: [
        { guard: 'isUnclear', target: 'choosingColumns' },
        { guard: 'hasCards', target: 'previewing' },
        'idle',
      ],
    },
    choosingColumns: {
      on: {
        back: { guard: 'cameFromPreview', target: 'previewing', actions: 'restorePreview' },
        columns: { target: '.rereading', actions: 'takeOption' },
        sheet: { target: '.rereading', actions: 'takeOption' },
      },
      initial: 'settled',
      states: {
        settled: { on: { accept: { guard: 'hasCards', target: '#intake.previewing' } } },
        rereading: {
          invoke: {
            src: 'read',
            input: toRead,
            onDone: {
              target: 'settled',
              actions: assign(({ context, event: { output } }) => ({
                reading: output,
                sheet: (!context.options.columns && sheetOf(output)) || context.sheet,
              })),
            },
            onError: { target: '#intake.idle', actions: assign({ problem: 'unreadable' }) },
          },
        },
      },
    },
    previewing: {
      tags: 'preview',
      on: {
        mend: {
          actions: assign({
            mends: ({ context, event }) => ({ ...context.mends, ...event.mends }),
          }),
        },
        addPicture: {
          actions: assign({
            pictures: ({ context, event }) => ({ ...context.pictures, [event.path]: event.bytes }),
          }),
        },
      },
      initial: 'settled',
      states: {
        settled: {
          on: {
            chooseColumns: {
              guard: 'hasSheet',
              target: '#intake.choosingColumns',
              actions: 'rememberPreview',
            },
            encoding: { target: 'rereading', actions: ['rememberPreview', 'takeOption'] },
            sheet: { target: 'rereading', actions: ['rememberPreview', 'takeOption'] },
            save: {
              guard: 'hasReadyCards',
              target: '#intake.authorising',
              actions: assign({ request: ({ event }) => event, problem: undefined }),
            },
          },
        },
        rereading: {
          on: {
            encoding: { target: 'rereading', reenter: true, actions: 'takeOption' },
            sheet: { target: 'rereading', reenter: true, actions: 'takeOption' },
          },
          invoke: {
            src: 'read',
            input: toRead,
            onDone: [
              {
                guard: { type: 'isUnclearSheet', params: ({ event }) => event.output },
                target: '#intake.choosingColumns',
                actions: { type: 'takeReading', params: ({ event }) => event.output },
              },
              {
                guard: { type: 'givesCards', params: ({ event }) => event.output },
                target: 'settled',
                actions: { type: 'takeReading', params: ({ event }) => event.output },
              },
              {
                target: 'settled',
                actions: ['restorePreview', assign({ problem: 'noCardsThatWay' })],
              },
            ],
            onError: { target: '#intake.idle', actions: assign({ problem: 'unreadable' }) },
          },
        },
      },
    },
    authorising: {
      tags: 'preview',
      always: { guard: not('needsPin'), target: 'saving' },
      on: { accept: 'saving', back: 'previewing', cancel: 'previewing' },
    },
    saving: {
      tags: 'preview',
      on: { open: {}, resume: {}, back: {}, cancel: {} },
      invoke: {
        src: 'keep',
        input: ({ context }) => ({
          file: toKeep(context),
          keeping: required(context.request).keeping,
          reading: required(context.reading),
        }),
        onDone: {
          target: 'settling',
          actions: assign(({ event: { output } }) =>
            'problem' in output ? output : { kept: output.result },
          ),
        },
      },
    },
    settling: {
      always: [
        { guard: 'isOutOfDate', target: 'reading' },
        { guard: ({ context }) => context.problem !== undefined, target: 'previewing' },
        'saved',
      ],
    },
    saved: {
      type: 'final',
      entry: {
        type: 'finish',
        params: ({ context }) => ({
          kept: required(context.kept),
          destination: required(context.request).destination,
        }),
      },
    },
  },
});

export type IntakeSnapshot = SnapshotFrom<typeof intakeMachine>;
