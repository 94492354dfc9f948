import { isGameShown } from '@/common/brand';
import { useCardInboxStore } from '@/common/cards/cardInboxStore';
import { useDeckStore } from '@/common/cards/deckStore';
import { CARD_GAME } from '@/common/features';
import { useLockStore } from '@/common/host/lockStore';
import { useHardwareScanner } from '@/common/scanner/hardware/useHardwareScanner';
import { playCue } from '@/common/ui/cues';
import { openDialog } from '@/common/ui/focus';
import { useRouter } from 'vue-router';

/** Opens the card that a USB or Bluetooth scanner reads, whatever is on screen. */
export function useHardwareScans(): void {
  const router = useRouter();
  const deck = useDeckStore();
  const inbox = useCardInboxStore();
  const lock = useLockStore();

  useHardwareScanner({
    isKnown: (text) => deck.identify(text) !== undefined,
    onScan(text) {
      if (!isGameShown(CARD_GAME) || !lock.allows(CARD_GAME)) return;
      playCue('scan');
      openDialog()?.close();
      inbox.post({ text, via: 'hardware' });
      if (!router.currentRoute.value.meta.opensCards) void router.push('/');
    },
  });
}
