import type { Verdict } from '@/domain/cards/attempt';
import { defineStore } from 'pinia';
import { onScopeDispose, shallowRef, watchEffect, type Component } from 'vue';

/** What a screen tells the frame around it. */
export interface Screen {
  /** Goes in `<main data-state>`. */
  state: string;
  title: string;
  /** Small print beside the title, one chip each. */
  badges?: string[];
  icon?: Component;
  /**
   * `hero` is a game's front page, and `camera` floats the header over an edge-to-edge picture.
   * `wide` has room for tables and `.columns`, under a banner of one row. `full` has a slim header,
   * and `<main>` is a flex column that fills the rest of the window.
   */
  look?: 'hero' | 'camera' | 'wide' | 'full';
  /** Goes in `<main data-verdict>`, and colours the banner. */
  verdict?: Verdict;
  /** Spoken after the title, on arrival. */
  summary?: string;
  /** A question is being played, so an offer to undo something earlier stays out of sight. */
  isUndisturbed?: boolean;
  /** Tells two showings of one state apart, so that each is announced. */
  key?: string;
  back?: () => void;
}

export interface ScreenTool {
  /** Goes in the button's `data-tool`. */
  name: string;
  label: string;
  icon: Component;
  look?: 'labelled' | 'discreet';
  run: () => void;
}

/** A line in the list of keyboard shortcuts. */
export interface ShortcutRow {
  keys: string;
  action: string;
}

export const useScreenStore = defineStore('screen', () => {
  const current = shallowRef<Screen>();
  const tools = shallowRef<ScreenTool[]>([]);
  const horizon = shallowRef<Component>();
  const shortcuts = shallowRef<ShortcutRow[]>();
  return { current, tools, shortcuts, horizon };
});

/** Declares the calling component to be the screen that is showing. */
export function useScreen(describe: () => Screen): void {
  const screen = useScreenStore();
  watchEffect(() => (screen.current = describe()));
}

/** Adds buttons to the header for as long as the calling component lives, whatever the screen. */
export function useScreenTools(list: () => ScreenTool[]): void {
  const screen = useScreenStore();
  watchEffect(() => (screen.tools = list()));
  onScopeDispose(() => (screen.tools = []));
}

/** Lists a game's own shortcuts in place of the card game's, while the calling component lives. */
export function useShortcutList(list: () => ShortcutRow[]): void {
  const screen = useScreenStore();
  watchEffect(() => (screen.shortcuts = list()));
  onScopeDispose(() => (screen.shortcuts = undefined));
}

/**
 * Dresses the app as one game for as long as the calling component lives. The game's style sheet
 * gives the tokens their values under `[data-skin]`, and `horizon` is the banner's lower edge.
 */
export function useSkin(name: string, horizon: Component): void {
  const screen = useScreenStore();
  const { dataset } = document.documentElement;
  dataset.skin = name;
  screen.horizon = horizon;

  onScopeDispose(() => {
    // The next game may have put its own skin on already.
    if (dataset.skin !== name) return;
    delete dataset.skin;
    screen.horizon = undefined;
  });
}
