import { cardPath } from '@/common/cards/useOpenCard';
import type { Place } from '@/common/navigation/useMachineRoute';
import { helpSchema } from '@/common/results/answerRecord';
import { useResultsStore } from '@/common/results/resultsStore';
import { WAYS_IN, type PlayEvent } from '@machines/play/context';
import { stateOf, type PlaySnapshot } from '@machines/play/machine';
import * as v from 'valibot';
import type { RouteLocationNormalizedLoaded } from 'vue-router';

/** What the history entry remembers beside the URL, so that a reload comes back to the same spot. */
const memoSchema = v.fallback(
  v.object({
    via: v.optional(v.picklist(WAYS_IN)),
    attemptId: v.optional(v.string()),
    lingering: v.optional(v.string()),
    queue: v.optional(v.array(v.string())),
    runLength: v.optional(v.number()),
    help: v.optional(helpSchema),
  }),
  {},
);

export function placeOf(snapshot: PlaySnapshot): Place {
  const { attempt, via, text, lingering, queue, runLength, help } = snapshot.context;
  const scanPlace = { path: '/scan', memo: { lingering } };

  switch (stateOf(snapshot)) {
    case 'idle':
      return { path: '/' };
    case 'picking':
      return { path: '/pick' };
    case 'answering':
    case 'feedback':
      return {
        path: cardPath({ text: attempt?.card.qrId ?? text, help }),
        memo: { via, queue, runLength, help: help && { ...help }, attemptId: attempt?.id },
      };
    case 'unrecognized':
      // Reloading `/scan` starts the camera, which a player who typed never asked for.
      return via === 'camera' || via === 'photo'
        ? scanPlace
        : { path: cardPath({ text }), memo: { via } };
    default:
      return scanPlace;
  }
}

/** Everything past Home shares one history entry, so Back always leads Home in one step. */
export function depthOf(path: string): number {
  return path === '/' ? 0 : 1;
}

/** The event that takes the machine to an address. */
export function eventFor(
  { name, params }: RouteLocationNormalizedLoaded,
  memo: unknown,
): PlayEvent {
  const { attemptId, lingering, ...run } = v.parse(memoSchema, memo);
  if (name === 'scan') return { type: 'scan', lingering };
  if (name === 'pick') return { type: 'pick' };
  if (name === 'home') return { type: 'home' };

  const resume = attemptId
    ? { id: attemptId, outcome: useResultsStore().find(attemptId) }
    : undefined;
  const request = { type: 'open', text: String(params.id), resume } as const;
  if (run.via) return { ...request, ...run, via: run.via };
  return name === 'card' ? { ...request, via: 'link' } : { ...request, via: 'session', help: {} };
}
