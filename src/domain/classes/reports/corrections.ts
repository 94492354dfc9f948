import { MARKS, marksOf, type Lesson, type Question } from '../lesson';
import { scoreOfPupil } from './scores';

export function withQuestion(lesson: Lesson, changed: Question): Lesson {
  const questions = lesson.questions.map((each) =>
    each.number === changed.number ? changed : each,
  );
  return { ...lesson, questions };
}

/** The marks that count, one for each question. A pupil who was not on the roll sat none. */
export function marksOfPupil({ pupilIds, questions }: Lesson, pupilId: string): string[] {
  const place = pupilIds.indexOf(pupilId);
  return questions.map((question) => marksOf(question)[place] ?? MARKS.absent);
}

/** For a pupil who joined later, and sat the test then. */
function withPupil(lesson: Lesson, pupilId: string): Lesson {
  const questions = lesson.questions.map((question) => ({
    ...question,
    rounds: question.rounds.map((marks) => marks + MARKS.absent),
  }));
  return { ...lesson, pupilIds: [...lesson.pupilIds, pupilId], questions };
}

/** Changes the round that counts, and leaves the earlier ones as they were. */
export function withMarks(lesson: Lesson, pupilId: string, marks: readonly string[]): Lesson {
  const place = lesson.pupilIds.indexOf(pupilId);
  if (place < 0) return withMarks(withPupil(lesson, pupilId), pupilId, marks);
  const questions = lesson.questions.map((question, index) => {
    const last = [...marksOf(question)];
    last[place] = marks[index] ?? MARKS.absent;
    return { ...question, rounds: [...question.rounds.slice(0, -1), last.join('')] };
  });
  return { ...lesson, questions };
}

/** How many pupils have another raw score. */
export function changedScores(before: Lesson, after: Lesson): number {
  return after.pupilIds.filter(
    (id) => scoreOfPupil(before, id)?.right !== scoreOfPupil(after, id)?.right,
  ).length;
}
