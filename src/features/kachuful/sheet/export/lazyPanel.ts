import { defineAsyncComponent } from 'vue';
import ExportNotLoaded from './ExportNotLoaded.vue';

/**
 * With its QR, CSV and link libraries, it weighs as much as the rest of the game. A failure is
 * caught here, because one that reached `errorComponent` would also bring up the crash screen.
 */
export const ExportPanel = defineAsyncComponent(() =>
  import('./ExportPanel.vue').catch(() => ExportNotLoaded),
);
