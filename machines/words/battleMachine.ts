import * as rules from '@/domain/words/battle';
import type { Battle, BattleInput, TimeLimit, Verdict } from '@/domain/words/battle';
import { PERKS, type Hero } from '@/domain/words/heroes';
import type { Language, WordPair } from '@/domain/words/map';
import type { RunRecord } from '@/domain/words/progress';
import { BOSS, type Monster, type Run } from '@/domain/words/run';
import { assign, setup, type SnapshotFrom } from 'xstate';
import { providedAction, providedActor } from '../provided';

export type BattleEvent =
  | { type: 'choose'; index: number }
  | { type: 'pick'; side: Language; word: WordPair }
  | { type: 'hold'; isHeld: boolean }
  | { type: 'limit'; timeLimit: TimeLimit }
  | { type: 'pause' | 'resume' | 'continue' | 'giveUp' }
  | { type: 'stage.ready' | 'stage.contact' | 'stage.still' };

export interface Fighters {
  hero: Hero;
  monster: Monster;
}

export interface Strike extends Fighters {
  attacker: keyof Fighters;
}

type Reading = { context: Battle };

const fightersIn = ({ run, monster }: Battle): Fighters => ({ hero: run.hero, monster });

/** Tiles can be picked while the last pair's attack plays, so a board is as quick as its player. */
const picking = { pick: { actions: 'pickTile' } } as const;

/** The player has the question, and is spending time on it. */
const thinking = {
  entry: 'startThinking',
  exit: 'countThinking',
  always: { guard: 'isStopped', target: 'stopped' },
} as const;

const onContact = [
  'score',
  { type: 'record', params: ({ context }: Reading) => context.run.record },
  { type: 'cue', params: ({ context }: Reading) => context.verdict },
] as const;

/** One run, from its first monster to its last. */
export const battleMachine = setup({
  types: {
    input: {} as BattleInput,
    context: {} as Battle,
    events: {} as BattleEvent,
    output: {} as Run,
  },
  actors: {
    /** Sends `stage.ready` once the art has loaded, or has failed to. */
    setStage: providedActor<Fighters>(),
    /** Plays a blow, with `stage.contact` on its contact frame and `stage.still` at its end. */
    strike: providedActor<Strike>(),
  },
  actions: {
    record: providedAction<RunRecord>(),
    /** Sound and vibration. */
    cue: providedAction<Verdict | undefined>(),
    pickTile: assign(({ context, event }) =>
      event.type === 'pick' ? rules.pickTile(context, event.side, event.word) : {},
    ),
    meetNext: assign(({ context }) => rules.meetNext(context)),
    changeLimit: assign(({ context, event }) =>
      event.type === 'limit' ? rules.changeLimit(context, event.timeLimit) : {},
    ),
    score: assign(({ context }) => rules.score(context)),
    startThinking: assign({ since: ({ context }) => context.now() }),
    countThinking: assign(({ context }) => rules.countThinking(context)),
  },
  guards: {
    isTimed: ({ context }) => rules.isTimed(context),
    isFreezing: ({ context }) => context.perk === 'freeze',
    isFree: ({ context }) => !context.isHeld && !context.isPaused,
    isStopped: ({ context }) => context.isHeld || context.isPaused,
  },
  delays: {
    /** On a poor connection the battle starts without its art. */
    slowArt: 5000,
    entrance: 350,
    bossEntrance: 1100,
    freeze: PERKS.mage.freezeMs,
    timeLeft: ({ context }) => context.msLeft,
  },
}).createMachine({
  id: 'battle',
  context: ({ input }) => rules.startBattle(input),
  output: ({ context }) => context.run,
  on: {
    hold: { actions: assign({ isHeld: ({ event }) => event.isHeld }) },
    limit: { actions: 'changeLimit' },
    pause: { actions: assign({ isPaused: true }) },
    resume: { actions: assign({ isPaused: false }) },
    giveUp: '.over',
  },
  initial: 'loading',
  states: {
    loading: {
      invoke: { src: 'setStage', input: ({ context }) => fightersIn(context) },
      on: { 'stage.ready': 'entering' },
      after: { slowArt: 'entering' },
    },
    entering: {
      on: picking,
      after: {
        entrance: { guard: ({ context }) => context.monster !== BOSS, target: 'asking' },
        bossEntrance: 'asking',
      },
    },
    asking: {
      on: {
        ...picking,
        choose: {
          actions: assign(({ context, event }) => rules.judgeChoice(context, event.index)),
        },
      },
      always: [
        { guard: ({ context }) => context.verdict?.isRight === true, target: 'attacking' },
        { guard: ({ context }) => context.verdict?.isRight === false, target: 'falling' },
        {
          guard: ({ context }) => context.picks.length >= 2,
          actions: assign(({ context }) => rules.judgePicks(context)),
        },
      ],
      initial: 'stopped',
      states: {
        stopped: { always: { guard: 'isFree', target: 'starting' } },
        starting: {
          always: [
            { guard: 'isFreezing', target: 'frozen' },
            { guard: 'isTimed', target: 'ticking' },
            { target: 'untimed' },
          ],
        },
        untimed: thinking,
        frozen: {
          ...thinking,
          after: { freeze: { target: 'ticking', actions: assign({ perk: undefined }) } },
        },
        ticking: {
          ...thinking,
          exit: ['countThinking', assign(({ context }) => rules.stopClock(context))],
          on: { limit: { target: 'ticking', reenter: true, actions: 'changeLimit' } },
          after: { timeLeft: { actions: assign(({ context }) => rules.judgeTimeout(context)) } },
        },
      },
    },
    attacking: {
      invoke: {
        src: 'strike',
        input: ({ context }) => ({ attacker: 'hero', ...fightersIn(context) }),
      },
      on: picking,
      initial: 'windingUp',
      states: {
        windingUp: { on: { 'stage.contact': 'landed' } },
        landed: {
          entry: onContact,
          on: {
            'stage.still': [
              { guard: ({ context }) => context.run.record.isCleared, target: '#battle.over' },
              { target: '#battle.entering', actions: 'meetNext' },
            ],
          },
        },
      },
    },
    falling: {
      invoke: {
        src: 'strike',
        input: ({ context }) => ({ attacker: 'monster', ...fightersIn(context) }),
      },
      initial: 'windingUp',
      states: {
        windingUp: { on: { 'stage.contact': 'landed' } },
        // The hero stays down, and the right answer stays up, until the player goes on.
        landed: {
          entry: onContact,
          on: {
            continue: [
              { guard: 'isTimed', target: '#battle.over' },
              { target: '#battle.entering', actions: 'meetNext' },
            ],
          },
        },
      },
    },
    over: { type: 'final' },
  },
});

export type BattleSnapshot = SnapshotFrom<typeof battleMachine>;
