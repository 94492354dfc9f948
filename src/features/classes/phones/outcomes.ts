import type { Outcome } from '@/domain/reports/admission';
import { MOST_FILE_BYTES } from '@/domain/reports/resultsFile';
import { sumOf } from '@/domain/reports/score';
import { formatSummary } from './format';
import { t } from './locales';

/** A whole class's files would push the grid out of sight. */
const MOST_SUCCESSES = 3;

/** The last few successes and every problem or doubt, latest first, and how many others there were. */
export function inBrief(outcomes: readonly Outcome[]): { shown: Outcome[]; others: number } {
  const successes = outcomes.filter(
    (outcome) => 'results' in outcome && outcome.admission !== 'tangled',
  );
  const others = new Set<Outcome>(successes.slice(0, -MOST_SUCCESSES));
  return { shown: outcomes.filter((each) => !others.has(each)).reverse(), others: others.size };
}

export function describeOutcome(outcome: Outcome): string {
  if ('results' in outcome) {
    const { results, admission } = outcome;
    const summary = formatSummary(sumOf(results.topics), [results]);
    return t(`admissions.${admission}`, { name: results.name, summary });
  }
  const { problem, fileName: file } = outcome;
  if (file === undefined) return t(`codeProblems.${problem}`);
  return t(`fileProblems.${problem}`, { file, megabytes: MOST_FILE_BYTES / 1e6 });
}
