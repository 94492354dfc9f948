import type { Card } from './card';

export type HasId = Pick<Card, 'qrId'>;

/** What printed codes start with, before the colon. */
export const CODE_PREFIXES = ['LIHYARA', 'BANIWARA'] as const;

const PREFIXED = new RegExp(`^(?:${CODE_PREFIXES.join('|')})\\s*:\\s*(.*)$`, 'is');
const LINKED = /(?:[?&]card=|\/card\/)([^/?&#\s]+)/i;

/** Whether the text says that it is a card's code, as a prefixed code or a card link does. */
export function claimsToBeCard(text: string): boolean {
  return PREFIXED.test(text.trim()) || LINKED.test(text);
}

/** The ID in a prefixed code or a link. Any other text is taken to be a bare ID. */
export function extractId(text: string): string {
  const trimmed = text.trim();
  const linked = LINKED.exec(trimmed)?.[1];
  if (linked) return decodeLinkPart(linked);
  return PREFIXED.exec(trimmed)?.[1] ?? trimmed;
}

function decodeLinkPart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** A machine does not mistype, so a scanned ID must match in everything but letter case. */
export function findScannedCard<Item extends HasId>(
  cards: readonly Item[],
  text: string,
): Item | undefined {
  const id = extractId(text).toLowerCase();
  return cards.find((card) => card.qrId.toLowerCase() === id);
}

/** Forgives the slips in {@link looseId}, as long as they leave only one card that fits. */
export function findTypedCard<Item extends HasId>(
  cards: readonly Item[],
  text: string,
): Item | undefined {
  const exact = findScannedCard(cards, text);
  if (exact) return exact;

  const id = looseId(extractId(text.normalize('NFKC')));
  const fitting = cards.filter((card) => looseId(card.qrId) === id);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** An ID without letter case, spaces, hyphens or leading zeros, and with O read as 0. */
export function looseId(id: string): string {
  return id
    .toLowerCase()
    .replace(/[\s\p{Pd}−]/gu, '')
    .replaceAll('o', '0')
    .replace(/(^|\D)0+(?=\d)/g, '$1');
}

/** A frame of a deck or a map that is sent as changing codes, in any version. */
export const ANY_TRANSFER_CODE = /^LHT\d+:/;
