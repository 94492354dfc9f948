import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { runProgram } from '../../cli/program';

export const SCRIPT = 'console.log("Lihyara");\n'.repeat(100);

/** Stands in for `dist/`, which is built after these tests. */
const APP = {
  'index.html': '<meta property="og:image" content="./icons/link-preview.png" />',
  'serviceWorker.js': '// worker',
  'assets/index-4f2a.js': SCRIPT,
  'assets/reader-9c1b.wasm': '\0asm',
  'lihyara_all_cards.json': '{"cards":[]}',
};

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'lihyara-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

function start(args: string[], context = {}) {
  const [out, error] = [[], []];
  const exited = runProgram(args, {
    out: (text) => out.push(text),
    error: (text) => error.push(text),
    appFolder: folderWith(APP),
    cacheFolder: folderWith(),
    ...context,
  });
  return { exited, printed: () => ({ out: out.join('\n'), error: error.join('\n') }) };
}

export const run = (...args: string[]) => runWith({}, ...args);

export async function runWith(context: object, ...args: string[]) {
  const { exited, printed } = start(args, context);
  return { code: await exited, ...printed() };
}

/** Runs `lihyara serve` on a free port until the test ends. */
export async function serve(args: string[] = [], context = {}) {
  const stop = new AbortController();
  const { printed } = start(['serve', '--port', '0', ...args], { ...context, signal: stop.signal });
  onTestFinished(() => stop.abort());

  const findUrl = () => /running at (\S+)/.exec(printed().out)?.[1];
  return { url: await vi.waitUntil(findUrl, { timeout: 30_000 }), ...printed() };
}
