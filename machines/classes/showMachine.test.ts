import { expect, it } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { everyPath, trackCoverage } from '../../tests/support/graph';
import { CONFIRM_WITHIN_MS, showMachine, STEPS } from './showMachine';

const lesson = { title: 'Review', items: [{}, {}], pictures: {} };
const FOUND = 'xstate.done.actor.0.show.finding';
const LAPSED = 'xstate.after.confirmWithin.show.showing.confirming';
const [next, previous] = [{ type: 'next' }, { type: 'previous' }];

const paths = everyPath(showMachine, {
  events: [
    ...[undefined, ...STEPS].map((step) => ({ type: 'open', code: 'CODE', step })),
    { type: FOUND, output: lesson },
    { type: FOUND, output: { fault: 'noDeck' } },
    { type: LAPSED },
    { type: 'jump', number: 2 },
    { type: 'stop' },
    next,
    previous,
  ],
  serializeState: ({ value, context }) =>
    JSON.stringify([value, context.number, value === 'finding' && context.firstStep]),
});

function run(events, inspect?) {
  const actor = createActor(showMachine, { inspect }).start();
  events.forEach(actor.send);
  return actor.getSnapshot();
}

async function open(place) {
  const clock = new SimulatedClock();
  const machine = showMachine.provide({ actors: { findLesson: fromPromise(async () => lesson) } });
  const actor = createActor(machine, { clock }).start();
  actor.send({ type: 'open', code: 'CODE', ...place });
  await expect.poll(() => actor.getSnapshot().matches('showing')).toBe(true);
  const where = () => [actor.getSnapshot().context.number, actor.getSnapshot().value.showing];
  return { send: actor.send, clock, where };
}

it('reaches every state and transition along the generated paths', () => {
  const { inspect, missed } = trackCoverage(showMachine);
  for (const { events, end } of paths) expect(run(events, inspect).value).toEqual(end.value);
  expect([...missed]).toEqual([]);
});

it('never shows an answer, or another question without its cover, for one press', () => {
  const presses = paths.filter(({ events }) =>
    [next.type, previous.type].includes(events.at(-1).type),
  );
  expect(presses.length).toBeGreaterThan(20);
  for (const { events, end } of presses) {
    const before = run(events.slice(0, -1));
    if (end.value.showing === 'answer') expect(before.value.showing).toBe('confirming');
    if (end.context.number !== before.context.number) expect(end.value.showing).toBe('cover');
  }
});

it('forgets a first press that no second one follows', async () => {
  const { send, clock, where } = await open({ step: 'question' });
  send(next);
  clock.increment(CONFIRM_WITHIN_MS);
  send(next);
  expect(where()).toEqual([1, 'confirming']);
  send(next);
  expect(where()).toEqual([1, 'answer']);
});

it('opens where it was left, and no further than the last question', async () => {
  expect((await open({ number: 2, step: 'answer' })).where()).toEqual([2, 'answer']);
  expect((await open({ number: 9 })).where()).toEqual([2, 'cover']);
});
