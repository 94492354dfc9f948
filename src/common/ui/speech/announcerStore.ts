import { useSettingsStore } from '@/common/settings/settingsStore';
import { plainWords } from '@/domain/math/speech/respelling';
import { useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { onScopeDispose, ref } from 'vue';
import { useVoiceStore } from './voiceStore';

/** A screen reader drops what it is saying when focus moves, so a message waits for that. */
const FOCUS_SETTLES_MS = 150;
/** By now the message is in the screen reader's queue; left there, it would be met again as text. */
const CLEAR_AFTER_MS = 5000;

/** The one way to tell a player something that they may not see. */
export const useAnnouncerStore = defineStore('announcer', () => {
  const settings = useSettingsStore();
  const voice = useVoiceStore();
  const isTouchScreen = useMediaQuery('(pointer: coarse)');
  const message = ref('');
  let waiting: string[] = [];
  let isHolding = false;
  let timer: number | undefined;
  onScopeDispose(() => clearTimeout(timer));

  function speakSoon(): void {
    message.value = '';
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      message.value = plainWords(waiting.join(' ').trim());
      waiting = [];
      timer = window.setTimeout(() => (message.value = ''), CLEAR_AFTER_MS);
    }, FOCUS_SETTLES_MS);
  }

  function tellScreenReader(text: string): void {
    waiting.push(text);
    if (!isHolding) speakSoon();
  }

  /** Keeps messages back until `introduce`, so that a new screen comes before its notices. */
  function holdForIntroduction(): void {
    isHolding = true;
  }

  function introduce(text: string): void {
    isHolding = false;
    waiting.unshift(text);
    speakSoon();
  }

  /** Tells the screen reader, and the read-aloud voice if that is on. */
  function announce(text: string): void {
    tellScreenReader(text);
    if (settings.current.readAloud) voice.queue(text);
  }

  /**
   * For an error that describes the focused field. If the error or the focus has just arrived there,
   * Orca reads it unasked. Phones' screen readers are not known to, and twice is better than never.
   */
  function announceFieldError(text: string, { isNews }: { isNews: boolean }): void {
    if (!isNews || isTouchScreen.value) tellScreenReader(text);
    if (settings.current.readAloud) voice.queue(text);
  }

  /** Drops what has not been said yet, because it was about a screen that has gone. */
  function hush(): void {
    clearTimeout(timer);
    waiting = [];
    message.value = '';
    voice.stop();
  }

  return {
    message,
    announce,
    announceFieldError,
    tellScreenReader,
    holdForIntroduction,
    introduce,
    hush,
  };
});
