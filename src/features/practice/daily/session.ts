import type { AnswerRecord } from '@/common/results/answerRecord';
import type { Pick } from '@/domain/practice/plan';
import type { Standing } from '@/domain/practice/standing';
import { kindOfFreshId } from '@/domain/skills/ids';
import type { Session } from '../sessionStore';
import { newProblem } from '../useStartSession';

export function problemsOf(picks: readonly Pick[]): string[] {
  return picks.map(({ item, step }) => (item.skill ? newProblem(step.id) : step.id));
}

/** Gives nothing for a card whose deck is no longer in play. */
export function itemOf(problem: string, standings: readonly Standing[]): Standing | undefined {
  const stepId = kindOfFreshId(problem) ?? problem;
  return standings.find(({ steps }) => steps.some(({ id }) => id === stepId));
}

export function answersIn(session: Session, answers: readonly AnswerRecord[]): AnswerRecord[] {
  const since = answers.filter(({ time }) => time >= session.startedAt);
  return session.problems.flatMap((id) => since.find(({ cardId }) => cardId === id) ?? []);
}

/** A problem that was left open gets new numbers, because the help given with it is forgotten. */
export function renewed(problem: string): string {
  const kind = kindOfFreshId(problem);
  return kind ? newProblem(kind) : problem;
}
