// How answers and absences get into an unfinished lesson.
import { close, currentOf, isAnswer, open, withProgress, type Unfinished } from './asking';
import { LETTERS, MARKS, marksOf, type Question } from './lesson';
import { isMarkedByHand } from './plan';
import { smallestTeam } from './teams';

/** A letter that the camera read, on the card of a pupil or of a team. */
export interface Reading {
  pupilIds: string[];
  letter: string;
}

/** The pupil's mark for the question on show. */
export function markOf(lesson: Unfinished, pupilId: string): string {
  const current = currentOf(lesson);
  return (current && marksOf(current)[lesson.pupilIds.indexOf(pupilId)]) ?? MARKS.absent;
}

function withMark(question: Question, index: number, mark: string): Question {
  const marks = marksOf(question);
  const changed = marks.slice(0, index) + mark + marks.slice(index + 1);
  return { ...question, rounds: [...question.rounds.slice(0, -1), changed] };
}

/** Leaves the question open. Any mark but absence also says that the pupil is here. */
function setMark(lesson: Unfinished, pupilId: string, mark: string): Unfinished {
  const current = currentOf(lesson);
  const index = lesson.pupilIds.indexOf(pupilId);
  if (!current || index < 0) return lesson;
  const hasArrived = markOf(lesson, pupilId) === MARKS.absent && mark !== MARKS.absent;
  return open(hasArrived ? arrive(lesson, pupilId) : lesson, withMark(current, index, mark));
}

/** Questions that were closed before they came stay out of their score. */
function arrive(lesson: Unfinished, pupilId: string): Unfinished {
  const index = lesson.pupilIds.indexOf(pupilId);
  const { absentIds, drafts } = lesson.progress;
  return withProgress(lesson, {
    absentIds: absentIds.filter((id) => id !== pupilId),
    drafts: drafts.map((draft) =>
      marksOf(draft)[index] === MARKS.absent ? withMark(draft, index, MARKS.blank) : draft,
    ),
  });
}

/** Absence is often noticed late, so it covers every question since the pupil's last answer. */
function excuse(lesson: Unfinished, pupilId: string): Unfinished {
  const index = lesson.pupilIds.indexOf(pupilId);
  const hasAnswer = ({ rounds }: Question): boolean =>
    rounds.some((marks) => isAnswer(marks.charAt(index)));
  const lastAnswered = lesson.questions.filter(hasAnswer).at(-1)?.number ?? 0;
  const questions = lesson.questions.map((question) =>
    question.number > lastAnswered ? withMark(question, index, MARKS.absent) : question,
  );
  return { ...lesson, questions };
}

function depart(lesson: Unfinished, pupilId: string): Unfinished {
  const index = lesson.pupilIds.indexOf(pupilId);
  const { absentIds, drafts } = lesson.progress;
  return withProgress(lesson, {
    absentIds: [...new Set([...absentIds, pupilId])],
    drafts: drafts.map((draft) =>
      marksOf(draft)[index] === MARKS.blank ? withMark(draft, index, MARKS.absent) : draft,
    ),
  });
}

/** The letters that the camera may no longer give, once the teacher has changed a mark. */
function overruledBy(mark: string, before: string): string {
  if (mark !== MARKS.blank) return LETTERS;
  // With an answer taken back, the pupil may show another.
  return isAnswer(before) ? before : '';
}

function overrule(lesson: Unfinished, pupilId: string, mark: string): Unfinished {
  const { at, overruled } = lesson.progress;
  const ofQuestion = { ...overruled[at], [pupilId]: overruledBy(mark, markOf(lesson, pupilId)) };
  return withProgress(setMark(lesson, pupilId, mark), {
    overruled: { ...overruled, [at]: ofQuestion },
  });
}

/** One who answered a later question missed only this one. */
function noteAbsence(lesson: Unfinished, pupilId: string): Unfinished {
  const index = lesson.pupilIds.indexOf(pupilId);
  const isPast = lesson.questions.some(
    (later) => later.number > lesson.progress.at && isAnswer(marksOf(later).charAt(index)),
  );
  return isPast ? lesson : depart(excuse(lesson, pupilId), pupilId);
}

/** The teacher's own mark for a pupil or a team, whether the question is open or closed. */
export function tap(lesson: Unfinished, pupilIds: readonly string[], mark: string): Unfinished {
  const { phase } = lesson.progress;
  const changed = pupilIds.reduce((each, id) => overrule(each, id, mark), lesson);
  // Only once all are marked, or closing would give a member the team's old answer again.
  const marked = phase === 'open' ? changed : close(changed, phase);
  return mark === MARKS.absent ? pupilIds.reduce(noteAbsence, marked) : marked;
}

/** Says who is in the room now. One who leaves after a question has closed keeps their answer. */
export function attend(lesson: Unfinished, pupilId: string, isAbsent: boolean): Unfinished {
  const mark = markOf(lesson, pupilId);
  if (!isAbsent) {
    return mark === MARKS.absent ? tap(lesson, [pupilId], MARKS.blank) : arrive(lesson, pupilId);
  }
  const hasAnswered = lesson.progress.phase !== 'open' && isAnswer(mark);
  return hasAnswered ? depart(lesson, pupilId) : tap(lesson, [pupilId], MARKS.absent);
}

/** Takes what the camera read. Gives the same lesson if none of it is news. */
export function see(lesson: Unfinished, readings: readonly Reading[]): Unfinished {
  const choices = currentOf(lesson)?.choices ?? [];
  if (isMarkedByHand({ answers: choices })) return lesson;
  const overruled = lesson.progress.overruled[lesson.progress.at] ?? {};

  let seen = lesson;
  for (const { pupilIds, letter } of readings) {
    if (LETTERS.indexOf(letter) >= choices.length) continue;
    for (const id of pupilIds) {
      const isNews = markOf(seen, id) !== letter && !overruled[id]?.includes(letter);
      if (isNews) seen = setMark(seen, id, letter);
    }
  }
  return seen;
}

function join(lesson: Unfinished, pupilId: string): Unfinished {
  const { teams, pupilIds, questions, progress } = lesson;
  const widen = (question: Question): Question => ({
    ...question,
    rounds: question.rounds.map((marks) => marks + MARKS.absent),
  });
  const joined = {
    ...lesson,
    pupilIds: [...pupilIds, pupilId],
    teams: teams && [...teams, smallestTeam(teams)],
    questions: questions.map(widen),
    progress: { ...progress, drafts: progress.drafts.map(widen) },
  };
  return arrive(joined, pupilId);
}

/** Follows a roll that has changed since the lesson began. Nobody's answers are dropped. */
export function withRoll(lesson: Unfinished, rollIds: readonly string[]): Unfinished {
  const { pupilIds, progress } = lesson;
  const joined = rollIds.filter((id) => !pupilIds.includes(id));
  const left = pupilIds.filter((id) => !rollIds.includes(id) && !progress.absentIds.includes(id));
  return left.reduce(depart, joined.reduce(join, lesson));
}
