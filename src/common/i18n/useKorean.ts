import { watchSyncEffect } from 'vue';
import { koreanGame } from './koreanGame';
import './translations/korean';

/** Plays the game at this address in Korean whenever `isKorean` says so. */
export function useKorean(path: string, isKorean: () => boolean): void {
  watchSyncEffect(() => (koreanGame.value = isKorean() ? path : undefined));
}
