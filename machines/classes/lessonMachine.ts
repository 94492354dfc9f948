import { askAgain, close, currentOf, goTo, isUnfinished, itemsIn } from '@/domain/classes/asking';
import { keepRecorded, recordedOf, reopen, type Unfinished } from '@/domain/classes/asking';
import type { Item, Lesson, Progress } from '@/domain/classes/lesson';
import { attend, see, tap, withRoll, type Reading } from '@/domain/classes/marking';
import { itemsOf, type Plan } from '@/domain/classes/plan';
import type { DeckPackage } from '@/domain/decks/deckPackage';
import { assertEvent, assign, raise, setup, type SnapshotFrom } from 'xstate';
import { providedAction, providedPromise } from '../provided';

interface LessonContext {
  lesson?: Lesson;
  /** As it was when the lesson was opened. Undefined if it has been deleted. */
  deck?: DeckPackage;
  planned: Item[];
  /** Where the lesson was ended, so that an end by mistake can be taken back. */
  ended?: Progress;
}

export type LessonEvent =
  /** A new lesson, or a saved one. */
  | { type: 'open'; lesson: Lesson }
  /** Another tab has changed this lesson. */
  | { type: 'load'; lesson: Lesson }
  | { type: 'leave' }
  | { type: 'roll'; pupilIds: string[] }
  | { type: 'see'; readings: Reading[] }
  | { type: 'tap'; pupilIds: string[]; mark: string }
  | { type: 'attend'; pupilId: string; isAbsent: boolean }
  | { type: 'setTeams'; teams: number[] }
  | { type: 'goTo'; number: number }
  /** The one way on, for a clicker: it closes, shows the key, or goes to the next question. */
  | { type: 'next' }
  | { type: 'back' | 'skip' | 'holdKey' | 'askAgain' | 'reopen' | 'end' };

type Change = (lesson: Unfinished, items: () => Item[], event: LessonEvent) => Lesson;

/** Questions are numbered on from the one on show, but a deleted deck can leave gaps. */
function itemFor(lesson: Unfinished, items: Item[], event: LessonEvent): Item | undefined {
  const { at } = lesson.progress;
  if (event.type === 'goTo') return items.find(({ number }) => number === event.number);
  if (event.type === 'back') return items.filter(({ number }) => number < at).at(-1);
  return items.find(({ number }) => number > at);
}

/** What each action does to the lesson. */
const CHANGES = {
  begin(lesson, items) {
    const [first] = currentOf(lesson) ? [] : items();
    return first ? goTo(lesson, first) : lesson;
  },
  move(lesson, items, event) {
    const item = itemFor(lesson, items(), event);
    return item ? goTo(lesson, item) : lesson;
  },
  apply(lesson, _, event) {
    assertEvent(event, ['see', 'tap', 'attend', 'roll', 'setTeams']);
    if (event.type === 'see') return see(lesson, event.readings);
    if (event.type === 'attend') return attend(lesson, event.pupilId, event.isAbsent);
    if (event.type === 'roll') return withRoll(lesson, event.pupilIds);
    if (event.type === 'setTeams') return { ...lesson, teams: event.teams };
    return tap(lesson, event.pupilIds, event.mark);
  },
  close: (lesson) => close(lesson, 'closed'),
  holdKey: (lesson) => close(lesson, 'spread'),
  askAgain,
  reopen,
  keepRecorded,
} satisfies Record<string, Change>;

const save = {
  type: 'save',
  params: ({ context }: { context: LessonContext }) => context.lesson,
} as const;
/** Every change is saved at once, open answers too. */
const change = (name: keyof typeof CHANGES) => [{ type: 'change', params: name }, save] as const;
const move = { guard: 'hasItem', target: '#resuming', actions: change('move') } as const;
const whenClosed = {
  askAgain: { target: 'open', actions: change('askAgain') },
  reopen: { target: 'open', actions: change('reopen') },
} as const;

