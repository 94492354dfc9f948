import { CARD_GAME, type Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { Users } from '@lucide/vue';

export const table: Feature = {
  stored: () => import('./stored'),
  visit: () => import('./visit'),
  routes: ['/table', '/table/new'].map((path) => ({
    path,
    component: () => import('./TablePage.vue'),
    meta: { game: CARD_GAME },
  })),
  homeEntry: {
    path: '/table',
    icon: Users,
    label: () => t('pages.table'),
    hint: () => t('pages.hints.table'),
    needsDeck: true,
  },
};
