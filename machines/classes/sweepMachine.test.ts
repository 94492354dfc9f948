import { expect, it } from 'vitest';
import { createActor, fromCallback } from 'xstate';
import { everyPath, trackCoverage } from '../../tests/support/graph';
import { sweepMachine } from './sweepMachine';

function start(inspect?) {
  const running = { camera: 0, reader: 0 };
  const started = { camera: 0, reader: 0 };
  const counted = (name) =>
    fromCallback(() => {
      started[name]++;
      running[name]++;
      return () => running[name]--;
    });
  const actors = { camera: counted('camera'), reader: counted('reader') };
  const actor = createActor(sweepMachine.provide({ actors }), { inspect }).start();
  return { actor, running, started };
}

it('holds one camera while on, and reads only an open question, along every generated path', () => {
  const { inspect, missed } = trackCoverage(sweepMachine);
  const types = `camera.opened camera.lost camera.switched page.hidden page.shown question.opened
    question.closed turnOff retry xstate.after.reopen.sweep.camera.reopening`.split(/\s+/);
  const paths = everyPath(sweepMachine, {
    events: [...types.map((type) => ({ type })), { type: 'failed', problem: 'busy' }],
    serializeState: ({ value }) => JSON.stringify(value),
  });

  for (const { events, end } of paths) {
    const { actor, running } = start(inspect);
    events.forEach(actor.send);
    const isOn = end.matches({ camera: 'on' });
    const isOpen = isOn && !end.matches({ camera: { on: 'opening' } });
    expect(running).toEqual({
      camera: Number(isOn),
      reader: Number(isOpen && end.matches({ question: 'open' })),
    });
    actor.stop();
    expect(running).toEqual({ camera: 0, reader: 0 });
  }
  expect([...missed]).toEqual([]);
});

it('keeps the camera from one question to the next, and starts reading afresh', () => {
  const { actor, started } = start();
  const types = 'question.opened camera.opened question.closed question.opened question.opened';
  for (const type of types.split(' ')) actor.send({ type });
  expect(started).toEqual({ camera: 1, reader: 3 });
});
