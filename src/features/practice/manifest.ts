import { CARD_GAME, type Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { Sprout } from '@lucide/vue';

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
  homeEntry: {
    path: '/practice',
    icon: Sprout,
    label: () => t('pages.practice'),
    hint: () => t('pages.hints.practice'),
    needsDeck: true,
  },
};
