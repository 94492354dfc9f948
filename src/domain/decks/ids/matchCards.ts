import { answerLabel, type Card } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { distance } from 'fastest-levenshtein';

/** From the index of a new card to that of the old card which it is a version of. */
type Matches = Map<number, number>;
type Numbered = [index: number, gist: Gist];

/** What makes two cards the same one, the surest first. */
const IDENTITIES: ((gist: Gist) => string)[] = [
  ({ problem, key, choices }) => [problem, key, ...choices].join('\n'),
  // With no choices, the wording alone would be left to go by.
  ({ problem, key, choices }) => [problem, ...(choices.length > 0 ? choices : [key])].join('\n'),
  ({ problem, key }) => `${problem}\n${key}`,
];

// These three bound the work for each card, which keeps matching linear.
const MOST_CARDS_WITH_A_CLUE = 8;
const MOST_CANDIDATES = 4;
const COMPARED_LENGTH = 400;

/** The share of the problem that must be unchanged, where the key does and does not tell cards apart. */
const ALIKE = { tellingKey: 0.55, otherwise: 0.8 };

export function matchCards(fresh: readonly Gist[], old: readonly Gist[]): Matches {
  const matches: Matches = new Map();
  const used = new Set<number>();
  const pair = (freshIndex: number, oldIndex: number | undefined): void => {
    if (oldIndex === undefined || matches.has(freshIndex) || used.has(oldIndex)) return;
    matches.set(freshIndex, oldIndex);
    used.add(oldIndex);
  };
  const freshLeft = (): Numbered[] => [...fresh.entries()].filter(([at]) => !matches.has(at));
  const oldLeft = (): Numbered[] => [...old.entries()].filter(([at]) => !used.has(at));
  if (old.length === 0) return matches;

  for (const identity of IDENTITIES) {
    const waiting = groupBy(oldLeft().reverse(), ([, gist]) => identity(gist));
    for (const [index, gist] of freshLeft()) pair(index, waiting.get(identity(gist))?.pop()?.[0]);
  }

  const repeated = new Set([...repeatedProblems(fresh), ...repeatedProblems(old)]);
  const clues = oldLeft().flatMap(([at, gist]) => cluesOf(gist).map((clue) => ({ at, clue })));
  const byClue = groupBy(clues, ({ clue }) => clue);
  const guesses = freshLeft().flatMap(([index, gist]) =>
    candidatesFor(gist, byClue).map((oldIndex) => ({
      index,
      oldIndex,
      score: likeness(gist, old[oldIndex], repeated),
    })),
  );
  guesses.sort((a, b) => b.score - a.score);
  for (const { index, oldIndex, score } of guesses) if (score > 0) pair(index, oldIndex);
  return matches;
}

/** A wording that several cards share, such as "Which is spelled correctly?", names none of them. */
function repeatedProblems(gists: readonly Gist[]): string[] {
  const byProblem = groupBy(gists, ({ problem }) => problem);
  return [...byProblem].filter(([, holders]) => holders.length > 1).map(([problem]) => problem);
}

/** Parts of a card, of which a light edit leaves most alone. */
function cluesOf({ problem, key, choices }: Gist): string[] {
  const words = problem.slice(0, COMPARED_LENGTH).match(/[\p{L}\p{N}]+/gu) ?? [];
  const pairs = words.map((word, index) => `${word} ${words[index + 1] ?? ''}`);
  return [...new Set([problem, `=${key}`, choices.join('\n'), numbersIn(problem), ...pairs])];
}

/** The old cards that share the most rare clues with this one. */
function candidatesFor(gist: Gist, byClue: Map<string, { at: number }[]>): number[] {
  const votes = new Map<number, number>();
  for (const clue of cluesOf(gist)) {
    const holders = byClue.get(clue) ?? [];
    if (holders.length > MOST_CARDS_WITH_A_CLUE) continue;
    for (const { at } of holders) votes.set(at, (votes.get(at) ?? 0) + 1 / holders.length);
  }
  const ranked = [...votes].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, MOST_CANDIDATES).map(([holder]) => holder);
}

/** Zero for a different question, which must not inherit a printed card's ID. */
function likeness(fresh: Gist, old: Gist | undefined, repeated: Set<string>): number {
  if (!old) return 0;
  if (fresh.problem === old.problem) return isCorrectionOf(fresh, old, repeated) ? 1 : 0;

  const hasSameKey = fresh.key === old.key;
  const hasSameChoices = fresh.choices.length > 2 && String(fresh.choices) === String(old.choices);
  // "3 + 4" and "2 + 5" are two questions, though they have one key.
  const hasSameNumbers = numbersIn(fresh.problem) === numbersIn(old.problem);
  if (!hasSameNumbers && !(hasSameKey && hasSameChoices)) return 0;

  const ours = fresh.problem.slice(0, COMPARED_LENGTH);
  const theirs = old.problem.slice(0, COMPARED_LENGTH);
  const unchanged = 1 - distance(ours, theirs) / Math.max(ours.length, theirs.length, 1);
  const isTelling = hasSameKey && fresh.choices.length !== 2;
  if (isTelling) return unchanged >= ALIKE.tellingKey ? unchanged + 1 : 0;

  const isRelated = hasSameKey || isTypoOf(fresh.key, old.key);
  return isRelated && unchanged >= ALIKE.otherwise ? unchanged : 0;
}

/** For cards with one wording, whose keys and choices both differ. */
function isCorrectionOf(fresh: Gist, old: Gist, repeated: Set<string>): boolean {
  const mostChoices = Math.max(fresh.choices.length, old.choices.length);
  const kept = fresh.choices.filter((choice) => old.choices.includes(choice)).length;
  const keepsOtherChoices = kept > 0 && kept >= mostChoices - 1;
  if (repeated.has(fresh.problem)) return keepsOtherChoices && isTypoOf(fresh.key, old.key);
  return mostChoices === 0 || keepsOtherChoices || isTypoOf(fresh.key, old.key);
}

function isTypoOf(fresh: string, old: string): boolean {
  if (numbersIn(fresh) !== numbersIn(old)) return false;
  const [ours, theirs] = [fresh.slice(0, COMPARED_LENGTH), old.slice(0, COMPARED_LENGTH)];
  return distance(ours, theirs) <= ours.length / 3;
}

function numbersIn(text: string): string {
  return text.match(/\d+/g)?.join(' ') ?? '';
}

/** What a card asks, without case, spacing, or a question number that changes when it moves. */
export interface Gist {
  problem: string;
  key: string;
  /** Sorted. */
  choices: string[];
}

const QUESTION_NUMBER = /^\d+[.)] /;

export function gistOf({ problemText, imageRes = '', key, answers }: Card): Gist {
  return {
    problem: plain(`${problemText} ${imageRes.slice(-40)}`).replace(QUESTION_NUMBER, ''),
    key: plain(key),
    choices: answers.map((answer) => plain(answerLabel(answer))).sort(),
  };
}

function plain(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}
