import { expect, it } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { tableMachine } from './machine';

const GAME = { id: 'game', seats: [], isTimed: false, turns: [], isFinished: false };
const NONE = { isPaused: true };
const RUNNING = { game: GAME, isPaused: false };
const PAUSED = { game: GAME, isPaused: true };
const FINISHED = { game: { ...GAME, isFinished: true }, isPaused: true };
const PLAYED_OUT = { game: { ...FINISHED.game, seats: [{}], turns: [{}], rounds: 1 } };
const stored = (record) => ({ type: 'stored', record });
const [playing, paused] = [{ unfinished: 'playing' }, { unfinished: 'paused' }];

it.each([
  [NONE, [], 'settingUp', []],
  [NONE, ['cancel', 'finish', 'pass'], 'settingUp', []],
  [NONE, ['start'], playing, ['start']],
  [PAUSED, [], paused, []],
  [PAUSED, ['pass'], playing, ['pass']],
  [PAUSED, ['setUp', 'cancel'], paused, []],
  [RUNNING, ['pause', 'pause'], paused, ['pause']],
  [RUNNING, ['start'], playing, []],
  [RUNNING, ['finish', 'finish', 'undo'], 'finished', ['finish']],
  [RUNNING, [stored(FINISHED)], 'finished', []],
  [RUNNING, [stored(NONE)], 'settingUp', []],
  [RUNNING, ['setUp', stored(PAUSED)], 'settingUp', []],
  [RUNNING, ['setUp', stored({ ...RUNNING, game: { ...GAME, id: 'next' } })], playing, []],
  [FINISHED, ['reopen'], playing, ['reopen']],
  [PAUSED, ['draw'], playing, ['draw']],
  [PLAYED_OUT, ['draw', 'pass', 'reopen'], 'finished', []],
  [PLAYED_OUT, ['undo'], playing, ['undo']],
  [FINISHED, ['start', 'start'], playing, ['start']],
  [FINISHED, ['setUp', 'openEarlier', stored(RUNNING)], playing, ['openEarlier']],
])('case %#: goes where the record and the events lead', (record, events, value, effects) => {
  let [state] = initialTransition(tableMachine, record);
  const done = [];
  for (const event of events) {
    const [next, actions] = transition(tableMachine, state, event.type ? event : { type: event });
    state = next;
    done.push(...actions.map(({ type }) => type));
  }
  expect([state.value, done]).toEqual([value, effects]);
});
