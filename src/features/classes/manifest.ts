import type { Feature } from '@/common/features';
import { t } from '@/common/i18n/locales';
import { School } from '@lucide/vue';
import type { RouteRecordRaw } from 'vue-router';

/** Each is given its `section`. */
const ofSection: RouteRecordRaw[] = [
  { path: '', component: () => import('./sections/SectionScreen.vue') },
  { path: 'pupils', component: () => import('./sections/PupilsScreen.vue') },
  { path: 'lesson/:step(.*)?', component: () => import('./lesson/LessonFlow.vue') },
  { path: 'paper/:lessonId?', component: () => import('./paper/PaperScreen.vue'), props: true },
  { path: 'phones', component: () => import('./phones/SectionResults.vue') },
  { path: 'report', component: () => import('./reports/SectionReport.vue') },
  { path: 'report/:lessonId', component: () => import('./reports/LessonReport.vue'), props: true },
];

export const classes: Feature = {
  stored: () => import('./stored'),
  routes: [
    {
      path: '/classes',
      component: () => import('./ClassesPage.vue'),
      children: [
        { path: '', component: () => import('./sections/SectionsScreen.vue') },
        {
          path: '/report',
          component: () => import('./phones/ClassReport.vue'),
          meta: { opensCards: true },
        },
        { path: 'cards', component: () => import('./cards/CardsScreen.vue') },
        { path: 'compare', component: () => import('./reports/CompareReport.vue') },
        { path: 'show/:code?', component: () => import('./stage/ShowScreen.vue') },
        {
          path: ':sectionId',
          component: () => import('./SectionPages.vue'),
          props: true,
          children: ofSection,
        },
        { path: ':sectionId/:unknown(.+)', redirect: '/classes' },
      ],
    },
    // It shows only what the teacher's own window sends it, so it needs no PIN.
    { path: '/projector', component: () => import('./stage/ProjectorPage.vue') },
  ],
  homeEntries: [{ path: '/classes', icon: School, label: () => t('pages.classes') }],
};
