import { answerLabel, hasKey, picturesInUse, type Card } from '@/domain/cards/card';
import type { DeckFile } from '@/domain/decks/versions/keptDeck';
import { isTooLong } from '../limits';
import type { Finding, ImportedDeck, Question } from '../types';

/** What the teacher has done to one question in the preview. */
export interface Mend {
  /** As it is being typed, so it may be untidy or unfinished. */
  card?: Card;
  isDropped?: boolean;
}

/** By the question's ID. */
export type Mends = Readonly<Record<string, Mend | undefined>>;

export type Status = 'ready' | 'needsKey' | 'leftOut';

/** An import as it stands after the teacher's mends. */
export interface Review {
  /** What saving would keep: only the cards that are ready. */
  file: DeckFile;
  counts: Record<Status | 'toCheck', number>;
  /** Mends that were made to another reading of the file, and wait for it to be chosen again. */
  waitingCount: number;
}

export function countMends(mends: Mends): number {
  return Object.values(mends).filter(Boolean).length;
}

/** Every test has a title and directions, so text on no card is a doubt only if it is like a question. */
export function isDoubt({ reason }: Finding): boolean {
  return reason.code !== 'notUsed' || reason.holds === 'question';
}

export function statusOf(question: Question, mend?: Mend): Status {
  if (mend?.isDropped || (question.omission && !mend?.card)) return 'leftOut';
  const card = mend?.card ? tidy(mend.card) : question.card;
  if (!card?.problemText || card.answers.length === 1 || isTooLong(card)) return 'leftOut';
  return hasKey(card) ? 'ready' : 'needsKey';
}

/** `added` are the pictures that the mends have brought. */
export function review(
  imported: ImportedDeck,
  mends: Mends = {},
  added: DeckFile['pictures'] = {},
): Review {
  const counts = {
    ready: 0,
    needsKey: 0,
    leftOut: 0,
    toCheck: imported.notes.filter(isDoubt).length,
  };
  const cards: Card[] = [];
  const asRead: Card[] = [];
  let waitingCount = countMends(mends);

  for (const question of imported.questions) {
    const mend = mends[question.id];
    const status = statusOf(question, mend);
    counts[status]++;
    if (mend) waitingCount--;
    else if (status === 'ready') counts.toCheck += question.warnings.length;

    const card = mend?.card ? tidy(mend.card) : question.card;
    if (status !== 'ready' || !card) continue;
    cards.push(card);
    asRead.push(question.card && hasKey(question.card) ? question.card : card);
  }

  const { id, changedAt } = imported;
  const pictures = picturesInUse(cards, { ...imported.pictures, ...added });
  return { file: { id, changedAt, cards, asRead, pictures }, counts, waitingCount };
}

/** The card with that choice as its one right answer. */
export function withRightChoice(card: Card, index: number): Card {
  const answers = card.answers.map((answer, at) => ({ ...answer, isCorrect: at === index }));
  return tidy({ ...card, answers });
}

function tidy(card: Card): Card {
  const described = <Holder extends Pick<Card, 'imageAlt'>>(holder: Holder): Holder => ({
    ...holder,
    imageAlt: holder.imageAlt?.trim() || undefined,
  });
  const answers = card.answers.map(described);
  const right = answers.find(({ isCorrect }) => isCorrect);
  return { ...described(card), answers, key: right ? answerLabel(right) : card.key.trim() };
}
