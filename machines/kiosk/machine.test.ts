import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths, toDirectedGraph, type DirectedGraphNode } from 'xstate/graph';
import { kioskMachine, WARNING_SECONDS, type KioskEvent, type KioskInput } from './machine';

const IDLE_MS = 120_000;
const WARNING_MS = WARNING_SECONDS * 1000;

const input: KioskInput = {
  idleMinutes: IDLE_MS / 60_000,
  opensCards: true,
  scannerInput: () => ({ identify: (text) => (text.startsWith('card') ? text : undefined) }),
  usesOneSwitch: () => false,
};

const read = (text: string): KioskEvent => ({ type: 'scanner.read', text });

function openKiosk(changes: Partial<KioskInput> = {}) {
  const effects = { wipeVisit: vi.fn(), countVisit: vi.fn(), goHome: vi.fn(), openCard: vi.fn() };
  const machine = kioskMachine.provide({ actions: effects });
  const kiosk = createActor(machine, { input: { ...input, ...changes } }).start();
  for (const effect of Object.values(effects)) effect.mockClear();

  /** Sends each event, lets each number of milliseconds pass, and gives the state. */
  function after(...steps: (KioskEvent | KioskEvent['type'] | number)[]) {
    for (const step of steps) {
      if (typeof step === 'number') vi.advanceTimersByTime(step);
      else kiosk.send(typeof step === 'string' ? ({ type: step } as KioskEvent) : step);
    }
    return kiosk.getSnapshot().value;
  }
  return { after, ...effects };
}

