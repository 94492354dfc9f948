import { outcomeOf } from '@/domain/cards/attempt';
import { assign, enqueueActions, not, or } from 'xstate';
import { answeredAttempt, currentAttempt } from './context';
import { playSetup } from './setup';

/** A card is open: the player chooses an answer, types one, or has the table mark a spoken one. */
export const answering = playSetup.createStateConfig({
  on: {
    hint: { guard: 'hasHintLeft', actions: 'showHint' },
    timeUp: {
      target: '.settled',
      actions: { type: 'settle', params: { picked: null, verdict: 'incorrect', timedOut: true } },
    },
  },
  onDone: {
    target: '#play.feedback',
    actions: {
      type: 'record',
      params: ({ context }) => ({ attempt: answeredAttempt(context) }),
    },
  },
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: or(['prefersTyping', not('hasChoices')]), target: 'preparing' },
        'choosing',
      ],
    },
    preparing: {
      invoke: {
        id: 'loadJudge',
        src: 'loadJudge',
        input: ({ context }) => currentAttempt(context).card,
        onDone: [
          {
            guard: ({ event }) => event.output !== undefined,
            target: 'typing',
            actions: assign({ typing: ({ event }) => ({ judge: event.output }) }),
          },
          { target: 'withoutJudge' },
        ],
        onError: 'withoutJudge',
      },
    },
    withoutJudge: {
      entry: assign({ typing: { isRefused: true } }),
      always: [{ guard: 'hasChoices', target: 'choosing' }, 'thinking'],
    },
    choosing: {
      on: {
        startTyping: 'preparing',
        answer: [
          {
            guard: { type: 'getsSecondTry', params: ({ event }) => outcomeOf(event.choice) },
            actions: { type: 'noteFirstTry', params: ({ event }) => outcomeOf(event.choice) },
          },
          {
            target: 'settled',
            actions: { type: 'settle', params: ({ event }) => outcomeOf(event.choice) },
          },
        ],
      },
    },
    typing: {
      always: { guard: 'isAnswered', target: 'settled' },
      on: {
        check: {
          actions: enqueueActions(({ context: { typing }, event, enqueue, check }) => {
            const ruling = typing.judge?.(event.text);
            if (!ruling || !('verdict' in ruling)) {
              enqueue.assign({ typing: { ...typing, retry: ruling } });
            } else if (check({ type: 'getsSecondTry', params: ruling })) {
              enqueue({ type: 'noteFirstTry', params: ruling });
            } else {
              enqueue({ type: 'settle', params: ruling });
            }
          }),
        },
        giveUpTyping: [{ guard: 'hasChoices', target: 'choosing' }, 'marking'],
      },
    },
    thinking: { on: { reveal: 'marking' } },
    marking: {
      on: {
        mark: {
          target: 'settled',
          actions: {
            type: 'settle',
            params: ({ event }) => ({ picked: null, verdict: event.verdict }),
          },
        },
      },
    },
    settled: { type: 'final' },
  },
});