export const lessonMachine = setup({
  types: { context: {} as LessonContext, events: {} as LessonEvent },
  actors: { loadDeck: providedPromise<DeckPackage | undefined, Plan | undefined>() },
  actions: {
    change: assign({
      lesson({ context: { lesson, planned }, event }, name: keyof typeof CHANGES) {
        if (!isUnfinished(lesson)) return lesson;
        return (CHANGES[name] as Change)(lesson, () => itemsIn(lesson, planned), event);
      },
    }),
    finish: assign(({ context: { lesson } }) => ({
      ended: lesson?.progress,
      lesson: lesson && { ...lesson, progress: undefined },
    })),
    /** A lesson that nothing has changed is still the same object. */
    save: providedAction<Lesson | undefined>(),
  },
  guards: {
    isIn: ({ context }, phase: Progress['phase']) => context.lesson?.progress?.phase === phase,
    isOver: ({ context: { lesson } }) => !isUnfinished(lesson) || !currentOf(lesson),
    isRecorded: ({ context: { lesson } }) => isUnfinished(lesson) && Boolean(recordedOf(lesson)),
    hasItem: ({ context: { lesson, planned }, event }) =>
      isUnfinished(lesson) && Boolean(itemFor(lesson, itemsIn(lesson, planned), event)),
    wasEndedHere: ({ context }) => context.ended !== undefined,
  },
}).createMachine({
  id: 'lesson',
  context: { planned: [] },
  initial: 'setup',
  on: {
    open: {
      target: '.opening',
      actions: assign(({ event: { lesson } }) => ({ lesson, ended: undefined })),
    },
    load: {
      target: '.opening',
      actions: assign(({ event: { lesson } }) => ({ lesson, ended: undefined })),
    },
    leave: { target: '.setup', actions: assign({ lesson: undefined }) },
  },
  states: {
    setup: { on: { load: undefined } },
    opening: {
      invoke: {
        id: 'loadDeck',
        src: 'loadDeck',
        input: ({ context }) => context.lesson?.progress?.plan,
        onDone: {
          target: 'running',
          actions: [
            assign(({ context, event: { output: deck } }) => {
              const plan = context.lesson?.progress?.plan;
              return { deck, planned: deck && plan ? itemsOf(deck.cards, plan) : [] };
            }),
            ...change('begin'),
          ],
        },
      },
    },
    running: {
      initial: 'resuming',
      on: {
        load: { target: '.resuming', actions: assign({ lesson: ({ event }) => event.lesson }) },
        tap: { actions: change('apply') },
        attend: { actions: change('apply') },
        roll: { actions: change('apply') },
        setTeams: { actions: change('apply') },
        back: move,
        goTo: move,
        end: { target: 'ended', actions: ['finish', save] },
      },
      states: {
        // Passes straight on to the phase that the record has reached.
        resuming: {
          id: 'resuming',
          always: [
            { guard: 'isOver', target: '#lesson.ended' },
            { guard: { type: 'isIn', params: 'open' }, target: 'open' },
            { guard: { type: 'isIn', params: 'spread' }, target: 'spread' },
            { target: 'closed' },
          ],
        },
        open: {
          on: {
            see: { actions: change('apply') },
            next: { target: 'closed', actions: change('close') },
            holdKey: { target: 'spread', actions: change('holdKey') },
            skip: [
              { guard: 'isRecorded', target: 'closed', actions: change('keepRecorded') },
              move,
              { actions: raise({ type: 'end' }) },
            ],
          },
        },
        spread: { on: { ...whenClosed, next: { target: 'closed', actions: change('close') } } },
        closed: { on: { ...whenClosed, next: [move, { actions: raise({ type: 'end' }) }] } },
      },
    },
    ended: {
      on: {
        back: {
          guard: 'wasEndedHere',
          target: 'running',
          actions: [
            assign({
              lesson: ({ context: { lesson, ended } }) => lesson && { ...lesson, progress: ended },
            }),
            save,
          ],
        },
      },
    },
  },
});

export type LessonSnapshot = SnapshotFrom<typeof lessonMachine>;
