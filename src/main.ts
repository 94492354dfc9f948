import '@/common/ui/styles/base.css';
import './app/launch.css';

import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './app/App.vue';
import { catchErrors } from './app/catchErrors';
import { features } from './app/features';
import { useUpdateStore } from './app/offline/updateStore';
import { createAppRouter } from './app/router';
import { useDeckStore } from './common/cards/deckStore';
import { featuresKey } from './common/features';
import { i18n } from './common/i18n/i18n';
import { koreanGame } from './common/i18n/koreanGame';
import { useLanguageStore } from './common/settings/languageStore';

async function start(): Promise<void> {
  await Promise.all(features.map(({ beforeStart }) => beforeStart?.(features)));

  const router = createAppRouter();
  const app = createApp(App).use(createPinia()).use(router).use(i18n);
  app.provide(featuresKey, features);
  catchErrors(app, router);

  // Any may fail, and then the app itself says so.
  await Promise.allSettled([
    router.isReady(),
    useDeckStore().load(),
    useLanguageStore().load(),
    koreanGame.value && import('./common/i18n/translations/korean'),
  ]);
  app.mount('#app');

  await Promise.allSettled(features.map(({ afterStart }) => afterStart?.()));
  if (import.meta.env.PROD) await useUpdateStore().install();
}

void start();
