import { kindOfFreshId } from '@/domain/skills/ids';
import type { CardRequest } from '@machines/play/context';
import { useRouter } from 'vue-router';
import { useCardInboxStore } from './cardInboxStore';

/** An address under `/practice` loads the skills before its card is looked up. */
export function cardPath({ text, help }: Pick<CardRequest, 'text' | 'help'>): string {
  // Half of a surrogate pair, as a cut-off emoji leaves, cannot be put in an address.
  const path = `/card/${encodeURIComponent(text.replace(/\p{Cs}/gu, ''))}`;
  return help || kindOfFreshId(text) ? `/practice${path}` : path;
}

/** Opens a card or a fresh problem from a page outside the game, which the game then returns to. */
export function useOpenCard(): (request: CardRequest, options?: { replace: boolean }) => void {
  const router = useRouter();
  const inbox = useCardInboxStore();

  return (request, options) => {
    inbox.post(request);
    void router.push({ path: cardPath(request), ...options });
  };
}
