import { clockPerkFor, PERKS, type ClockPerk } from './heroes';
import { otherLanguage, type Language, type WordPair } from './map';
import { CLEAR } from './rewards';
import {
  advance,
  currentQuestion,
  luck,
  monsterFor,
  openWords,
  scoreMiss,
  scoreRight,
  type Monster,
  type Run,
} from './run';

/** Seconds for each question of a Challenge. WCAG 2.2.1 asks for up to ten times the usual. */
export const TIME_LIMITS = [5, 10, 20, 50] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];

export interface BattleInput {
  run: Run;
  timeLimit: TimeLimit;
  /** Milliseconds on a steady clock. */
  now: () => number;
}

export interface Verdict {
  word: WordPair;
  isRight: boolean;
  /** The text that was picked. There is none when time ran out. */
  picked?: string;
}

/** The tiles that are picked on a board, in order. Each two are a pair that waits to be judged. */
export type Picks = { side: Language; word: WordPair }[];

/** A run, with the monster, the clock and the picks of the moment. Each rule gives what changes. */
export interface Battle extends BattleInput {
  monster: Monster;
  picks: Picks;
  verdict?: Verdict;
  /** What the last right answer paid, without the clear. */
  coinsWon: number;
  perk?: ClockPerk;
  /** On the clock when it last started or stopped. */
  msLeft: number;
  /** When thinking last began. */
  since: number;
  /** By speech, or by a hidden page. */
  isHeld: boolean;
  isPaused: boolean;
}

type Changes = Partial<Battle>;
type Meeting = Pick<Battle, 'run' | 'perk' | 'msLeft' | 'monster' | 'verdict'>;

export function isTimed({ run }: Battle): boolean {
  return run.record.mode === 'challenge';
}

/** A board's five pairs share their time, since the first takes the most reading. */
function meet(run: Run, timeLimit: TimeLimit, boardMsLeft?: number): Meeting {
  const isChallenge = run.record.mode === 'challenge';
  const perk = isChallenge ? clockPerkFor(run.hero.heroClass, luck(run, 'perk')()) : undefined;
  const allowed = boardMsLeft ?? openWords(run).length * timeLimit * 1000;
  const msLeft = allowed + (perk === 'extraTime' ? PERKS.warrior.extraMs : 0);
  return { run, perk, msLeft, monster: monsterFor(run), verdict: undefined };
}

export function startBattle(input: BattleInput): Battle {
  const atRest = { picks: [], coinsWon: 0, since: 0, isHeld: false, isPaused: false };
  return { ...input, ...atRest, ...meet(input.run, input.timeLimit) };
}

export function meetNext({ run, timeLimit, msLeft }: Battle): Changes {
  const isSameBoard = openWords(run).length > 0;
  return meet(advance(run), timeLimit, isSameBoard ? msLeft : undefined);
}

/** A longer limit also lengthens the question on screen; a shorter one waits for the next. */
export function changeLimit(context: Battle, timeLimit: TimeLimit): Changes {
  const extraSeconds = Math.max(0, timeLimit - context.timeLimit) * openWords(context.run).length;
  return { timeLimit, msLeft: context.msLeft + extraSeconds * 1000 };
}

/** A second pick in one column replaces the first, and the same tile again lets go of it. */
export function pickTile(context: Battle, side: Language, word: WordPair): Changes {
  const { run, picks, verdict } = context;
  const isOpen = openWords(run).includes(word) && word !== verdict?.word;
  const isIt = (pick: Picks[number]): boolean => pick.side === side && pick.word === word;
  const paired = picks.slice(0, picks.length - (picks.length % 2));
  if (currentQuestion(run).type !== 'match' || !isOpen || paired.some(isIt)) return {};

  const lone = picks.slice(paired.length);
  const opposite = lone.filter((pick) => pick.side === otherLanguage(side));
  return { picks: lone.some(isIt) ? paired : [...paired, ...opposite, { side, word }] };
}

export function judgePicks({ picks: [first, second, ...later] }: Battle): Changes {
  if (!first || !second) return {};
  const isRight = first.word === second.word;
  const verdict = { word: first.word, isRight, picked: second.word[second.side] };
  return { picks: isRight ? later : [], verdict };
}

export function judgeChoice({ run }: Battle, index: number): Changes {
  const question = currentQuestion(run);
  if (question.type === 'match' || index >= question.choices.length) return {};
  const { word, choices, answer } = question;
  return { verdict: { word, isRight: index === answer, picked: choices[index] } };
}

export function judgeTimeout({ run, picks }: Battle): Changes {
  const word = picks[0]?.word ?? openWords(run)[0];
  return { picks: [], verdict: word && { word, isRight: false } };
}

export function score({ run, verdict }: Battle): Changes {
  if (!verdict) return {};
  if (!verdict.isRight) return { run: scoreMiss(run, verdict.word) };

  const scored = scoreRight(run, verdict.word);
  const forClearing = scored.chest === undefined ? 0 : scored.chest + CLEAR.coins;
  return { run: scored, coinsWon: scored.record.coins - run.record.coins - forClearing };
}

export function countThinking({ run, now, since }: Battle): Changes {
  const thinkingMs = run.record.thinkingMs + Math.round(now() - since);
  return { run: { ...run, record: { ...run.record, thinkingMs } } };
}

export function stopClock({ msLeft, now, since }: Battle): Changes {
  return { msLeft: Math.max(0, msLeft - (now() - since)) };
}
