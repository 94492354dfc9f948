import { ref, watch } from 'vue';

const KEY = 'lihyara:korean-game';

function recall(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * The address of the game that this tab is playing in Korean. It holds on the pages that every game
 * shares, such as Settings, and through a reload there.
 */
export const koreanGame = ref(recall());

watch(koreanGame, (path) => {
  try {
    if (path) sessionStorage.setItem(KEY, path);
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, it lasts until a reload.
  }
});

/** Home has no Korean, so for a Korean player the game's own front page takes its place. */
export function homePath(): string {
  return koreanGame.value ?? '/';
}
