import { useCameraStore } from '@/common/scanner/camera/cameraStore';
import { holdCameraAt } from '@/common/scanner/camera/holdCamera';
import { cameraChanges, fromEffect } from '@/common/scanner/scanner';
import type { CardLetter } from '@/domain/classes/lesson';
import type { CardRead } from '@/vision/answerCards/readCards';
import { Sweep, type CardAnswer } from '@/vision/answerCards/sweep';
import { centreOf, type Point } from '@/vision/qr/pixels/geometry';
import { sweepMachine } from '@machines/classes/sweepMachine';
import { useEventListener } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { onMounted, shallowRef, watch, type Ref } from 'vue';
import type { EventObject } from 'xstate';
import { watchRoom } from './reader';
import type { Seen } from './reader.worker';
import { Upright, uprightReads, type Grip } from './upright';

/** A card at the back of the room is too small for less. */
const FULL_HD = { width: 1920, height: 1080 };
/** A name stays through a few frames that miss its card, so that it does not flicker. */
const LINGER_MS = 400;

export interface Asking {
  /** The last question's letters, by card. A card that has stayed up since then does not count. */
  previous?: ReadonlyMap<number, CardLetter>;
  /** Differs for each question, and each time that one is asked. */
  questionKey: string;
  /** Between questions the camera stays open, and out of sight. */
  isReading: boolean;
}

/** A card in view. Its place is in shares of the picture's width and height. */
export interface Sighting extends Point, Pick<CardRead, 'card' | 'letter'> {
  time: number;
}

interface View {
  /** The latest to come into view are first. */
  cards: Sighting[];
  heldOver: number[];
  hold: ReturnType<Upright['judge']>;
  roll: number;
  hasSensor: boolean;
}

const NOTHING: View = { cards: [], heldOver: [], hold: 'steady', roll: 0, hasSensor: true };

/** Holds the camera, and gives each answer once it has settled. */
export function useSweep(
  asking: Asking,
  gripNow: () => Grip,
  onAnswers: (answers: CardAnswer[]) => void,
): ReturnType<typeof useActor<typeof sweepMachine>> & { view: Ref<View> } {
  const camera = useCameraStore();
  const upright = new Upright();
  const view = shallowRef(NOTHING);
  let sweep = new Sweep();

  function onSeen(seen: Seen): void {
    const time = performance.now();
    const grip = gripNow();
    const hold = upright.judge(seen.reads, grip, time);
    const reads = uprightReads(seen, upright.roll);
    const answers = hold === 'steady' ? sweep.see(reads, time) : [];

    const lingering = view.value.cards.filter((each) => time - each.time < LINGER_MS);
    const cards = new Map(lingering.reverse().map((each) => [each.card, each]));
    for (const [index, { card, corners }] of seen.reads.entries()) {
      const { x, y } = centreOf(corners);
      const letter = reads[index]?.letter;
      cards.set(card, { card, letter, time, x: x / seen.width, y: y / seen.height });
    }
    view.value = {
      cards: hold === 'steady' ? [...cards.values()].reverse() : [],
      heldOver: sweep.heldOver,
      hold,
      roll: upright.roll,
      hasSensor: grip.tilt !== undefined,
    };
    if (answers.length > 0) onAnswers(answers);
  }

  function readRoom(send: (event: EventObject) => void): void {
    view.value = NOTHING;
    if (!camera.video) return;
    const failure = { type: 'failed', problem: 'decoder' };
    watchRoom(camera.video, {
      onSeen,
      onFailure: () => send(failure),
    });
  }

  const actor = useActor(
    sweepMachine.provide({
      actors: {
        camera: fromEffect(async () => (send) => holdCameraAt(FULL_HD, send)),
        reader: fromEffect(async () => readRoom),
        cameraChanges,
      },
    }),
  );

  useEventListener(document, 'visibilitychange', () =>
    actor.send({ type: document.hidden ? 'page.hidden' : 'page.shown' }),
  );
  function follow(): void {
    sweep = new Sweep(asking.previous, performance.now());
    actor.send({ type: asking.isReading ? 'question.opened' : 'question.closed' });
  }
  onMounted(follow);
  watch([() => asking.questionKey, () => asking.isReading], follow);

  return { ...actor, view };
}
