import { assign, cancel, raise, setup, type SnapshotFrom } from 'xstate';
import { providedAction, providedActor } from '../provided';
import { scannerMachine } from '../scanner/machine';
import type { ScannerInput, ScannerProblem, ScannerReport } from '../scanner/types';

/** WCAG 2.2.1 asks for 20 s; accessible voting kiosks give 45 s. This leaves time to hear it out. */
export const WARNING_SECONDS = 60;

/** Short, since whoever comes next finds it on screen. One switch needs longer to go round it. */
export function summarySeconds(usesOneSwitch: boolean): number {
  return usesOneSwitch ? 90 : 30;
}

/** A card that has started this many visits with nobody there is taken to be lying in view. */
const EMPTY_VISITS_PER_CARD = 2;

export type KioskEvent =
  /** A touch or a key. */
  | { type: 'input' }
  /** The focus, the caret or the page moved, which is all that a screen reader's user causes. */
  | { type: 'reading' }
  /** A USB or Bluetooth scanner has read a code, which now waits for the game. */
  | { type: 'scan' }
  /** The Settings button, which is on every screen, was pressed. */
  | { type: 'settings' }
  /** A language was chosen on the attract screen. */
  | { type: 'language' }
  /** Whoever chose it did not start a visit. */
  | { type: 'languageLapsed' }
  | { type: 'done' }
  | { type: 'keepPlaying' }
  | { type: 'finish' }
  | { type: 'host' }
  | { type: 'cancel' }
  | { type: 'retry' }
  | ScannerReport;

export interface KioskInput {
  idleMinutes: number;
  /** False where the host has not allowed the card game, and the camera stays off. */
  opensCards: boolean;
  /** Asked afresh each time, so that a card left under the camera starts no visit. */
  scannerInput: () => ScannerInput;
  usesOneSwitch: () => boolean;
}

interface KioskContext extends KioskInput {
  problem?: ScannerProblem;
  /** The card that started each visit since the last touch or key. */
  emptyVisits: string[];
}

/** The scanner remembers one lingering card. This covers a pile, and a card that is hard to read. */
function identifyFresh(context: KioskContext, text: string): string | undefined {
  const card = context.scannerInput().identify(text);
  const visits = context.emptyVisits.filter((each) => each === card);
  return visits.length < EMPTY_VISITS_PER_CARD ? card : undefined;
}

/** Entering a state again starts its timer afresh. */
function restartOnActivity(
  state: string,
): Record<'input' | 'reading', { target: string; reenter: true }> {
  const restart = { target: state, reenter: true } as const;
  return { input: restart, reading: restart };
}

/** The life of a locked kiosk: wait for a visitor, host them, and forget them. */
export const kioskMachine = setup({
  types: {
    input: {} as KioskInput,
    context: {} as KioskContext,
    events: {} as KioskEvent,
  },
  actors: {
    scanner: scannerMachine,
    cameraChanges: providedActor<ScannerProblem | undefined>(),
  },
  actions: {
    wipeVisit: providedAction(),
    goHome: providedAction(),
    markPlace: providedAction(),
    returnToPlace: providedAction(),
    countVisit: providedAction(),
    openCard: providedAction<string>(),
    logCameraProblem: providedAction<ScannerProblem>(),
    notePerson: assign({ emptyVisits: [] }),
    noteCard: assign(({ context }, text: string) => ({
      emptyVisits: [...context.emptyVisits, context.scannerInput().identify(text) ?? text],
    })),
  },
  delays: {
    idle: ({ context }) => context.idleMinutes * 60_000,
    /** Opening the warning moves the focus and the caret, which must not pass for reading. */
    warningOpens: 1500,
    warning: WARNING_SECONDS * 1000,
    language: 60_000,
    summary: ({ context }) => summarySeconds(context.usesOneSwitch()) * 1000,
    /** At its slowest, one-switch scanning takes over a minute to go round the pad. */
    pinPad: ({ context }) => (context.usesOneSwitch() ? 150_000 : 30_000),
  },
}).createMachine({
  id: 'kiosk',
  context: ({ input }) => ({ ...input, emptyVisits: [] }),
  initial: 'attract',
  states: {
    attract: {
      entry: ['wipeVisit', 'goHome'],
      exit: cancel('lapse'),
      on: {
        language: {
          actions: [
            cancel('lapse'),
            raise({ type: 'languageLapsed' }, { id: 'lapse', delay: 'language' }),
          ],
        },
        languageLapsed: { actions: 'wipeVisit' },
        input: { target: 'visit', actions: ['countVisit', 'notePerson'] },
        host: 'pinPad.betweenVisits',
      },
      initial: 'watching',
      states: {
        watching: {
          always: { guard: ({ context }) => !context.opensCards, target: 'cardless' },
          invoke: {
            src: 'scanner',
            input: ({ context }) => ({
              ...context.scannerInput(),
              identify: (text: string) => identifyFresh(context, text),
            }),
          },
          on: {
            'scanner.read': {
              guard: ({ context, event }) => identifyFresh(context, event.text) !== undefined,
              target: '#kiosk.visit',
              actions: [
                'countVisit',
                { type: 'noteCard', params: ({ event }) => event.text },
                { type: 'openCard', params: ({ event }) => event.text },
              ],
            },
            'scanner.failed': {
              target: 'blind',
              actions: [
                assign({ problem: ({ event }) => event.problem }),
                { type: 'logCameraProblem', params: ({ event }) => event.problem },
              ],
            },
          },
        },
        blind: {
          invoke: { src: 'cameraChanges', input: ({ context }) => context.problem },
          on: { retry: 'watching' },
        },
        cardless: {},
      },
    },
    visit: {
      on: {
        input: { target: '.active', actions: 'notePerson' },
        done: { target: 'summary', actions: ['markPlace', 'goHome'] },
        host: 'pinPad.duringVisit',
      },
      initial: 'active',
      states: {
        active: {
          after: { idle: 'warning' },
          on: { reading: { target: 'active', reenter: true } },
        },
        warning: {
          after: { warning: '#kiosk.attract' },
          initial: 'opening',
          states: {
            opening: { after: { warningOpens: 'open' } },
            open: { on: { reading: '#kiosk.visit.active' } },
          },
        },
      },
    },
    // Anybody may be at the screen now. No touch holds it up, and only one button keeps the visit.
    summary: {
      after: { summary: 'attract' },
      on: {
        finish: 'attract',
        keepPlaying: { target: 'visit', actions: 'returnToPlace' },
        settings: { target: 'visit', actions: ['wipeVisit', 'countVisit'] },
        scan: { target: 'visit', actions: ['wipeVisit', 'countVisit'] },
      },
    },
    // The right PIN lifts the lock, and this machine ends with it.
    pinPad: {
      initial: 'betweenVisits',
      states: {
        betweenVisits: {
          after: { pinPad: '#kiosk.attract' },
          on: {
            ...restartOnActivity('betweenVisits'),
            cancel: '#kiosk.attract',
            scan: { target: '#kiosk.visit', actions: 'countVisit' },
            settings: { target: '#kiosk.visit', actions: 'countVisit' },
          },
        },
        duringVisit: {
          after: { pinPad: '#kiosk.visit' },
          on: {
            ...restartOnActivity('duringVisit'),
            cancel: '#kiosk.visit',
            scan: '#kiosk.visit',
            settings: '#kiosk.visit',
          },
        },
      },
    },
  },
});

export type KioskSnapshot = SnapshotFrom<typeof kioskMachine>;
