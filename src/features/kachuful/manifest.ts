import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { Spade } from '@lucide/vue';
import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';

/** One component serves all of the game's addresses, so its machine lives on from one to the next. */
const GameFlow = (): Promise<Component> => import('./game/GameFlow.vue');

const children: RouteRecordRaw[] = [
  { path: '', component: GameFlow },
  { path: 'round/:round/:step', component: GameFlow },
  { path: 'players', component: GameFlow },
  { path: 'results', component: GameFlow },
  { path: 'history', component: () => import('./history/HistoryScreen.vue') },
  { path: 'history/:id(.+)', component: () => import('./history/PastGame.vue'), props: true },
  { path: 'statistics', component: () => import('./statistics/StatisticsScreen.vue') },
  { path: 'sheet/:packed(.*)?', component: () => import('./sheet/SharedSheet.vue'), props: true },
  { path: 'statistics/:unknown(.+)', redirect: '/kachuful/statistics' },
  { path: ':unknown(.+)', redirect: '/kachuful' },
];

export const kachuful: Feature = {
  stored: () => import('./stored'),
  visit: () => import('./visit'),
  routes: [
    {
      path: '/kachuful',
      component: () => import('./KachufulPage.vue'),
      meta: { game: 'kachuful' },
      children,
    },
  ],
  game: { id: 'kachuful', path: '/kachuful', icon: Spade, label: () => t('pages.kachuful') },
};
