import '@/common/ui/styles/base.css';
import './app/launch.css';

import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './app/App.vue';
import { catchErrors } from './app/catchErrors';
import { games } from './app/games';
import { useUpdateStore } from './app/offline/updateStore';
import { createAppRouter } from './app/router';
import { useDeckStore } from './common/cards/deckStore';
import { gamesKey } from './common/host/games';
import { hasUnfinishedWork } from './common/storage/unfinishedWork';
import { nextPaint, nextTask } from './common/ui/pauses';

async function start(): Promise<void> {
  if (hasUnfinishedWork()) await (await import('./features/settings/backup/recover')).recover();

  // Reading this script, setting up and drawing are a task each: as one, they freeze a cheap phone.
  await nextTask();
  const router = createAppRouter();
  const app = createApp(App).use(createPinia()).use(router).provide(gamesKey, games);
  catchErrors(app, router);

  // Either may fail, and then the app itself says so.
  await Promise.allSettled([router.isReady(), useDeckStore().load()]);
  await nextTask();
  app.mount('#app');

  await nextPaint();
  await import('./app/warmUp').then(({ warmUp }) => warmUp(router)).catch(() => undefined);
  if (import.meta.env.PROD) await useUpdateStore().install();
}

void start();
