import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';

// One page serves the list and the import's steps, and one all of a deck's screens, so that the
// import and the deck's undo history live on from one address to the next.
const library = { component: () => import('./library/LibraryPage.vue') };
const deck = { component: () => import('./DeckPages.vue'), props: true };

export const decks: Feature = {
  stored: () => import('./stored'),
  routes: [
    {
      path: '/decks',
      component: () => import('./DecksPage.vue'),
      meta: { isEnglishOnly: true },
      children: [
        { path: '', ...library },
        { path: 'import/preview', ...library },
        { path: 'import/columns', ...library },
        { path: 'new/fresh', component: () => import('./fresh/FreshPage.vue') },
        { path: ':deckId', name: 'deck', ...deck },
        { path: ':deckId/:page(card|print|share)/:cardId?', name: 'deckPage', ...deck },
        {
          path: ':deckId/:unknown(.*)',
          redirect: ({ params: { deckId } }) => `/decks/${encodeURIComponent(String(deckId))}`,
        },
      ],
    },
    { path: '/receive/:unknown(.*)', redirect: '/receive' },
    {
      path: '/receive/:step?/:packed?',
      component: () => import('./share/ReceivePage.vue'),
      meta: { isForEveryone: true },
    },
  ],
  offlineExtras: [{ label: () => t('pages.fileReaders'), packs: ['readers'] }],
};
