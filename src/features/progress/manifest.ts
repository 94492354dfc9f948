import type { Feature } from '@/common/features';

export const progress: Feature = {
  stored: () => import('./stored'),
  routes: ['progress', 'player'].map((page) => ({
    path: `/${page}`,
    component: () => import('./ProgressPages.vue'),
    props: { page },
    meta: { hasKorean: page === 'player' },
  })),
};
