import { createId } from '@/common/storage/createId';
import type { Session, Stamp } from '@/domain/kachuful/record';
import type { KachufulEvent, KachufulSnapshot } from '@machines/kachuful/machine';
import { inject, type InjectionKey, type Ref } from 'vue';
import type { Report } from './reports';

interface RunningGame {
  snapshot: Readonly<Ref<KachufulSnapshot>>;
  send: (event: KachufulEvent) => void;
  /** Announces the news once the screen has followed, because a new screen hushes the announcer. */
  sendAndSay: (event: KachufulEvent, news: () => string) => void;
  /** The same, for news that is shown as well, in `report`, until the game next changes. */
  sendAndReport: (
    event: KachufulEvent,
    describe: (before: Session, after: Session) => Report,
  ) => void;
  report: Readonly<Ref<Report | undefined>>;
  can: (event: KachufulEvent) => boolean;
  /** Closes an aside, or else leaves for Home. */
  back: () => void;
}

export const gameKey: InjectionKey<RunningGame> = Symbol('kachuful');

/** The running Kachuful machine. */
export function useGame(): RunningGame {
  const game = inject(gameKey, undefined);
  if (!game) throw new Error('useGame() needs a <GameFlow> above it.');
  return game;
}

export function createStamp(): Stamp {
  return { id: createId(), startedAt: Date.now() };
}
