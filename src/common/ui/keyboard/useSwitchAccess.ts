import { inEnglish } from '@/common/i18n/inEnglish';
import { t } from '@/common/i18n/locales';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { useEventListener } from '@vueuse/core';
import { computed, onScopeDispose, onWatcherCleanup, ref, watch } from 'vue';
import { isTextBox, openDialog } from '../focus';
import { useVoiceStore } from '../speech/voiceStore';
import { showFirstPage, showNextPage } from './paging';

/** `data-switch-stop` marks text to read: stopping on it is how a switch user scrolls. */
const STOPS = 'button, a[href], input:not([type="file"]), summary, [data-switch-stop]';
const HIDDEN = '[aria-hidden="true"]';

function isStop(element: HTMLElement): boolean {
  const isShown = !element.closest(HIDDEN) && element.getClientRects().length > 0;
  return isShown && !isTextBox(element) && !element.matches(':disabled');
}

/** The stop after the focused element, going round the open dialog or else the page. */
function nextStop(): HTMLElement | undefined {
  const stops = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(STOPS)].filter(isStop);
  const focused = document.activeElement ?? document.body;
  const isAfterFocus = (stop: HTMLElement): boolean =>
    Boolean(focused.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
  return stops.find(isAfterFocus) ?? stops[0];
}

/** What a voice should say for a stop. */
function describeStop(stop: HTMLElement): string {
  if (!(stop instanceof HTMLInputElement)) return stop.getAttribute('aria-label') ?? wordsIn(stop);

  const label = [...(stop.labels ?? [])].map(wordsIn).join(' ');
  if (stop.type === 'checkbox')
    return `${label}, ${t(stop.checked ? 'ui.choice.on' : 'ui.choice.off')}`;
  return stop.checked ? `${label}, ${t('ui.choice.selected')}` : label;
}

function wordsIn(element: HTMLElement): string {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const hidden of copy.querySelectorAll(HIDDEN)) hidden.remove();
  for (const math of copy.querySelectorAll<HTMLElement>('[data-narration]')) {
    math.replaceChildren(math.dataset.narration ?? '');
  }
  for (const part of copy.querySelectorAll('[lang=en]')) {
    part.textContent = inEnglish(part.textContent);
  }
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

/**
 * Switch interfaces send Space and Enter. With two switches, Space moves and Enter selects.
 * With one, the focus moves by itself and either key selects. It runs while switches are on.
 */
export function useSwitchAccess(): void {
  const settings = useSettingsStore();
  const voice = useVoiceStore();
  const mode = computed(() => settings.current.switches);
  /** Each change of focus starts the wait afresh, so every stop gets its full time. */
  const focusChanges = ref(0);
  /** Space and Enter belong to a text box once somebody has typed in it, and not before. */
  let isTyping = false;

  function move(): void {
    const focused = document.activeElement;
    if (focused?.matches(STOPS) && showNextPage(focused)) return;

    const stop = nextStop();
    if (!stop) return;
    stop.focus();
    showFirstPage(stop);
    if (settings.current.readAloud) voice.say(describeStop(stop));
  }

  function select(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement) focused.click();
    focusChanges.value += 1;
  }

  function isSwitchPress({ key }: KeyboardEvent): boolean {
    return (key === ' ' || key === 'Enter') && !isTyping;
  }

  function onFocus(): void {
    isTyping = false;
    focusChanges.value += 1;
  }

  function onKeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || !isSwitchPress(event)) return;
    event.preventDefault();
    if (event.repeat) return;

    const isMove = mode.value === 'two' && event.key === ' ';
    if (isMove || isTextBox(event.target)) move();
    else select();
  }

  useEventListener(document, 'keydown', onKeydown, { capture: true });
  // Buttons act when Space comes up, and by then the focus is on the next one.
  useEventListener(document, 'keyup', (event) => isSwitchPress(event) && event.preventDefault());
  useEventListener(document, 'focusin', onFocus);
  useEventListener(document, 'beforeinput', () => (isTyping = true));

  watch(
    [mode, focusChanges, () => settings.current.switchSeconds, () => voice.isSpeaking],
    ([mode, , seconds, isSpeaking]) => {
      if (mode !== 'one' || isSpeaking) return;
      const timer = setInterval(() => isTextBox(document.activeElement) || move(), seconds * 1000);
      onWatcherCleanup(() => clearInterval(timer));
    },
    { immediate: true },
  );

  document.documentElement.toggleAttribute('data-switches', true);
  onScopeDispose(() => document.documentElement.removeAttribute('data-switches'));
}
