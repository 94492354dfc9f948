import type { Feature } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import { t } from '@/common/i18n/locales';
import { Gem } from '@lucide/vue';
import type { RouteComponent, RouteRecordRaw } from 'vue-router';

const QuestPage = (): Promise<RouteComponent> => import('./QuestPage.vue');
const CreatePage = (): Promise<RouteComponent> => import('./create/CreatePage.vue');

const creatorRoute: RouteRecordRaw = {
  path: 'create',
  meta: { isEnglishOnly: true },
  // The creator is the teacher's, so a kiosk's visitor gets the world map.
  beforeEnter: () => (useLockStore().isLocked ? '/words' : true),
  children: [
    { path: ':step?', component: CreatePage },
    { path: 'edit/:editedId/:step?', component: CreatePage },
    { path: 'share/:mapId', component: CreatePage },
    { path: ':unknown(.*)', redirect: '/words/create' },
  ],
};

export const words: Feature = {
  stored: () => import('./stored'),
  visit: () => import('./wordsVisit'),
  routes: [
    {
      path: '/words',
      component: () => import('./WordsPage.vue'),
      meta: { game: 'wordQuest' },
      children: [
        { name: 'wordsWorld', path: '', component: QuestPage },
        { name: 'wordsHero', path: 'hero', component: QuestPage },
        { name: 'wordsShop', path: 'shop', component: QuestPage },
        { name: 'wordsMap', path: 'map/:id/:stage?', component: QuestPage },
        creatorRoute,
        { path: 'receive/:step?/:packed?', component: () => import('./maps/ReceiveMapPage.vue') },
        { path: 'receive/:unknown(.*)', redirect: '/words/receive' },
        { path: ':unknown(.*)', redirect: '/words' },
      ],
    },
  ],
  game: {
    id: 'wordQuest',
    path: '/words',
    icon: Gem,
    label: () => t('pages.wordQuest'),
    packs: ['words', 'heroes'],
  },
  offlineExtras: [
    { label: () => t('pages.wordQuest'), packs: ['words', 'heroes'] },
    { label: () => t('pages.mapMaker'), packs: ['creator', 'words'] },
    { label: () => t('pages.sheetReader'), packs: ['ocr', 'creator', 'words'] },
  ],
  afterStart: async () => (await import('./data/housekeeping')).clearUp(),
};
