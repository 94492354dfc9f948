import { isUnfinished, withProgress } from '../asking';
import { MARKS, marksOf, type Lesson, type Question } from '../lesson';
import { withRoll } from '../marking';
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
  if (isUnfinished(lesson)) return withRoll(lesson, [...lesson.pupilIds, pupilId]);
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

  function correct(question: Question): Question {
    const index = lesson.questions.findIndex(({ number }) => number === question.number);
    const recorded = lesson.questions[index];
    const mark = marks[index] ?? MARKS.absent;
    if (!recorded || marksOf(recorded)[place] === mark) return question;
    const rounds = question.rounds.map((round, at) =>
      at === recorded.rounds.length - 1
        ? round.slice(0, place) + mark + round.slice(place + 1)
        : round,
    );
    return { ...question, rounds };
  }

  const corrected: Lesson = { ...lesson, questions: lesson.questions.map(correct) };
  if (!isUnfinished(corrected)) return corrected;
  // A question that was opened again would put its own marks back as it closes.
  return withProgress(corrected, { drafts: corrected.progress.drafts.map(correct) });
}

/** How many pupils have another raw score. */
export function changedScores(before: Lesson, after: Lesson): number {
  return after.pupilIds.filter(
    (id) => scoreOfPupil(before, id)?.right !== scoreOfPupil(after, id)?.right,
  ).length;
}
