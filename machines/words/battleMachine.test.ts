import { currentQuestion, openWords, startRun } from '@/domain/words/run';
import { testMap, WORDS } from '@/domain/words/testing';
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { trackCoverage } from '../../tests/support/graph';
import { battleMachine } from './battleMachine';

const coverage = trackCoverage(battleMachine);

function startBattle(mode, mix, { heroClass = 'archer', id = 'seed', drillWords = [] } = {}) {
  const effects = { record: vi.fn(), cue: vi.fn() };
  const hero = { heroClass, variant: 'girl' };
  const run = startRun({ id, time: 0, map: testMap(mix), mode, hero, drillWords });
  const input = { run, timeLimit: 5, now: Date.now };
  const actor = createActor(battleMachine.provide({ actions: effects }), {
    input,
    inspect: coverage.inspect,
  }).start();
  const context = () => actor.getSnapshot().context;
  const isIn = (state) => actor.getSnapshot().matches(state);

  /** Sends each event, and lets each number of milliseconds pass. */
  function go(...steps) {
    for (const step of steps) {
      if (typeof step === 'number') vi.advanceTimersByTime(step);
      else actor.send(typeof step === 'string' ? { type: step } : step);
    }
  }
  const pick = (side, word) => go({ type: 'pick', side, word });
  const awaitMonster = () => isIn('entering') && go(context().monster === 'dragon' ? 1100 : 350);

  function answer(isRight = true) {
    const question = currentQuestion(context().run);
    const [word, other] = openWords(context().run);
    if (question.type === 'match') {
      pick('en', word);
      pick('ko', isRight ? word : other);
    } else go({ type: 'choose', index: (question.answer + (isRight ? 0 : 1)) % 4 });
    return word;
  }

  function turn(isRight = true) {
    const word = answer(isRight);
    go('stage.contact', 'stage.still', ...(isRight ? [] : ['continue']));
    awaitMonster();
    return word;
  }

  go('stage.ready');
  awaitMonster();
  return { ...effects, context, isIn, go, pick, answer, turn, result: () => context().run.record };
}

/** A battle whose first monster brings this perk. */
function startWithPerk(heroClass) {
  for (let id = 0; ; id++) {
    const battle = startBattle('challenge', { choice: 3 }, { heroClass, id: String(id) });
    if (battle.context().perk) return battle;
  }
}

