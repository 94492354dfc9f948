// A row is what the teacher types from one pupil's paper: a mark for each question.
import { isRight, LETTERS, MARKS, marksOf, type Lesson, type Question } from '../lesson';

export type Row =
  | { kind: 'absent' }
  | { kind: 'marked'; marks: string[]; right: number; outOf: number }
  | { kind: 'short' | 'long'; count: number }
  | { kind: 'impossible'; count: number; mark: string; question: Question };

function marksIn(text: string): string[] {
  // A phone's keyboard makes "…" of three dots, and "—" of two hyphens.
  const plain = text.normalize('NFKC').toUpperCase().replaceAll('—', '--');
  // In cells copied from a spreadsheet, an empty one is a blank.
  const cells = plain.split('\t').map((cell) => cell.trim() || MARKS.blank);
  const marks = cells
    .join('')
    .replace(/[\s,;\p{Cf}]/gu, '')
    .replace(/[−–]/g, MARKS.wrong)
    .replace(/[_?*]/g, MARKS.blank);
  return [...marks];
}

function isPossible(mark: string, { choices }: Question): boolean {
  const allowed = LETTERS.slice(0, choices.length) || MARKS.right + MARKS.wrong;
  return mark === MARKS.blank || allowed.includes(mark);
}

/** A row counts only if all of it fits, since one missed letter would shift those after it. */
export function readRow(text: string, questions: readonly Question[]): Row {
  if (text.trim() === '') return { kind: 'absent' };
  const marks = marksIn(text);
  const count = marks.length;
  const pairs = questions
    .slice(0, count)
    .map((question, at) => ({ question, mark: marks[at] ?? '' }));

  const misfit = pairs.find(({ mark, question }) => !isPossible(mark, question));
  if (misfit) return { kind: 'impossible', count, ...misfit };
  if (count !== questions.length)
    return { kind: count < questions.length ? 'short' : 'long', count };
  const scored = pairs.filter(({ question }) => !question.isLeftOut);
  const right = scored.filter(({ mark, question }) => isRight(mark, question)).length;
  return { kind: 'marked', marks, right, outOf: scored.length };
}

/** A pupil's row, as it was saved. */
export function rowOf({ pupilIds, questions, misfits }: Lesson, pupilId: string): string {
  const at = pupilIds.indexOf(pupilId);
  const marks = questions.map((question) => marksOf(question)[at] ?? MARKS.absent);
  const isAbsent = marks.every((mark) => mark === MARKS.absent);
  return isAbsent ? (misfits?.[pupilId] ?? '') : marks.join('');
}

/** The lesson with a pupil's row as typed. One who joined after the test is added to it. */
export function withRow(lesson: Lesson, pupilId: string, text: string): Lesson {
  const row = readRow(text, lesson.questions);
  const pupilIds = [...new Set([...lesson.pupilIds, pupilId])];
  const at = pupilIds.indexOf(pupilId);
  const questions = lesson.questions.map((question, index) => {
    const marks = [...marksOf(question)];
    marks[at] = (row.kind === 'marked' && row.marks[index]) || MARKS.absent;
    return { ...question, rounds: [marks.join('')] };
  });

  const misfits = Object.entries(lesson.misfits ?? {}).filter(([id]) => id !== pupilId);
  if (row.kind !== 'marked' && row.kind !== 'absent') misfits.push([pupilId, text]);
  return { ...lesson, pupilIds, questions, misfits: Object.fromEntries(misfits) };
}
