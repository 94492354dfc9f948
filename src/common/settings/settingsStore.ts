import { useStorageStore } from '@/common/storage/storageStore';
import { useStoredValue } from '@/common/storage/useStoredValue';
import { useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, watchEffect } from 'vue';
import {
  DEFAULT_SETTINGS,
  deviceSettingsFormat,
  settingsFormat,
  type Settings,
  type Theme,
} from './settings';

export const useSettingsStore = defineStore('settings', () => {
  const visitorChosen = useStoredValue(settingsFormat);
  // A kiosk visit starts from the host's choices, so a tablet wired to switches stays usable.
  const deviceChosen = useStoredValue(deviceSettingsFormat);
  const storage = useStorageStore();

  const prefersDark = useMediaQuery('(prefers-color-scheme: dark)');
  const prefersContrast = useMediaQuery('(prefers-contrast: more)');
  const prefersStillness = useMediaQuery('(prefers-reduced-motion: reduce)');

  const current = computed<Settings>(() => ({
    ...DEFAULT_SETTINGS,
    reducedMotion: prefersStillness.value,
    ...deviceChosen.current.value,
    ...(storage.visitArea && visitorChosen.current.value),
  }));

  /** The theme in force, with `system` resolved. */
  const theme = computed<Theme>(() => {
    if (current.value.theme !== 'system') return current.value.theme;
    if (prefersContrast.value) return prefersDark.value ? 'contrastDark' : 'contrastLight';
    return prefersDark.value ? 'dark' : 'light';
  });

  function change(changes: Partial<Settings>): void {
    const owner = storage.visitArea ? visitorChosen : deviceChosen;
    owner.save({ ...owner.current.value, ...changes });
  }

  return { current, theme, change };
});

/** Mirrors the visual settings onto `<html>`, for the style sheets. */
export function useAppearance(): void {
  const settings = useSettingsStore();
  const root = document.documentElement;

  watchEffect(() => {
    const { textSize, wideLetters, reducedMotion } = settings.current;
    root.dataset.theme = settings.theme;
    root.style.setProperty('--text-size', String(textSize / 100));
    root.toggleAttribute('data-wide-letters', wideLetters);
    root.toggleAttribute('data-reduced-motion', reducedMotion);
  });
}
