import { useCardInboxStore } from '@/common/cards/cardInboxStore';
import { useDeckStore } from '@/common/cards/deckStore';
import { CARD_GAME } from '@/common/features';
import type { KioskRules } from '@/common/host/lockStore';
import { koreanGame } from '@/common/i18n/koreanGame';
import { useResultsStore } from '@/common/results/resultsStore';
import { useCameraStore } from '@/common/scanner/camera/cameraStore';
import { t as scannerText } from '@/common/scanner/locales';
import { cameraChanges, scanner } from '@/common/scanner/scanner';
import { usePageLocale } from '@/common/settings/languageStore';
import { useSettingsStore } from '@/common/settings/settingsStore';
import { useStorageStore } from '@/common/storage/storageStore';
import { isControl } from '@/common/ui/focus';
import { isModifier } from '@/common/ui/keyboard/bursts';
import { kioskMachine, type KioskEvent, type KioskSnapshot } from '@machines/kiosk/machine';
import type { ScannerInput } from '@machines/scanner/types';
import { useEventListener } from '@vueuse/core';
import { useActor } from '@xstate/vue';
import { onScopeDispose, watch, type Ref } from 'vue';
import { useRouter, type RouteLocationRaw } from 'vue-router';
import { t } from '../locales';
import { useKioskLogStore } from '../records/logStore';
import { useKioskTotalsStore } from '../records/totalsStore';

interface Kiosk {
  snapshot: Readonly<Ref<KioskSnapshot>>;
  send: (event: KioskEvent) => void;
}

/** Runs the kiosk machine on the real camera, storage, router and input. */
export function useKiosk({ idleMinutes, games }: KioskRules, goHome: () => void): Kiosk {
  const router = useRouter();
  const storage = useStorageStore();
  const settings = useSettingsStore();
  const deck = useDeckStore();
  const inbox = useCardInboxStore();
  const camera = useCameraStore();
  const totals = useKioskTotalsStore();
  const log = useKioskLogStore();

  /** Where the visitor was when they said that they were done. */
  let place: RouteLocationRaw = '/';

  function scannerInput(): ScannerInput {
    const lingering = camera.lastRead === undefined ? undefined : deck.identify(camera.lastRead);
    return { identify: deck.identify, lingering };
  }

  // The summary is shown over Home, which would end a game's Korean.
  let wasInKorean = false;

  const machine = kioskMachine.provide({
    actors: { scanner, cameraChanges },
    actions: {
      wipeVisit() {
        storage.openVisitScope();
        if (!deck.active) void deck.load();
      },
      goHome,
      markPlace() {
        const { path, query } = router.currentRoute.value;
        place = { path, query, state: { memo: router.options.history.state.memo } };
        wasInKorean = koreanGame.value !== undefined;
      },
      returnToPlace: () => void router.push(place),
      countVisit: totals.countVisit,
      openCard: (_, text) => inbox.post({ text, via: 'camera' }),
      logCameraProblem(_, problem) {
        const title = scannerText(`problems.${problem}.title`);
        log.add(t('records.cameraProblem', { title }));
      },
    },
  });
  const usesOneSwitch = (): boolean => settings.current.switches === 'one';
  const opensCards = games.includes(CARD_GAME);
  const input = { idleMinutes, opensCards, scannerInput, usesOneSwitch };
  const kiosk = useActor(machine, { input });
  usePageLocale(() => (kiosk.snapshot.value.matches('summary') && wasInKorean ? 'ko' : undefined));

  // A card that crashed the last flow must not open for the next visitor.
  inbox.take();
  watch(
    () => inbox.waiting,
    (request) => request?.via === 'hardware' && kiosk.send({ type: 'scan' }),
    { flush: 'sync' },
  );

  watch(router.currentRoute, ({ path, meta }) => {
    if (meta.isForEveryone) kiosk.send({ type: 'settings' });
    // Between visitors, an address that was typed in must not decide where the next one starts.
    const snapshot = kiosk.snapshot.value;
    const isInVisit = snapshot.matches('visit') || snapshot.matches({ pinPad: 'duringVisit' });
    if (!isInVisit && path !== '/') goHome();
  });

  onScopeDispose(
    useResultsStore().onRecord(({ cardId, verdict }) => totals.countAnswer(cardId, verdict)),
  );

  useActivity(kiosk);
  return kiosk;
}

/** The attract screen's controls that start no visit. */
const BEFORE_VISIT = '[data-tool=host], [data-language-choice]';

/** Whether the event leaves the attract screen up, so that its buttons can be reached and pressed. */
function isForAttractScreen(event: Event): boolean {
  const { target } = event;
  const isBeforeVisit = target instanceof Element && target.closest(BEFORE_VISIT) !== null;
  if (!(event instanceof KeyboardEvent)) return isBeforeVisit;
  if (isBeforeVisit && event.key.startsWith('Arrow')) return true;
  // The click that follows a press starts the visit. Starting it now would take the focus away.
  const isPress = (event.key === 'Enter' || event.key === ' ') && isControl(target);
  return isPress || event.key === 'Tab' || isModifier(event);
}

/** Tells the kiosk machine that somebody is there. */
function useActivity({ snapshot, send }: Kiosk): void {
  const settings = useSettingsStore();
  const camera = useCameraStore();

  function onInput(event: Event): void {
    if (snapshot.value.matches('attract') && isForAttractScreen(event)) return;
    // The key that answers the warning must not also answer the card behind it.
    const isWarning = snapshot.value.matches({ visit: 'warning' });
    if (isWarning && event instanceof KeyboardEvent) event.preventDefault();
    send({ type: 'input' });
  }

  const noteReading = (): void => send({ type: 'reading' });

  function onMove(): void {
    // One-switch scanning moves the focus whether or not anybody is there.
    if (settings.current.switches !== 'one') noteReading();
  }

  // `click`, not `pointerdown`: the rest of a tap would land on the screen that comes next.
  // A touch that is held ends in `contextmenu` instead.
  useEventListener(['click', 'contextmenu', 'keydown', 'input'], onInput, { capture: true });
  useEventListener(['wheel', 'touchmove'], noteReading, { passive: true });
  // Reading with Orca's arrow keys sends no key event, only `selectionchange`.
  useEventListener(document, ['selectionchange', 'focusin', 'scroll'], onMove);
  watch(() => camera.lastRead, noteReading);
}
