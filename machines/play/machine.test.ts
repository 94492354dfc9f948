import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { TEST_DECK } from '../../tests/support/cards';
import { deckOf } from '../../tests/support/deck';
import { everyPath, trackCoverage } from '../../tests/support/graph';
import { playMachine, stateOf } from './machine';

const deck = deckOf(TEST_DECK);
deck.cards[0].skill = 'shapes.naming';
const fresh = { ...deck.cards[0], qrId: 'shapes.naming~attempt', hints: ['Count.', 'Hexa.'] };
const [right, wrong, otherWrong] = deck.cards[0].answers;
const input = {
  deck,
  createId: () => 'attempt',
  findFreshCard: (id) => (id === fresh.qrId ? fresh : undefined),
};

const judge = (text) =>
  text === '6' ? { picked: text, verdict: 'correct' } : { text, reason: 'One answer, please.' };

const EVENTS = [
  ...[
    'home',
    'scan',
    'pick',
    'retry',
    'reveal',
    'next',
    'back',
    'startTyping',
    'giveUpTyping',
    'timeUp',
    'hint',
    'tryAlike',
    'scanner.ready',
    'scanner.interrupted',
  ].map((type) => ({ type })),
  ...['camera', 'typing', 'picker', 'list'].flatMap((via) =>
    ['g7e01', 'portal01', 'unknown'].map((text) => ({ type: 'open', text, via })),
  ),
  {
    type: 'open',
    text: 'g7e01',
    via: 'link',
    resume: { id: 'old', outcome: { picked: 'hexagon', verdict: 'correct' } },
  },
  { type: 'scanner.read', text: 'LIHYARA:g7e01' },
  { type: 'scanner.read', text: 'LHT1:FRAME' },
  { type: 'scanner.failed', problem: 'denied' },
  { type: 'scanner.failed', problem: 'busy' },
  { type: 'answer', choice: wrong },
  { type: 'mark', verdict: 'correct' },
  { type: 'open', text: 'g7e01', via: 'list', queue: ['g8a02'] },
  { type: 'open', text: fresh.qrId, via: 'session', help: {} },
  { type: 'xstate.done.actor.loadJudge', output: judge },
  { type: 'xstate.done.actor.loadJudge', output: undefined, hasNoJudge: true },
  { type: 'xstate.error.actor.loadJudge', error: new Error('Offline') },
  { type: 'check', text: '6' },
  { type: 'check', text: '6 or 7' },
];

function run(events, options = {}) {
  const recorded = [];
  const machine = playMachine.provide({
    actions: { record: (_, { attempt }) => recorded.push(attempt) },
  });
  const actor = createActor(machine, { input, ...options }).start();
  events.forEach(actor.send);
  const snapshot = actor.getSnapshot();
  const isCameraOn = snapshot.children.scanner?.getSnapshot().status === 'active';
  actor.stop();
  return { snapshot, state: stateOf(snapshot), recorded, isCameraOn };
}

const open = (text, via = 'typing') => ({ type: 'open', text, via });

describe('every generated path', () => {
  const dependsOnContext = (value) =>
    ['answering', 'feedback', 'unrecognized'].includes(stateOf({ value }));
  const paths = everyPath(playMachine, {
    input,
    // The judge's events come only while it is being loaded.
    events: (state) =>
      EVENTS.filter(
        ({ type }) => !type.startsWith('xstate.') || state.matches({ answering: 'preparing' }),
      ),
    serializeState: ({ value, context }) =>
      JSON.stringify([
        value,
        ...(dependsOnContext(value)
          ? [
              context.via,
              context.queue,
              context.attempt?.choices.length,
              context.help && Object.keys(context.help).sort(),
            ]
          : []),
      ]),
  });

  it('has the camera on only where it is needed, and covers the machine', () => {
    const { inspect, missed } = trackCoverage(playMachine);
    for (const { events, end } of paths) {
      const { state, isCameraOn } = run(events, { inspect });
      expect(state).toBe(stateOf(end));
      expect(isCameraOn, state).toBe(['requestingCamera', 'scanning'].includes(state));
    }
    expect([...missed]).toEqual([]);
  });

  it('records an answer only on the step from answering to feedback', () => {
    for (const { events } of paths) {
      const before = run(events.slice(0, -1));
      const after = run(events);
      const isAnswer =
        before.state === 'answering' && after.state === 'feedback' && events.at(-1).type !== 'open';
      expect(after.recorded.length - before.recorded.length).toBe(isAnswer ? 1 : 0);
    }
  });
});

it('keeps the first of two quick answers', () => {
  const { recorded } = run([
    open('g7e01'),
    { type: 'answer', choice: wrong },
    { type: 'answer', choice: right },
  ]);
  expect(recorded.map(({ outcome }) => outcome)).toEqual([
    { picked: 'pentagon', verdict: 'incorrect' },
  ]);
});

