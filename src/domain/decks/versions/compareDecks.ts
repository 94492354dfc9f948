import { fingerprint } from '@/domain/bytes/fingerprint';
import { contentOf, picturePathsOf, versionOf, type Card } from '@/domain/cards/card';
import type { HasId } from '@/domain/cards/codes';
import { assignIds } from '../ids/assignIds';
import { gistOf, matchCards } from '../ids/matchCards';
import { timeAfter, timeOf, withArrivals, type DeckFile, type KeptDeck } from './keptDeck';

/** Of the file, beside the deck on the device. */
export type Age = 'newer' | 'older' | 'unknown';

/** What is known of a change, and what follows: whether it is taken, and whether that is sure. */
const GROUNDS = {
  /** It loses nothing, or is a later version of what an earlier file brought. */
  fresh: { isTaken: true, isSure: true },
  older: { isTaken: false, isSure: true },
  importedBefore: { isTaken: false, isSure: true },
  addedHere: { isTaken: false, isSure: true },
  deletedHere: { isTaken: false, isSure: true },
  undated: { isTaken: true, isSure: false },
  otherQuestion: { isTaken: false, isSure: false },
  editedHere: { isTaken: false, isSure: false },
  maybeEditedHere: { isTaken: false, isSure: false },
};
export type Ground = keyof typeof GROUNDS;

/** A card that the file would add, replace or remove. */
export interface CardChange {
  qrId: string;
  mine?: Card;
  theirs?: Card;
  ground: Ground;
}

export function kindOf({ mine, theirs }: CardChange): 'add' | 'replace' | 'remove' {
  if (!mine) return 'add';
  return theirs ? 'replace' : 'remove';
}

/** What an update takes from the file. */
export interface Taking {
  cardIds: string[];
  order: boolean;
}

export interface Comparison {
  deck: KeptDeck;
  /** Each of its cards has an ID. */
  file: DeckFile;
  age: Age;
  changes: CardChange[];
  isReordered: boolean;
  /** It leaves alone all that was, or may have been, done on this device. */
  suggested: Taking;
  /** Whether either version may hold work that the suggested update would lose. */
  isInDoubt: boolean;
}

/** `taken` are the IDs that a new card must not get. */
export function compareDecks(deck: KeptDeck, arrived: DeckFile, taken: string[] = []): Comparison {
  const mine = new Map(deck.cards.map((card) => [card.qrId, card]));
  const cards = identify(arrived.cards, deck, taken).map((card) =>
    arrived.id ? card : withFigureAndSkill(card, mine.get(card.qrId)),
  );
  const file = { ...arrived, cards };
  const theirs = new Map(file.cards.map((card) => [card.qrId, card]));
  const groundOf = createJudge(deck, file);

  const changes = [...new Set([...theirs.keys(), ...mine.keys()])]
    .map((qrId) => ({ qrId, mine: mine.get(qrId), theirs: theirs.get(qrId) }))
    .filter((pair) => !pair.mine || !pair.theirs || differs(pair.mine, pair.theirs, deck, file))
    .map((pair) => ({ ...pair, ground: groundOf(pair) }));

  const age = ageOf(file.changedAt, deck.changedAt);
  const isStale = changes.some(({ ground }) => ground === 'older' || ground === 'importedBefore');
  const hasOwnOrder = !deck.source?.cards.length || !isInOrder(deck.cards, deck.source.cards);
  const isUndatedDeck = file.id !== undefined && age === 'unknown';
  const isReordered = !isInOrder(deck.cards, file.cards);
  return {
    deck,
    file,
    age,
    changes,
    isReordered,
    suggested: {
      cardIds: changes.filter(({ ground }) => GROUNDS[ground].isTaken).map(({ qrId }) => qrId),
      order: isReordered && !(hasOwnOrder || isStale || isUndatedDeck || age === 'older'),
    },
    isInDoubt: changes.some(({ ground }) => !GROUNDS[ground].isSure),
  };
}

/** A sheet cannot hold these, so they stay for as long as the card asks the same thing. */
function withFigureAndSkill(row: Card, mine?: Card): Card {
  if (row.problemText !== mine?.problemText || row.key !== mine.key) return row;
  return { ...row, figure: row.figure ?? mine.figure, skill: row.skill ?? mine.skill };
}

/** A row that has arrived before gets the ID that it got then, whatever has become of its card. */
function identify(cards: Card[], deck: KeptDeck, taken: string[]): Card[] {
  const spellings = new Map(deck.cards.map(({ qrId }) => [qrId.toLowerCase(), qrId]));
  const claimed = new Set(cards.map(({ qrId }) => qrId.toLowerCase()));
  const earlierIds = new Map<string, string>();
  for (const { qrId, versions } of deck.source?.cards ?? []) {
    for (const version of versions) if (!earlierIds.has(version)) earlierIds.set(version, qrId);
  }

  const known = cards.map((card) => {
    if (card.qrId) return { ...card, qrId: spellings.get(card.qrId.toLowerCase()) ?? card.qrId };
    const qrId = earlierIds.get(versionOf(card));
    if (!qrId || claimed.has(qrId.toLowerCase())) return card;
    claimed.add(qrId.toLowerCase());
    return { ...card, qrId };
  });
  return assignIds(known, { previous: deck.cards, taken: [...taken, ...deck.retiredIds] });
}

