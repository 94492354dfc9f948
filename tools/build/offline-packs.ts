import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

/** The chunks that each pack starts from. What only they lead to stays out of the first visit. */
const PACK_PAGES = {
  words: ['WordsPage', 'QuestPage', 'ReceiveMapPage', 'wordsVisit', 'korean'],
  creator: ['CreatePage', 'detector'],
  ocr: ['ocr.worker'],
  readers: [
    'readWordTest',
    'readPdfTest',
    'readApkg',
    'readQti',
    'readMoodle',
    'markdown',
    'checkTex',
    'detector',
  ],
  classFiles: ['openList', 'workbook.worker', 'detector'],
  translations: ['translation'],
};

/** Vite's list of all that a chunk's lazy imports need, the packs' files among them. */
const PRELOAD_LIST = /^const __vite__mapDeps=.*/;
const HERO_STRIP = /^sprites\/char_([a-z]+_(?:girl|boy))_sd_/;
const SWAPPABLE_PICTURE = /^(?!assets\/|sprites\/).*\.(svg|png|jpe?g|webp|gif)$/;

/** The text of each built file, by its path. */
type Sources = Map<string, string>;

function readSources(bundle: Rolldown.OutputBundle): Sources {
  const entries = Object.values(bundle).map((output): [string, string] => {
    if (output.type === 'chunk') {
      const styles = output.viteMetadata?.importedCss ?? [];
      return [output.fileName, [output.code.replace(PRELOAD_LIST, ''), ...styles].join(' ')];
    }
    return [output.fileName, typeof output.source === 'string' ? output.source : ''];
  });
  return new Map(entries);
}

const isPage = (file: string, page: string): boolean => file.startsWith(`assets/${page}-`);

/** Follows hashed file names through the text, which also finds workers, fonts and wasm. */
function reach(starts: string[], sources: Sources): Set<string> {
  const pages = Object.values(PACK_PAGES).flat();
  const files = [...sources.keys()].filter((file) => !pages.some((page) => isPage(file, page)));
  const reached = new Set(starts);

  // A Set's iterator also visits what is added on the way.
  for (const from of reached) {
    const text = sources.get(from) ?? '';
    for (const file of files) if (text.includes(posix.basename(file))) reached.add(file);
  }
  return reached;
}

function packsOfBuiltFiles(sources: Sources): Map<string, string[]> {
  const firstVisit = reach(['index.html'], sources);
  const packs = new Map<string, string[]>();

  for (const [pack, pages] of Object.entries(PACK_PAGES)) {
    const starts = [...sources.keys()].filter((file) => pages.some((page) => isPage(file, page)));
    for (const file of reach(starts, sources)) {
      if (!firstVisit.has(file)) packs.set(file, [...(packs.get(file) ?? []), pack]);
    }
  }
  return packs;
}

function packsOfSprite(url: string): string[] | undefined {
  if (!url.startsWith('sprites/')) return undefined;
  const hero = HERO_STRIP.exec(url)?.[1];
  return [hero ? `heroes/${hero}` : 'words'];
}

const hashOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 20);

/** What the service worker checks a download against: see `src/app/offline/genuine.ts`. */
function proofsOf(url: string, bytes: Buffer, script?: string): object {
  return {
    revision: hashOf(bytes),
    unzipped: url.endsWith('.gz') ? hashOf(gunzipSync(bytes)) : undefined,
    script: url === 'index.html' ? script : undefined,
    isSwappable: SWAPPABLE_PICTURE.test(url) || undefined,
  };
}

export interface OfflinePacks {
  plugin: Plugin;
  /** Marks the service worker's entries with their hashes and packs. No pack means the first visit. */
  label<Entry extends { url: string; size: number }>(entries: Entry[]): { manifest: Entry[] };
}

export function offlinePacks(): OfflinePacks {
  let builtPacks = new Map<string, string[]>();
  let folder = '';
  let script: string | undefined;

  return {
    plugin: {
      name: 'offline-packs',
      apply: 'build',
      writeBundle({ dir = '' }, bundle) {
        folder = dir;
        script = Object.values(bundle).find(
          (file) => file.type === 'chunk' && file.isEntry,
        )?.fileName;
        builtPacks = packsOfBuiltFiles(readSources(bundle));
      },
    },
    label: (entries) => ({
      manifest: entries.map((entry) => ({
        ...entry,
        ...proofsOf(entry.url, readFileSync(join(folder, entry.url)), script),
        // Workbox drops `size`, and Settings shows it.
        bytes: entry.size,
        packs: builtPacks.get(entry.url) ?? packsOfSprite(entry.url),
      })),
    }),
  };
}
