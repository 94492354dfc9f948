import vueI18n from '@intlify/unplugin-vue-i18n/vite';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias } from './tools/build/alias.ts';
import { brand } from './tools/build/brand.ts';
import { chunkGroups } from './tools/build/chunks.ts';
import { commandLine } from './tools/build/command-line.ts';
import { contentSecurityPolicy } from './tools/build/content-security-policy.ts';
import { thirdPartyNotices } from './tools/build/notices/plugin.ts';
import { offlinePacks } from './tools/build/offline-packs.ts';
import { sizeBudget } from './tools/build/size-budget.ts';

const packs = offlinePacks();
const notices = thirdPartyNotices();

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/app/offline',
  filename: 'serviceWorker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: [
      '**/*.{html,js,css,wasm,gz,woff2,svg,png,jpg,jpeg,webp,gif,webmanifest}',
      'sprites/*.json',
    ],
    manifestTransforms: [packs.label],
    maximumFileSizeToCacheInBytes: 10_000_000,
    rollupFormat: 'iife',
    // Only link previews and installing read these, and both happen online.
    globIgnores: ['icons/*.png'],
    buildPlugins: { vite: [notices.collect()] },
  },
  manifest: {
    name: 'Lihyara',
    short_name: 'Lihyara',
    description: 'Scan a card, answer its math problem and see the worked solution.',
    display: 'standalone',
    theme_color: '#173f3e',
    background_color: '#173f3e',
    icons: [
      { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  // Relative, so that one build works under any path.
  base: './',
  appType: 'mpa',
  resolve: { alias },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    // Compiled here, since the page's security policy allows no code to be made at run time.
    vueI18n({ include: '**/locales/*.json', dropMessageCompiler: true, fullInstall: false }),
    contentSecurityPolicy(),
    sizeBudget(120),
    packs.plugin,
    offline,
    brand(),
    notices.collect(),
    notices.write,
    commandLine(),
  ],
  build: {
    // public/check-browser.js turns older ones away; see docs/browsers.md.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    // The policy allows no `data:` fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  worker: {
    format: 'es',
    plugins: () => [notices.collect()],
    // V8 cannot fold a constant that has become a `var`, which slows the loops over pixels.
    rolldownOptions: { output: { topLevelVar: false } },
  },
  preview: { host: '127.0.0.1' },
});