function createJudge(deck: KeptDeck, file: DeckFile): (pair: Omit<CardChange, 'ground'>) => Ground {
  const arrivals = new Map(deck.source?.cards.map(({ qrId, versions }) => [qrId, versions]));
  const hasArrived = (card: Card): boolean =>
    arrivals.get(card.qrId)?.includes(versionOf(card)) ?? false;
  const retired = new Set(deck.retiredIds);
  const age = ageOf(file.changedAt, deck.changedAt);
  // In someone else's deck, an edit of one card does not make their news about another card old.
  const received = deck.source?.id ? deck.source.changedAt : undefined;
  const sourceAge = ageOf(file.changedAt, received ?? deck.changedAt);

  return ({ qrId, mine, theirs }) => {
    if (!mine) {
      if (sourceAge === 'older') return 'older';
      return retired.has(qrId) ? 'deletedHere' : 'fresh';
    }

    const isUntouched = hasArrived(mine);
    if (isUntouched && sourceAge === 'newer') return 'fresh';
    if (!theirs && deck.source && !arrivals.has(qrId)) return 'addedHere';
    if ((isUntouched ? sourceAge : age) === 'older') return 'older';
    if (theirs && hasArrived(theirs) && contentOf(theirs) !== contentOf(mine))
      return 'importedBefore';
    if (!isUntouched) return deck.source ? 'editedHere' : 'maybeEditedHere';
    if (theirs && matchCards([gistOf(theirs)], [gistOf(mine)]).size === 0) return 'otherQuestion';
    return theirs && !file.id && isOnlyReworded(mine, theirs) ? 'fresh' : 'undated';
  };
}

function ageOf(file: number | undefined, deck: number | undefined): Age {
  if (file === undefined || deck === undefined || file === deck) return 'unknown';
  return file > deck ? 'newer' : 'older';
}

/** Or renumbered, as is every question after one that is added to a test. */
function isOnlyReworded(mine: Card, theirs: Card): boolean {
  const { problemText, number, keepOrder } = theirs;
  const reworded = contentOf({ ...mine, problemText, number, keepOrder });
  return reworded !== contentOf(mine) && reworded === contentOf(theirs);
}

function differs(mine: Card, theirs: Card, deck: KeptDeck, file: DeckFile): boolean {
  return contentOf(mine) !== contentOf(theirs) || hasOtherPicture(theirs, deck, file);
}

/** Whether the file has another picture under a name that the card uses. */
function hasOtherPicture(card: Card, deck: KeptDeck, file: DeckFile): boolean {
  return picturePathsOf(card).some((path) => {
    const [ours, theirs] = [deck.pictures[path], file.pictures[path]];
    return ours && theirs && fingerprint(ours) !== fingerprint(theirs);
  });
}

/** Whether the cards that both lists have come in the same order. */
function isInOrder(some: HasId[], others: HasId[]): boolean {
  const sharedIds = (list: HasId[], other: HasId[]): string => {
    const ids = new Set(other.map(({ qrId }) => qrId));
    return list.flatMap(({ qrId }) => (ids.has(qrId) ? [qrId] : [])).join();
  };
  return sharedIds(some, others) === sharedIds(others, some);
}

/** The deck with the chosen changes, and without the others. */
export function updateDeck(comparison: Comparison, taking: Taking, name: string): KeptDeck {
  const { deck, file, changes, isReordered, age } = comparison;
  const takenIds = new Set(taking.cardIds);
  const outcomes = new Map(
    changes.map(({ qrId, mine, theirs }) => [qrId, takenIds.has(qrId) ? theirs : mine]),
  );
  const order =
    taking.order || !isReordered ? weave(file.cards, deck.cards) : weave(deck.cards, file.cards);
  const cards = order.flatMap((card) =>
    outcomes.has(card.qrId) ? (outcomes.get(card.qrId) ?? []) : card,
  );

  // The file fills the gaps among the pictures, but replaces only those of cards that are taken.
  const newPaths = new Set(cards.filter(({ qrId }) => takenIds.has(qrId)).flatMap(picturePathsOf));
  const replacing = Object.entries(file.pictures).filter(([path]) => newPaths.has(path));

  const isUnchanged = takenIds.size === 0 && !taking.order && name === deck.name;
  const isAllTaken = takenIds.size === changes.length && taking.order === isReordered;
  const ownTime = isUnchanged ? deck.changedAt : timeAfter(deck);
  const inUse = new Set(cards.map(({ qrId }) => qrId));
  const everUsed = new Set([...deck.retiredIds, ...deck.cards.map(({ qrId }) => qrId)]);
  const sourceTimes = [deck.source?.changedAt, timeOf(file)].filter((time) => time !== undefined);

  return {
    id: deck.id,
    name,
    changedAt: isAllTaken && age !== 'older' ? (file.changedAt ?? ownTime) : ownTime,
    cards,
    pictures: { ...file.pictures, ...deck.pictures, ...Object.fromEntries(replacing) },
    retiredIds: [...everUsed].filter((id) => !inUse.has(id)),
    source: {
      id: deck.source?.id,
      changedAt: sourceTimes.length > 0 ? Math.max(...sourceTimes) : undefined,
      cards: withArrivals(deck.source?.cards ?? [], file),
    },
  };
}

/** The leading cards, with each of the others after the card that it follows in its own list. */
function weave(leading: Card[], others: Card[]): Card[] {
  const followers = new Map(leading.map(({ qrId }): [string, Card[]] => [qrId, []]));
  const first: Card[] = [];
  let run = first;
  for (const card of others) {
    const next = followers.get(card.qrId);
    if (next) run = next;
    else run.push(card);
  }
  return [...first, ...leading.flatMap((card) => [card, ...(followers.get(card.qrId) ?? [])])];
}
