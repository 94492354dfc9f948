// How an unfinished lesson moves from question to question.
import { answerLabel, type Card } from '@/domain/cards/card';
import { LETTERS, MARKS, marksOf, questionOf } from './lesson';
import type { Item, Lesson, Progress, Question } from './lesson';

export type Unfinished = Lesson & { progress: Progress };

export function isUnfinished(lesson: Lesson | undefined): lesson is Unfinished {
  return lesson?.progress !== undefined;
}

export function isAnswer(mark: string): boolean {
  return mark !== MARKS.blank && mark !== MARKS.absent;
}

export function hasAnswers(marks: string): boolean {
  return [...marks].some(isAnswer);
}

/** Begun, and left before anyone had answered. */
export function isUntouched({ questions, progress }: Lesson): boolean {
  if (!progress || questions.length > 0) return false;
  return !progress.drafts.some((draft) => hasAnswers(marksOf(draft)));
}

/** The answer on a team's one card. */
export function answerOfTeam(
  { teams }: Lesson,
  team: number | undefined,
  marks: string,
): string | undefined {
  return [...marks].find((mark, place) => teams?.[place] === team && isAnswer(mark));
}

export function withProgress(lesson: Unfinished, changes: Partial<Progress>): Unfinished {
  return { ...lesson, progress: { ...lesson.progress, ...changes } };
}

const numbered = (questions: Question[], at: number): Question | undefined =>
  questions.find(({ number }) => number === at);

const without = (questions: Question[], at: number): Question[] =>
  questions.filter(({ number }) => number !== at);

/** The question on show, as far as it counts. */
export function recordedOf({ questions, progress }: Unfinished): Question | undefined {
  return numbered(questions, progress.at);
}

/** The question on show, with any round that is still open. */
export function currentOf(lesson: Unfinished): Question | undefined {
  const recorded = recordedOf(lesson);
  const draft = numbered(lesson.progress.drafts, lesson.progress.at);
  // The report may have corrected the key meanwhile.
  return draft && recorded ? { ...recorded, rounds: draft.rounds } : (draft ?? recorded);
}

/** A question as it was asked, with as much of its card as the deck still has. */
function itemAsAsked(question: Question, planned: Item | undefined): Item {
  const choices = question.choices.map((text, index) => {
    const likely = [planned?.choices[index] ?? [], planned?.choices ?? []].flat();
    const choice = likely.find((each) => answerLabel(each) === text) ?? { text };
    return { ...choice, isCorrect: question.key.includes(LETTERS.charAt(index)) };
  });
  const gone: Omit<Card, 'answers' | 'problemText'> = {
    qrId: question.cardId,
    category: question.topic,
    difficulty: 1,
    key: '',
    acceptableAnswers: [],
    solution: '',
  };
  const card = { ...(planned?.card ?? gone), problemText: question.problem, answers: choices };
  return { number: question.number, card, choices };
}

/**
 * All the lesson's questions. Those that the class has seen keep their number, words and letters,
 * whatever has become of the deck, and the rest of the plan fills the other numbers.
 */
export function itemsIn({ questions, progress }: Unfinished, planned: readonly Item[]): Item[] {
  const seen = new Map([...progress.drafts, ...questions].map((it) => [it.number, it]));
  const unseen = new Map(planned.map((item) => [item.card.qrId, item]));
  const items = [...seen.values()].map((it) => itemAsAsked(it, unseen.get(it.cardId)));
  for (const { cardId } of seen.values()) unseen.delete(cardId);

  let number = 0;
  for (const item of unseen.values()) {
    do number += 1;
    while (seen.has(number));
    items.push({ ...item, number });
  }
  return items.sort((a, b) => a.number - b.number);
}

function blankRound({ pupilIds, progress }: Unfinished): string {
  const markOf = (id: string): string =>
    progress.absentIds.includes(id) ? MARKS.absent : MARKS.blank;
  return pupilIds.map(markOf).join('');
}

/** Has the question take answers. Nothing of it counts until it is closed. */
export function open(lesson: Unfinished, draft: Question): Unfinished {
  const drafts = [...without(lesson.progress.drafts, draft.number), draft];
  return withProgress(lesson, { drafts, at: draft.number, phase: 'open' });
}

/** Shows a question as it was left: its result if it was closed, and otherwise open. */
export function goTo(lesson: Unfinished, item: Item): Unfinished {
  const draft = numbered(lesson.progress.drafts, item.number);
  if (!draft && numbered(lesson.questions, item.number)) {
    return withProgress(lesson, { at: item.number, phase: 'closed' });
  }
  return open(lesson, draft ?? questionOf(item, [blankRound(lesson)]));
}

/** A member who came after the team's card was read has its answer too. */
function shared(lesson: Lesson, marks: string): string {
  const markAt = (mark: string, place: number): string =>
    (mark === MARKS.blank && answerOfTeam(lesson, lesson.teams?.[place], marks)) || mark;
  return lesson.hasTeamCards ? [...marks].map(markAt).join('') : marks;
}

/** Records the question on show. A round that nobody answered is never recorded. */
export function close(lesson: Unfinished, phase: Progress['phase']): Unfinished {
  const current = currentOf(lesson);
  if (!current) return lesson;
  const rounds = current.rounds.filter(hasAnswers).map((marks) => shared(lesson, marks));
  const questions = without(lesson.questions, current.number);
  const drafts = without(lesson.progress.drafts, current.number);
  if (rounds.length > 0) questions.push({ ...current, rounds });
  else drafts.push(current);
  questions.sort((a, b) => a.number - b.number);
  return withProgress({ ...lesson, questions }, { drafts, phase });
}

/** Goes on taking answers for the round that was closed. */
export function reopen(lesson: Unfinished): Unfinished {
  const current = currentOf(lesson);
  return current ? open(lesson, current) : lesson;
}

export function askAgain(lesson: Unfinished): Unfinished {
  const current = currentOf(lesson);
  if (!current || !hasAnswers(marksOf(current))) return reopen(lesson);
  const overruled = { ...lesson.progress.overruled, [current.number]: {} };
  const rounds = [...current.rounds, blankRound(lesson)];
  return open(withProgress(lesson, { overruled }), { ...current, rounds });
}

/** Drops what was read since a closed question was opened again. */
export function keepRecorded(lesson: Unfinished): Unfinished {
  const { drafts, at } = lesson.progress;
  return withProgress(lesson, { drafts: without(drafts, at), phase: 'closed' });
}
