import { appName } from '@/common/brand';
import { withoutMarks } from '@/common/i18n/inEnglish';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { useEventListener } from '@vueuse/core';
import { onScopeDispose, watch, watchEffect, type Ref } from 'vue';
import { isTextBox, openDialog } from '../focus';
import { useAnnouncerStore } from '../speech/announcerStore';
import { sentences } from '../speech/sentences';
import { useVoiceStore } from '../speech/voiceStore';
import { useScreenStore, type Screen } from './screenStore';

/** Long enough, after a frame, for the browser to tell a screen reader about the new screen. */
const PAUSE_BEFORE_HEADING_MS = 200;
/** By now a slow screen reader has caught up; left there, the rest would be read as a blank line. */
const REMOVE_REST_AFTER_MS = 2000;

/** Somewhere for the focus to wait. Orca calls an empty `span` "clickable", but not an `em`. */
function createFocusRest(): HTMLElement {
  const rest = document.createElement('em');
  rest.className = 'visually-hidden';
  rest.tabIndex = -1;
  rest.addEventListener('blur', () => setTimeout(() => rest.remove(), REMOVE_REST_AFTER_MS));
  return rest;
}

/** Runs the action a little after the next frame is drawn. Gives a way to cancel it. */
function afterNextFrame(action: () => void): () => void {
  let timer: number | undefined;
  // The second callback comes only when the first one's frame is done, however slow that was.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => {
      timer = window.setTimeout(action, PAUSE_BEFORE_HEADING_MS);
    });
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/**
 * Announces each new screen once, and puts the focus at its top.
 *
 * If the heading takes the focus in the same update that swaps the screen, Orca says nothing, or
 * the old title, and may stay in the mode where its reading keys are off. So the focus rests beside
 * it for a moment, where Tab and the shortcuts already work, and then goes to the heading.
 */
export function useArrival(heading: Readonly<Ref<HTMLElement | null>>): void {
  const screen = useScreenStore();
  const settings = useSettingsStore();
  const announcer = useAnnouncerStore();
  const voice = useVoiceStore();
  let rest: HTMLElement | undefined;
  let cancelIntroduction: (() => void) | undefined;

  function restFocus(): void {
    // A new element each time, because a change above the focus makes Orca forget the old title.
    rest = createFocusRest();
    // Above the heading, so that reading down from there cannot land on it.
    heading.value?.parentElement?.before(rest);
    rest.focus({ preventScroll: true });
  }

  function introduceScreen(): void {
    cancelIntroduction = undefined;
    // Otherwise the focus stays in a text box, a dialog or the heading, or where a quick Tab put it.
    const willFocusSpeak = document.activeElement === rest;
    if (willFocusSpeak) heading.value?.focus({ preventScroll: true });
    const { title, summary } = screen.current ?? {};
    announcer.introduce(sentences(!willFocusSpeak && title, summary));
  }

  function scheduleIntroduction(): void {
    cancelIntroduction?.();
    cancelIntroduction = afterNextFrame(introduceScreen);
  }

  function arrive({ title, summary }: Screen): void {
    announcer.hush();
    announcer.holdForIntroduction();
    if (settings.current.readAloud) voice.say(sentences(title, summary));

    const focused = document.activeElement;
    if (!isTextBox(focused) && !openDialog()) {
      window.scrollTo(0, 0);
      // A busy Orca would miss the focus leaving the heading and coming back.
      if (focused !== heading.value) restFocus();
    }
    scheduleIntroduction();
  }

  // Chromium tells a screen reader nothing while it steps through the history, so start again.
  useEventListener(window, 'popstate', () => {
    if (!cancelIntroduction || document.activeElement !== rest) return;
    restFocus();
    scheduleIntroduction();
  });
  onScopeDispose(() => cancelIntroduction?.());

  watch(
    () => screen.current && `${screen.current.state} ${screen.current.key}`,
    (_, previous) => {
      // A screen reader introduces the first screen by itself, as it does any page.
      if (previous && screen.current) arrive(screen.current);
    },
    { flush: 'post' },
  );

  watchEffect(() => {
    const title = withoutMarks(screen.current?.title ?? '');
    document.title = [...new Set([title, appName])].filter(Boolean).join(' · ');
  });
}
