import { CARD_GAME, type Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { Library, Sprout } from '@lucide/vue';

const meta = { game: CARD_GAME };

export const practice: Feature = {
  stored: () => import('./stored'),
  routes: [
    { path: '/cards', component: () => import('./browse/BrowsePage.vue'), meta },
    {
      path: '/practice/:page(summary|topic)?',
      component: () => import('./daily/PracticePage.vue'),
      props: true,
      meta,
    },
  ],
  homeEntries: [
    { path: '/practice', icon: Sprout, label: () => t('pages.practice'), needsDeck: true },
    { path: '/cards', icon: Library, label: () => t('pages.cards'), needsDeck: true },
  ],
};
