import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { School } from '@lucide/vue';

export const teachers: Feature = {
  routes: [{ path: '/teachers', component: () => import('./TeachersPage.vue') }],
  homeEntry: {
    path: '/teachers',
    icon: School,
    label: () => t('pages.teachers'),
    hint: () => t('pages.hints.teachers'),
  },
};