function expectTimeoutAfter({ go, isIn }, ms) {
  go(ms - 1);
  expect(isIn('asking')).toBe(true);
  go(1);
  expect(isIn('falling')).toBe(true);
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
// Coverage counts the states that transitions enter, and so never the first.
afterAll(() => expect([...coverage.missed]).toEqual(['battle.loading']));

it('meets one monster for each question or pair, the boss last, and pays for the clear', () => {
  const { context, turn, isIn, result, go } = startBattle('challenge', {
    choice: 3,
    match: 5,
    spell: 2,
  });
  const monsters = Array.from({ length: 10 }, () => {
    const { monster } = context();
    go(700);
    turn();
    return monster;
  });
  expect(monsters.indexOf('dragon')).toBe(9);
  expect(new Set(monsters).size).toBe(5);
  expect(isIn('over')).toBe(true);
  const coins = 10 + 2 + 10 + context().run.chest;
  expect(result()).toMatchObject({ right: 10, coins, exp: 200, thinkingMs: 7000, isCleared: true });
  expect(context().coinsWon).toBe(2);
});

it('pays, records and cues on the contact frame, and once', () => {
  const { answer, go, record, cue, result } = startBattle('challenge', { choice: 3 });
  answer();
  answer(false);
  expect([result().coins, record.mock.calls.length, cue.mock.calls.length]).toEqual([0, 0, 0]);
  go('stage.contact', 'stage.contact');
  expect(record.mock.calls.map(([, { coins }]) => coins)).toEqual([1]);
  expect(cue.mock.calls.map(([, { isRight }]) => isRight)).toEqual([true]);
});

it('ends a Challenge at a miss, once the player goes on, and keeps the coins', () => {
  const { turn, answer, go, isIn, result } = startBattle('challenge', { choice: 3 });
  turn();
  const missed = answer(false);
  go('stage.contact', 'stage.still', 60_000);
  expect(isIn({ falling: 'landed' })).toBe(true);
  go('continue');
  expect(isIn('over')).toBe(true);
  expect(result()).toMatchObject({ coins: 1, exp: 10, missed: [missed], isCleared: false });
});

it.each([{ choice: 1 }, { choice: 6 }, { match: 5 }])(
  'brings a miss back in Practice: %o',
  (mix) => {
    const { turn, go, isIn, result, context } = startBattle('practice', mix);
    go(3_600_000);
    const missed = turn(false);
    expect(context().run.streak).toBe(0);
    const later = [];
    while (!isIn('over')) later.push(turn());
    expect(later.indexOf(missed)).toBeGreaterThan(0);
    expect(result()).toMatchObject({ missed: [missed], isCleared: true });
  },
);

it('drills only the missed words, with no chest', () => {
  const drillWords = WORDS.slice(0, 2);
  const { turn, result } = startBattle('drill', { choice: 9 }, { drillWords });
  expect(new Set([turn(), turn()])).toEqual(new Set(drillWords));
  expect(result()).toMatchObject({ coins: 2, exp: 20, isCleared: true });
});

it('starts without art that is slow to come, and can be given up', () => {
  const input = { ...startBattle('practice', { choice: 2 }).context() };
  const actor = createActor(battleMachine, { input, inspect: coverage.inspect }).start();
  vi.advanceTimersByTime(5350);
  expect(actor.getSnapshot().matches('asking')).toBe(true);
  actor.send({ type: 'giveUp' });
  expect(actor.getSnapshot().output.record.isCleared).toBe(false);
});

describe('the clock', () => {
  it('gives each question five seconds, whatever the animation took', () => {
    const battle = startBattle('challenge', { choice: 3 });
    battle.go(4000);
    battle.answer();
    battle.go(9000, 'stage.contact', 9000, 'stage.still', 350);
    expectTimeoutAfter(battle, 5000);
    expect(battle.context().verdict.picked).toBeUndefined();
  });

  it('gives a board 25 seconds in all', () => {
    const battle = startBattle('challenge', { match: 5 });
    battle.go(12_000);
    battle.turn();
    expectTimeoutAfter(battle, 13_000);
  });

  it('stops while it is held or paused', () => {
    const battle = startBattle('challenge', { choice: 3 });
    const hold = (isHeld) => ({ type: 'hold', isHeld });
    battle.go(1000, hold(true), 9000, 'pause', hold(false), 9000, 'resume');
    expectTimeoutAfter(battle, 4000);
    expect(battle.result().thinkingMs).toBe(5000);
  });

  it('can be lengthened, running or paused', () => {
    const battle = startBattle('challenge', { choice: 3 });
    const limit = (timeLimit) => ({ type: 'limit', timeLimit });
    battle.go(4000, limit(10), 4000, 'pause', limit(50), 'resume');
    expectTimeoutAfter(battle, 42_000);
  });

  it('is a second longer for a lucky Warrior', () =>
    expectTimeoutAfter(startWithPerk('warrior'), 6000));

  it('freezes for a lucky Mage', () => {
    const battle = startWithPerk('mage');
    battle.go('pause', 9000, 'resume');
    expectTimeoutAfter(battle, 6500);
  });

  it('does not count a pause in Practice as thinking', () => {
    const { go, turn, result } = startBattle('practice', { choice: 3 });
    go(1000, 'pause', 9000, 'resume', 500);
    turn();
    expect(result().thinkingMs).toBe(1500);
  });
});

describe('a board', () => {
  it('lets a pick be changed or dropped, from either column', () => {
    const { pick, context } = startBattle('practice', { match: 5 });
    const [first, second] = openWords(context().run);
    pick('ko', first);
    pick('ko', first);
    expect(context().picks).toEqual([]);
    pick('ko', first);
    pick('ko', second);
    pick('en', second);
    expect(context().verdict).toMatchObject({ word: second, isRight: true });
  });

  it('judges in turn every pair that is picked during one attack', () => {
    const { pick, go, context, result } = startBattle('practice', { match: 5 });
    for (const word of openWords(context().run)) for (const side of ['en', 'ko']) pick(side, word);
    for (let blow = 0; blow < 5; blow++) go('stage.contact', 'stage.still', 1100);
    expect(result()).toMatchObject({ right: 5, missed: [], isCleared: true });
  });

  it('drops the pairs that wait behind a wrong one', () => {
    const { pick, go, context } = startBattle('practice', { match: 5 });
    const [a, b, c, d] = openWords(context().run);
    for (const [en, ko] of [
      [a, a],
      [b, c],
      [d, d],
    ]) {
      pick('en', en);
      pick('ko', ko);
    }
    go('stage.contact', 'stage.still', 350);
    expect(context()).toMatchObject({ picks: [], verdict: { word: b, isRight: false } });
  });

  it('keeps picks that are made during an attack, but not of the pair just matched', () => {
    const { answer, pick, go, context } = startBattle('practice', { match: 5 });
    const matched = answer();
    const next = openWords(context().run)[1];
    pick('ko', matched);
    pick('en', next);
    go('stage.contact', 'stage.still');
    pick('ko', next);
    go(350);
    expect(context().verdict).toMatchObject({ word: next, isRight: true });
  });
});
