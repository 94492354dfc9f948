// Where a pupil stands with each skill. It is all derived from the record of answers.
import { resultOf, type Help } from '@/domain/cards/attempt';
import type { Deck } from '@/domain/cards/card';
import { dayOf } from '@/domain/days';
import { groupBy } from '@/domain/groupBy';
import type { CardAnswer } from '@/domain/reports/answers';
import { FRESH_DECK_ID, kindOfFreshId } from '@/domain/skills/ids';
import { createEmptyCard, fsrs, Rating, type Grade } from 'ts-fsrs';
import type { Item, Step } from './items';

/** A skill is mastered when each of its steps is right, and should still be known after this long. */
const MASTERED_FROM_DAYS = 7;
/** A school year leaves no room for longer gaps. */
const LONGEST_GAP_DAYS = 90;
const RECENT_ANSWERS = 5;
const DAY_MS = 24 * 3600 * 1000;

const CREDIT = { atOnce: 1, withHelp: 0.5, missed: 0 };

// A day's answers are one review, so the scheduler's steps of minutes are not wanted.
const scheduler = fsrs({ enable_short_term: false, maximum_interval: LONGEST_GAP_DAYS });

type Answer = CardAnswer & Help;
type StepAnswer = Answer & { stepId: string };

export const STAGES = ['new', 'learning', 'mastered'] as const;
export type Stage = (typeof STAGES)[number];

export interface Standing extends Item {
  stage: Stage;
  /** Days until it is due: 0 is today, and less is overdue. Infinite while it is new. */
  dueIn: number;
  /** Whether it had a wrong answer on the last day that it was practised. */
  wasMissed: boolean;
  /** From 0 to 1, by the latest answers. */
  strength: number;
  lastTime: number;
  /** The steps whose latest answer was right at once. */
  cleared: Step[];
  /** What to ask next, in order. */
  upNext: Step[];
}

/** Days by the pupil's own calendar, as the UTC midnights that the scheduler counts between. */
const calendarDay = (time: number): number => Date.parse(dayOf(time));

function ratingOf(answers: Answer[]): Grade {
  const hasSlip = answers.some((it) => it.verdict === 'incorrect' || it.firstTry !== undefined);
  if (hasSlip) return Rating.Again;
  return answers.some(({ hints }) => hints) ? Rating.Hard : Rating.Good;
}

function schedule(answers: Answer[]): { due: number; stability: number; wasMissed: boolean } {
  let memory = createEmptyCard();
  let due = Infinity;
  let wasMissed = false;

  for (const [day, ofDay] of groupBy(answers, ({ time }) => calendarDay(time))) {
    const rating = ratingOf(ofDay);
    memory = scheduler.next(memory, day, rating).card;
    wasMissed = rating === Rating.Again;
    // Left to itself, the scheduler would let a well-known skill wait for days after a miss.
    due = wasMissed ? day + DAY_MS : memory.due.getTime();
  }
  return { due, stability: memory.stability, wasMissed };
}

function stepsToAsk({ steps }: Item, cleared: Step[], answers: StepAnswer[]): Step[] {
  const last = answers.at(-1);
  if (!last) return steps.filter(({ difficulty }) => difficulty === steps[0].difficulty);

  const open = steps.filter((step) => !cleared.includes(step));
  const [current] = open;
  if (!current) {
    const lastAsked = ({ id }: Step): number => answers.findLastIndex((it) => it.stepId === id);
    return [...steps].sort((a, b) => lastAsked(a) - lastAsked(b));
  }
  if (resultOf(last) === 'atOnce') return open;

  // After a miss, the step below comes first.
  const below = steps[steps.indexOf(current) - 1];
  return below && last.verdict === 'incorrect' ? [below, current] : [current];
}

function standingOf(item: Item, answers: StepAnswer[], now: number): Standing {
  const { due, stability, wasMissed } = schedule(answers);
  const latest = new Map(answers.map((answer) => [answer.stepId, resultOf(answer)]));
  const cleared = item.steps.filter(({ id }) => latest.get(id) === 'atOnce');
  const recent = answers.slice(-RECENT_ANSWERS).map((answer) => CREDIT[resultOf(answer)]);

  const isMastered =
    !wasMissed && cleared.length === item.steps.length && stability >= MASTERED_FROM_DAYS;
  const stageOnceMet = isMastered ? 'mastered' : 'learning';
  return {
    ...item,
    stage: answers.length === 0 ? 'new' : stageOnceMet,
    dueIn: Math.round((due - calendarDay(now)) / DAY_MS),
    wasMissed,
    strength: recent.reduce((sum, credit) => sum + credit / recent.length, 0),
    lastTime: answers.at(-1)?.time ?? 0,
    cleared,
    upNext: stepsToAsk(item, cleared, answers),
  };
}

/**
 * Takes one player's answers, oldest first. An answer to a card of any of these decks counts for
 * the card's skill. The first deck is the one whose own cards are among the items.
 */
export function standingsOf(
  items: readonly Item[],
  answers: readonly Answer[],
  decks: readonly Deck[],
  now: number,
): Standing[] {
  const skillsByDeck = new Map(
    decks.map(({ id, cards }) => [id, new Map(cards.map((card) => [card.qrId, card.skill]))]),
  );

  function stepIdOf({ deckId, cardId }: Answer): string | undefined {
    if (deckId === FRESH_DECK_ID) return kindOfFreshId(cardId);
    return skillsByDeck.get(deckId)?.get(cardId) ?? (deckId === decks[0]?.id ? cardId : undefined);
  }

  const itemOfStep = new Map(items.flatMap((item) => item.steps.map(({ id }) => [id, item])));
  const stepAnswers = answers.map((answer) => ({
    ...answer,
    // A clock that was once set ahead must not put a skill off until then.
    time: Math.min(answer.time, now),
    stepId: stepIdOf(answer) ?? '',
  }));
  const byItem = groupBy(stepAnswers, ({ stepId }) => itemOfStep.get(stepId));
  return items.map((item) => standingOf(item, byItem.get(item) ?? [], now));
}
