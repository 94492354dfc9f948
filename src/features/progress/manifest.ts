import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { usePlayerStore } from '@/common/players/playerStore';
import { ChartColumn, UserRound } from '@lucide/vue';

function playerLabel(): string {
  const { name } = usePlayerStore();
  return name ? t('pages.playing', { name }) : t('pages.player');
}

export const progress: Feature = {
  stored: () => import('./stored'),
  routes: ['progress', 'player'].map((page) => ({
    path: `/${page}`,
    component: () => import('./ProgressPages.vue'),
    props: { page },
  })),
  homeEntries: [
    { path: '/progress', icon: ChartColumn, label: () => t('pages.progress'), needsDeck: true },
    { path: '/player', icon: UserRound, label: playerLabel },
  ],
};
