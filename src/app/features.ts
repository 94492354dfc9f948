import { isGameShown } from '@/common/brand';
import { CARD_GAME, type Feature } from '@/common/features';
import { classes } from '@/features/classes/manifest';
import { decks } from '@/features/decks/manifest';
import { kachuful } from '@/features/kachuful/manifest';
import { kiosk } from '@/features/kiosk/manifest';
import { play } from '@/features/play/manifest';
import { practice } from '@/features/practice/manifest';
import { progress } from '@/features/progress/manifest';
import { settings } from '@/features/settings/manifest';
import { table } from '@/features/table/manifest';
import { teachers } from '@/features/teachers/manifest';
import { words } from '@/features/words/manifest';

/** Every feature, in the order in which Home offers them. */
const all: Feature[] = [
  play,
  practice,
  table,
  teachers,
  decks,
  classes,
  progress,
  words,
  kachuful,
  kiosk,
  settings,
];

const gamesHome: Feature = { routes: [{ path: '/', component: () => import('./GamesHome.vue') }] };

/** A hidden game has no way in, but still declares its data, so that backups stay whole. */
function shownPartOf(feature: Feature): Feature {
  const isHidden = feature.routes.some(({ meta }) => meta?.game && !isGameShown(meta.game));
  return isHidden ? { routes: [], stored: feature.stored } : feature;
}

export const features: readonly Feature[] = [
  ...all.map(shownPartOf),
  ...(isGameShown(CARD_GAME) ? [] : [gamesHome]),
];
