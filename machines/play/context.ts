import {
  createAttempt,
  type AnsweredAttempt,
  type Attempt,
  type Help,
  type Outcome,
  type Verdict,
} from '@/domain/cards/attempt';
import type { Answer, Card, Deck } from '@/domain/cards/card';
import { findScannedCard, findTypedCard, type HasId } from '@/domain/cards/codes';
import { freshId, kindOfFreshId } from '@/domain/skills/ids';
import type { ScannerProblem, ScannerReport } from '../scanner/types';

export const WAYS_IN = [
  'camera',
  'photo',
  'typing',
  'picker',
  'hardware',
  'link',
  'list',
  'session',
  'table',
  'round',
] as const;

/** How the player reached a card. It decides where "next" leads. */
export type WayIn = (typeof WAYS_IN)[number];

/** Whether a player who came this way goes on to the camera. A typist never does. */
export function usesCamera(via: WayIn | undefined): boolean {
  return via === 'camera' || via === 'photo' || via === 'link';
}

/** Whether a page outside the game dealt the card, and is returned to. */
export function isFromPage(via: WayIn | undefined): boolean {
  return via === 'list' || via === 'session' || via === 'table';
}

/** Every state that has a screen. */
export const PLAY_STATES = [
  'idle',
  'picking',
  'requestingCamera',
  'denied',
  'noCamera',
  'scanning',
  'unrecognized',
  'answering',
  'feedback',
] as const;

export type PlayState = (typeof PLAY_STATES)[number];

export interface CardRequest {
  /** A code, a link or an ID. */
  text: string;
  via: WayIn;
  /** The IDs of the cards to play after this one. */
  queue?: string[];
  /** How many cards the whole run has, where the player is told. */
  runLength?: number;
  /** Makes it practice, with hints and a second try. It holds the help that has been given. */
  help?: Help;
  /** The attempt to come back to, after a reload or the Back button. */
  resume?: { id: string; outcome?: Outcome };
}

export type PlayEvent =
  | { type: 'home' }
  | { type: 'scan'; lingering?: string }
  | { type: 'pick' }
  | { type: 'back' }
  | ({ type: 'open' } & CardRequest)
  | { type: 'retry' }
  | { type: 'answer'; choice: Answer }
  | { type: 'startTyping' }
  | { type: 'check'; text: string }
  | { type: 'giveUpTyping' }
  | { type: 'hint' }
  | { type: 'timeUp' }
  | { type: 'reveal' }
  | { type: 'mark'; verdict: Verdict }
  | { type: 'next' }
  | { type: 'tryAlike' }
  | ScannerReport;

/** A typed answer that gets no verdict and costs no attempt. */
export interface Retry {
  text: string;
  reason: string;
}

/** Judges what is typed for one card. */
export type Judge = (text: string) => Outcome | Retry;

export interface PlayInput {
  deck: Deck;
  createId: () => string;
  findFreshCard?: (id: string) => Card | undefined;
}

export interface PlayContext extends PlayInput {
  via?: WayIn;
  /** The text of the last request, whether or not it named a card. */
  text: string;
  attempt?: Attempt;
  queue: string[];
  runLength?: number;
  help?: Help;
  /** `isRefused` says that typing was wanted, but this card's answers cannot be judged. */
  typing: { judge?: Judge; retry?: Retry; isRefused?: boolean };
  /** What the camera must see leave before it reads it again: a card's ID, or a foreign text. */
  lingering?: string;
  problem?: ScannerProblem;
}

/** A person's slips are forgiven, and a machine's reading is taken as it is. */
export function findRequestedCard<Item extends HasId>(
  cards: readonly Item[],
  { text, via }: Pick<PlayContext, 'text' | 'via'>,
): Item | undefined {
  return (via === 'typing' || via === 'link' ? findTypedCard : findScannedCard)(cards, text);
}

/** What changes in the context when a card is asked for. */
export function lookUp(context: PlayContext, request: CardRequest): Partial<PlayContext> {
  const { text, via, queue = [], runLength, help, resume } = request;
  const card = findRequestedCard(context.deck.cards, request) ?? context.findFreshCard?.(text);
  const attempt = card && createAttempt(resume?.id ?? context.createId(), card, resume?.outcome);
  // No camera can see a fresh problem, and the printed card before it may still be in view.
  const lingering = kindOfFreshId(text) ? context.lingering : (card?.qrId ?? text);
  return { text, via, queue, runLength, help, attempt, lingering, typing: {} };
}

/** The next card of a run. */
export function nextRequest({ via = 'list', queue, runLength }: PlayContext): CardRequest {
  const [text = '', ...rest] = queue;
  return { text, via, queue: rest, runLength, help: via === 'session' ? {} : undefined };
}

/** A fresh problem of the open card's kind. After it, the player goes on as from that card. */
export function alikeRequest(context: PlayContext): CardRequest {
  const { via = 'link', queue, runLength, createId } = context;
  const text = freshId(currentAttempt(context).card.skill ?? '', createId());
  return { text, via, queue, runLength, help: {} };
}

export function currentAttempt({ attempt }: PlayContext): Attempt {
  if (!attempt) throw new Error('No card is open.');
  return attempt;
}

export function answeredAttempt(context: PlayContext): AnsweredAttempt {
  const { outcome, ...attempt } = currentAttempt(context);
  if (!outcome) throw new Error('The open card has not been answered.');
  return { ...attempt, outcome };
}
