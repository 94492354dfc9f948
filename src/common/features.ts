import type { Stored } from '@/common/backup/declaration';
import { useLockStore } from '@/common/host/lockStore';
import type { Totals } from '@/common/results/resultsStore';
import type { Pack } from '@/common/storage/offline';
import { computed, inject, type Component, type ComputedRef, type InjectionKey } from 'vue';
import type { RouteRecordRaw } from 'vue-router';

declare module 'vue-router' {
  interface RouteMeta {
    /** The game that the route belongs to. A kiosk opens it only if its host allowed that game. */
    game?: string;
    /** Open under the kiosk lock whatever the games. A route with neither field is closed. */
    isForEveryone?: boolean;
    /** The page takes scanned cards from the card inbox. */
    opensCards?: boolean;
    /** A teacher's page that has no translation, and is wholly in English for everyone. */
    isEnglishOnly?: boolean;
    /** A page that every game shares, and that stays in Korean for a player who comes from one. */
    hasKorean?: boolean;
  }
}

/** The game that scanned cards open, and whose front page is Home. */
export const CARD_GAME = 'mathQuest';

/** A way into a feature. */
export interface Entry {
  path: string;
  icon: Component;
  label: () => string;
}

/** A game that a host can allow in the kiosk. Its routes carry its ID as `meta.game`. */
export interface Game extends Entry {
  id: string;
  /** What it needs offline, beyond what the first visit caches. */
  packs?: Pack[];
}

/** A game's part of the summary that ends a kiosk visit. */
export interface GamePlayed {
  name: string;
  /** Added to the visitor's score. */
  totals?: Totals;
  /** How it went, where that is not a count of answers: a line for each game. */
  results?: string[];
}

/**
 * What a feature tells the rest of the app, in its `manifest.ts`. The shell, Home, the kiosk and
 * the backup know features in no other way. Every manifest loads with Home, so it imports lazily.
 */
export interface Feature {
  routes: RouteRecordRaw[];
  game?: Game;
  /** One of the few large buttons on Home. */
  homeEntry?: Entry & { hint: () => string; needsDeck?: boolean };
  /** What Settings offers to save for use offline. Each names its own pack, then those it needs. */
  offlineExtras?: { label: () => string; packs: Pack[] }[];
  /** Its `stored.ts`: what it keeps on the device, and how a backup treats that. */
  stored?: () => Promise<{ stored: Stored }>;
  /** Says what a kiosk's visitor has played of it, if anything. */
  visit?: () => Promise<{ describeVisit: () => GamePlayed | undefined }>;
  /** Wraps every page while the device is locked. */
  lockFrame?: () => Promise<Component>;
  /** Runs before any store reads what is stored. */
  beforeStart?: (features: readonly Feature[]) => Promise<void>;
  /** Runs once the first screen is showing. A failure is ignored. */
  afterStart?: () => unknown;
}

export const featuresKey: InjectionKey<readonly Feature[]> = Symbol('features');

export function useFeatures(): readonly Feature[] {
  return inject(featuresKey, []);
}

export function useGames(): Game[] {
  return useFeatures().flatMap(({ game }) => game ?? []);
}

export function useAllowedGames(): ComputedRef<Game[]> {
  const games = useGames();
  const lock = useLockStore();
  return computed(() => games.filter(({ id }) => lock.allows(id)));
}