it('lets the table mark a card only once its key is revealed', () => {
  const noJudge = { type: 'xstate.done.actor.loadJudge' };
  const mark = { type: 'mark', verdict: 'correct' };
  expect(run([open('portal01'), noJudge, mark]).state).toBe('answering');
  expect(run([open('portal01'), noJudge, { type: 'reveal' }, mark]).recorded[0].outcome).toEqual({
    picked: null,
    verdict: 'correct',
  });
});

it.each([
  ['camera', 'requestingCamera'],
  ['photo', 'requestingCamera'],
  ['link', 'requestingCamera'],
  ['typing', 'idle'],
  ['hardware', 'idle'],
  ['picker', 'picking'],
])('sends a player who came by %s on to %s', (via, state) => {
  expect(run([open('g7e01', via), { type: 'answer', choice: right }, { type: 'next' }]).state).toBe(
    state,
  );
});

it('forgives a slip in a typed ID, but not in a scanned one', () => {
  expect(run([open('G7 e1', 'typing')]).state).toBe('answering');
  expect(run([open('LIHYARA:g7e1', 'camera')]).state).toBe('unrecognized');
});

it('has the scanner pass over the last card, unless the player went Home', () => {
  const lingering = (...events) =>
    run([open('g7e01', 'camera'), ...events]).snapshot.context.lingering;
  expect(lingering({ type: 'scan' })).toBe('g7e01');
  expect(lingering({ type: 'home' }, { type: 'scan' })).toBeUndefined();
});

it('charges no attempt for a typed answer that gets no verdict', () => {
  const typing = [
    open('portal01'),
    { type: 'xstate.done.actor.loadJudge', output: judge },
    { type: 'check', text: '6 or 7' },
  ];
  expect(run(typing)).toMatchObject({ state: 'answering', recorded: [] });
  expect(run([...typing, { type: 'check', text: '6' }]).recorded).toMatchObject([
    { outcome: { verdict: 'correct' } },
  ]);
});

describe('practice', () => {
  const practise = { type: 'open', text: fresh.qrId, via: 'session', help: {} };
  const choose = (choice) => ({ type: 'answer', choice });
  const outcomes = (...events) => run(events).recorded.map(({ outcome }) => outcome);

  it('gives a second try, and no third', () => {
    expect(run([practise, choose(wrong)]).state).toBe('answering');
    expect(outcomes(practise, choose(wrong), choose(right))).toEqual([
      { picked: right.text, verdict: 'correct', firstTry: wrong.text },
    ]);
    expect(outcomes(practise, choose(wrong), choose(otherWrong))).toEqual([
      { picked: otherWrong.text, verdict: 'incorrect', firstTry: wrong.text },
    ]);
  });

  it('does not spend the second try on the same answer', () => {
    expect(run([practise, choose(wrong), choose(wrong)]).state).toBe('answering');
  });

  it('gives a typed answer a second try too', () => {
    const strict = (picked) => ({ picked, verdict: picked === '6' ? 'correct' : 'incorrect' });
    const typing = [
      { type: 'startTyping' },
      { type: 'xstate.done.actor.loadJudge', output: strict },
    ];
    const check = (text) => ({ type: 'check', text });
    expect(outcomes(practise, ...typing, check('5'), check('6'))).toEqual([
      { picked: '6', verdict: 'correct', firstTry: '5' },
    ]);
  });

  it('gives no second try between two choices', () => {
    const findFreshCard = () => ({ ...fresh, answers: [right, wrong] });
    const { state } = run([practise, choose(wrong)], { input: { ...input, findFreshCard } });
    expect(state).toBe('feedback');
  });

  it('counts the hints that there are', () => {
    const hint = { type: 'hint' };
    expect(outcomes(practise, hint, hint, hint, choose(right))).toMatchObject([{ hints: 2 }]);
  });

  it('gives no help with a problem that the table drew', () => {
    expect(outcomes(open(fresh.qrId, 'table'), { type: 'hint' }, choose(wrong))).toEqual([
      { picked: wrong.text, verdict: 'incorrect' },
    ]);
  });

  it('starts each problem of a session with no help given', () => {
    const events = [{ ...practise, queue: ['g8a02'] }, choose(wrong), choose(right)];
    const { attempt, help } = run([...events, { type: 'next' }]).snapshot.context;
    expect([attempt.card.qrId, help]).toEqual(['g8a02', {}]);
  });

  it('follows a scanned card with one like it, and then goes back to the camera', () => {
    const alike = [open('g7e01', 'camera'), choose(wrong), { type: 'tryAlike' }];
    expect(run(alike).snapshot.context).toMatchObject({ attempt: { card: fresh }, help: {} });
    const { state, snapshot } = run([...alike, choose(right), { type: 'next' }]);
    expect([state, snapshot.context.lingering]).toEqual(['requestingCamera', 'g7e01']);
  });
});
