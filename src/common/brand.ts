import type { Brand } from '@/domain/brand';

// The command line words its findings with the app's messages, and has no document.
const written = globalThis.document?.querySelector('meta[name=brand]')?.getAttribute('content');

/** Checked and written into the page by the build or the command line: see `cli/brand`. */
export const brand: Brand = JSON.parse(written ?? '{}');

export const appName = brand.name ?? 'Lihyara';

export function isGameShown(game: string): boolean {
  return brand.games?.some((id) => id === game) ?? true;
}
