import { t } from '@/common/i18n/locales';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { withSoundFigure } from '@/domain/figures/figureSchema';
import { fetchBundledDeck } from '../fetchBundledDeck';
import type { StoredDeck } from './storedDeck';

/** The deck that came with the app, in the shape of a stored one. It cannot be edited. */
export async function loadBundledDeck(): Promise<StoredDeck | undefined> {
  const contents = await fetchBundledDeck();
  if ('fault' in contents || contents.cards.length === 0) return undefined;
  const { name = t('cards.bundledDeck') } = contents;
  const cards = contents.cards.map(withSoundFigure);
  return { id: BUNDLED_DECK_ID, name, cards, pictures: {}, retiredIds: [] };
}
