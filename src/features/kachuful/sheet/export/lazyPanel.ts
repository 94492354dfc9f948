import { defineAsyncComponent } from 'vue';

/** With its QR, CSV and link libraries, it weighs as much as the rest of the game. */
export const ExportPanel = defineAsyncComponent(() => import('./ExportPanel.vue'));
