import { loadSkills } from '@/common/cards/freshCards';
import { CARD_GAME, type Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { ScanQrCode } from '@lucide/vue';
import PlayPage from './PlayPage.vue';

async function needSkills(): Promise<void> {
  await loadSkills();
}

/** One page serves them all, so the machine lives on from one to the next. */
const routes = [
  { name: 'home', path: '/' },
  { name: 'scan', path: '/scan' },
  { name: 'pick', path: '/pick' },
  { name: 'card', path: '/card/:id' },
  { name: 'practiceCard', path: '/practice/card/:id', beforeEnter: needSkills },
];

export const play: Feature = {
  stored: () => import('./stored'),
  visit: () => import('./visit'),
  routes: routes.map((route) => ({
    ...route,
    component: PlayPage,
    meta: { game: CARD_GAME, opensCards: true },
  })),
  game: { id: CARD_GAME, path: '/', icon: ScanQrCode, label: () => t('pages.mathQuest') },
};