const ATTRACT = { attract: 'watching' };
const ACTIVE = { visit: 'active' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('every path', () => {
  const flatten = (node: DirectedGraphNode): DirectedGraphNode[] => [
    node,
    ...node.children.flatMap(flatten),
  ];
  const nodes = flatten(toDirectedGraph(kioskMachine));
  const edges = nodes
    .flatMap((node) => node.edges)
    .filter(({ transition }) => transition.eventType);
  const examples = [read('card'), read('foreign'), { type: 'scanner.failed', problem: 'busy' }];
  const events = [...new Set(edges.map(({ transition }) => transition.eventType))]
    .filter((type) => !type.startsWith('scanner.'))
    .map((type) => ({ type }))
    .concat(examples) as KioskEvent[];

  // Telling snapshots apart by how they were reached makes a path of every transition.
  const paths = [true, false].flatMap((opensCards) =>
    getShortestPaths(kioskMachine, {
      input: { ...input, opensCards },
      events,
      serializeState: ({ value }, event, before) => JSON.stringify([before?.value, event, value]),
    }),
  );

  it('together reach each state and take each transition', () => {
    const reached = paths.flatMap(({ state }) => state._nodes.map(({ id }) => id));
    expect(new Set(reached)).toEqual(new Set(nodes.map(({ id }) => id)));

    const taken = paths.flatMap(({ steps }) =>
      steps
        .slice(1)
        .flatMap(({ event }, index) => kioskMachine.getTransitionData(steps[index].state, event)),
    );
    const missed = edges.filter(({ transition }) => !taken.includes(transition));
    expect(missed.map(({ id }) => id)).toEqual([]);
  });

  it('left alone, ends on the attract screen with each visit counted once and wiped', () => {
    for (const { steps, state } of paths) {
      const { after, countVisit, wipeVisit } = openKiosk({ opensCards: state.context.opensCards });
      const path = steps.slice(1).map(({ event }) => event);
      const name = path.map(({ type }) => type).join(' → ');
      expect(after(...path, 10 * IDLE_MS), name).toHaveProperty('attract');

      const lastVisit = countVisit.mock.invocationCallOrder.at(-1) ?? 0;
      const lastWipe = wipeVisit.mock.invocationCallOrder.at(-1) ?? 0;
      expect(lastWipe, name).toBeGreaterThanOrEqual(lastVisit);
      expect(countVisit.mock.calls.length, name).toBeLessThanOrEqual(wipeVisit.mock.calls.length);
    }
  });
});

describe('a card', () => {
  const UNTIL_WIPED_MS = IDLE_MS + WARNING_MS;

  it('starts a visit and opens, while a foreign code does neither', () => {
    const { after, openCard } = openKiosk();
    expect(after(read('foreign'))).toEqual(ATTRACT);
    expect(after(read('card'))).toEqual(ACTIVE);
    expect(openCard).toHaveBeenCalledExactlyOnceWith(expect.anything(), 'card');
  });

  it('in a pile that nobody touches stops starting visits, until somebody comes', () => {
    const { after, countVisit } = openKiosk();
    for (let round = 0; round < 10; round++) {
      after(read('card A'), UNTIL_WIPED_MS, read('card B'), UNTIL_WIPED_MS);
    }
    expect(countVisit).toHaveBeenCalledTimes(4);
    expect(after('input', 'done', 'finish', read('card A'))).toEqual(ACTIVE);
  });

  it('starts no visit where the card game is not allowed', () => {
    const { after } = openKiosk({ opensCards: false });
    expect(after(read('card'))).toEqual({ attract: 'cardless' });
    expect(after('input')).toEqual(ACTIVE);
  });

  it('may start any number of visits that are played', () => {
    const { after, countVisit } = openKiosk();
    for (let round = 0; round < 10; round++) after(read('card'), 'input', UNTIL_WIPED_MS);
    expect(countVisit).toHaveBeenCalledTimes(10);
  });
});

describe('the idle time', () => {
  it.each(['input', 'reading'] as const)('starts again on %s', (activity) => {
    const { after } = openKiosk();
    expect(after('input', IDLE_MS - 1, activity, IDLE_MS - 1)).toEqual(ACTIVE);
    expect(after(1)).toEqual({ visit: { warning: 'opening' } });
  });

  it('ends in a warning of at least 45 s, and then a wipe', () => {
    const { after, wipeVisit } = openKiosk();
    expect(after('input', IDLE_MS, 45_000)).toEqual({ visit: { warning: 'open' } });
    expect(wipeVisit).not.toHaveBeenCalled();
    expect(after(WARNING_MS - 45_000)).toEqual(ATTRACT);
    expect(wipeVisit).toHaveBeenCalledOnce();
  });

  it("does not take the warning's own focus for reading", () => {
    const { after } = openKiosk();
    expect(after('input', IDLE_MS, 'reading')).not.toEqual(ACTIVE);
    expect(after(2000, 'reading')).toEqual(ACTIVE);
  });
});

describe('the summary', () => {
  it('goes back to the same visit on “Keep playing”', () => {
    const { after, wipeVisit, countVisit } = openKiosk();
    expect(after('input', 'done', 'keepPlaying')).toEqual(ACTIVE);
    expect(wipeVisit).not.toHaveBeenCalled();
    expect(countVisit).toHaveBeenCalledOnce();
  });

  it('ends after 30 s, whoever touches it', () => {
    const { after } = openKiosk();
    expect(after('input', 'done', 29_999, 'input', 'reading')).toBe('summary');
    expect(after(1)).toEqual(ATTRACT);
  });

  it('waits longer for one switch', () => {
    expect(openKiosk({ usesOneSwitch: () => true }).after('input', 'done', 80_000)).toBe('summary');
  });

  it.each(['scan', 'settings'] as const)('gives way to a new visit on %s', (event) => {
    const { after, wipeVisit, countVisit } = openKiosk();
    expect(after('input', 'done', event)).toEqual(ACTIVE);
    expect(wipeVisit).toHaveBeenCalledOnce();
    expect(countVisit).toHaveBeenCalledTimes(2);
  });
});

describe('a language chosen on the attract screen', () => {
  it('starts no visit, and lapses a minute after the last choice', () => {
    const { after, wipeVisit } = openKiosk();
    expect(after('language', 30_000, 'language', 59_999)).toEqual(ATTRACT);
    expect(wipeVisit).not.toHaveBeenCalled();
    after(1);
    expect(wipeVisit).toHaveBeenCalledOnce();
  });

  it('lasts through the visit that follows', () => {
    const { after, wipeVisit } = openKiosk();
    after('language', 'input', 90_000);
    expect(wipeVisit).not.toHaveBeenCalled();
  });
});

describe('the PIN pad', () => {
  it('times out to where it came from', () => {
    expect(openKiosk().after('host', 30_000)).toEqual(ATTRACT);
    expect(openKiosk().after('input', 'host', 30_000)).toEqual(ACTIVE);
  });

  it('waits longer for one switch', () => {
    const { after } = openKiosk({ usesOneSwitch: () => true });
    expect(after('host', 120_000)).toEqual({ pinPad: 'betweenVisits' });
  });
});
