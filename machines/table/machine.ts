import { isPlayedOut, type TableGame } from '@/domain/table/game';
import { assertEvent, assign, not, setup } from 'xstate';
import { providedAction } from '../provided';

export type NewGame = Pick<TableGame, 'seats' | 'isTimed' | 'rounds'>;

/** What the device has stored. Cards that are answered, and other tabs, change it too. */
export interface TableRecord {
  game?: TableGame;
  isPaused: boolean;
}

export type TableEvent =
  | { type: 'setUp' | 'cancel' | 'pause' | 'resume' | 'pass' | 'undo' | 'finish' | 'reopen' }
  | { type: 'draw' }
  | { type: 'start'; game: NewGame }
  | { type: 'openEarlier'; key: string; game: TableGame }
  | { type: 'stored'; record: TableRecord };

/** The table's game, from its set-up to its final standings. Its turns are played in `playMachine`. */
export const tableMachine = setup({
  types: {
    input: {} as TableRecord,
    context: {} as TableRecord,
    events: {} as TableEvent,
  },
  actions: {
    /** The game that was on the table is kept among the earlier games. */
    start: providedAction<NewGame>(),
    /** Swaps an earlier game with the one on the table. */
    openEarlier: providedAction<{ key: string; game: TableGame }>(),
    pause: providedAction(),
    resume: providedAction(),
    /** Opens the turn's problem, in a game with no board. */
    draw: providedAction(),
    pass: providedAction(),
    undo: providedAction(),
    finish: providedAction(),
    reopen: providedAction(),
    noteRecord: assign(({ event }) => {
      assertEvent(event, 'stored');
      return { game: event.record.game, isPaused: event.record.isPaused };
    }),
  },
  guards: {
    hasNoGame: ({ context }) => !context.game,
    isFinished: ({ context }) => Boolean(context.game?.isFinished),
    isPlayedOut: ({ context }) => context.game !== undefined && isPlayedOut(context.game),
    isPaused: ({ context }) => context.isPaused,
    isSameGame: ({ context, event }) =>
      event.type === 'stored' && event.record.game?.id === context.game?.id,
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => input,
  on: {
    stored: { target: '.restoring', actions: 'noteRecord' },
    openEarlier: {
      target: '.restoring',
      actions: { type: 'openEarlier', params: ({ event }) => event },
    },
  },
  initial: 'restoring',
  states: {
    restoring: {
      always: [
        { guard: 'hasNoGame', target: 'settingUp' },
        { guard: 'isFinished', target: 'finished' },
        { guard: 'isPaused', target: 'unfinished.paused' },
        { target: 'unfinished' },
      ],
    },
    // The last game stays on the table until the next one starts, so Back returns to it.
    settingUp: {
      on: {
        start: {
          target: 'unfinished',
          actions: { type: 'start', params: ({ event }) => event.game },
        },
        cancel: 'restoring',
        stored: { guard: 'isSameGame', actions: 'noteRecord' },
      },
    },
    unfinished: {
      on: {
        resume: { target: '.playing', actions: 'resume' },
        draw: { target: '.playing', actions: 'draw' },
        pass: { target: '.playing', actions: 'pass' },
        undo: { target: '.playing', actions: 'undo' },
        finish: { target: 'finished', actions: 'finish' },
        setUp: 'settingUp',
      },
      initial: 'playing',
      states: {
        playing: { on: { pause: { target: 'paused', actions: 'pause' } } },
        paused: {},
      },
    },
    finished: {
      on: {
        start: {
          target: 'unfinished',
          actions: { type: 'start', params: ({ event }) => event.game },
        },
        reopen: { guard: not('isPlayedOut'), target: 'unfinished', actions: 'reopen' },
        undo: { guard: 'isPlayedOut', target: 'unfinished', actions: 'undo' },
        setUp: 'settingUp',
      },
    },
  },
});
