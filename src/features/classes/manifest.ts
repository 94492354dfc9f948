import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';

/** They load together, so that no step of a lesson waits for a file. */
function screen(name: keyof typeof import('./classScreens')): () => Promise<Component> {
  return async () => (await import('./classScreens'))[name];
}

const seenByPupils = { isEnglishOnly: false };

/** Each is given its `section`. */
const ofSection: RouteRecordRaw[] = [
  { path: '', component: screen('SectionScreen') },
  { path: 'pupils', component: screen('PupilsScreen') },
  { path: 'lesson/:step(.*)?', component: screen('LessonFlow'), meta: seenByPupils },
  { path: 'paper/:lessonId?', component: screen('PaperScreen'), props: true },
  { path: 'phones', component: screen('SectionResults') },
  { path: 'report', component: screen('SectionReport') },
  { path: 'report/:lessonId', component: screen('LessonReport'), props: true },
];

export const classes: Feature = {
  stored: () => import('./stored'),
  routes: [
    {
      path: '/classes',
      component: () => import('./ClassesPage.vue'),
      meta: { isEnglishOnly: true },
      children: [
        { path: '', component: screen('SectionsScreen') },
        {
          path: '/report',
          component: () => import('./phones/ClassReport.vue'),
          meta: { opensCards: true },
        },
        { path: 'cards', component: screen('CardsScreen') },
        { path: 'compare', component: screen('CompareReport') },
        { path: 'show/:code?', component: screen('ShowScreen'), meta: seenByPupils },
        {
          path: ':sectionId',
          component: screen('SectionPages'),
          props: true,
          children: ofSection,
        },
        { path: ':sectionId/:unknown(.+)', redirect: '/classes' },
      ],
    },
    // It shows only what the teacher's own window sends it, so it needs no PIN.
    { path: '/projector', component: screen('ProjectorPage') },
  ],
  offlineExtras: [{ label: () => t('pages.classFiles'), packs: ['classFiles'] }],
};
