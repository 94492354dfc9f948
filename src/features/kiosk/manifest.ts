import type { Feature } from '@/common/features';

export const kiosk: Feature = {
  stored: () => import('./stored'),
  routes: [
    { path: '/kiosk', component: () => import('./KioskPage.vue'), meta: { hasKorean: true } },
  ],
  lockFrame: () => import('./KioskLock.vue'),
};
