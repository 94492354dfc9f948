import type { Feature } from '@/common/features';
import { useLanguageStore } from '@/common/settings/languageStore';
import { hasUnfinishedWork } from '@/common/storage/area';
import { keepOffline } from '@/common/storage/offline';

export const settings: Feature = {
  stored: () => import('./stored'),
  routes: [
    {
      path: '/settings',
      component: () => import('./SettingsPage.vue'),
      meta: { isForEveryone: true, hasKorean: true },
    },
  ],
  async beforeStart(features) {
    if (!hasUnfinishedWork()) return;
    const { recover } = await import('./backup/recover');
    await recover(features);
  },
  async afterStart() {
    if (useLanguageStore().wanted !== 'en') await keepOffline('translations');
  },
};
