import { topicKey } from '@/common/cards/describeCard';
import { formatTopic } from '@/common/charts/scoreWords';
import type { Lesson } from '@/domain/classes/lesson';
import { topicScores } from '@/domain/classes/reports/items';
import { shareOf, totalOf, type Score } from '@/domain/classes/reports/scores';
import { column, percent, textColumn } from './cells';
import { t } from './locales';
import type { Table } from './report';

export interface Topic {
  key: string;
  name: string;
  score: Score;
  /** Topics that tie at an end share it. Where all tie, there are no ends. */
  end?: 'least' | 'most';
}

export function topicsOf(lessons: readonly Lesson[], pupilId?: string): Topic[] {
  return rankTopics(
    [...topicScores(lessons, pupilId)].map(([category, score]) => ({
      key: topicKey(category),
      name: formatTopic(category),
      score,
    })),
  );
}

/** Adds up those with the same key. Least learned first. */
export function rankTopics(parts: readonly Topic[]): Topic[] {
  const byKey = new Map<string, Topic>();
  for (const { key, name, score } of parts) {
    const known = byKey.get(key);
    byKey.set(key, { key, name, ...known, score: totalOf([score, known?.score]) ?? score });
  }
  const topics = [...byKey.values()].sort(
    (a, b) => shareOf(a.score) - shareOf(b.score) || a.name.localeCompare(b.name),
  );
  const shares = topics.map(({ score }) => shareOf(score));
  if (shares[0] === shares.at(-1)) return topics;
  const ends = new Map<unknown, Topic['end']>().set(shares[0], 'least').set(shares.at(-1), 'most');
  return topics.map((topic) => ({ ...topic, end: ends.get(shareOf(topic.score)) }));
}

export function topicsTable(topics: readonly Topic[]): Table {
  return {
    title: t('topics.title'),
    columns: [textColumn('topic'), column('right'), column('outOf'), column('percent', 4.6)],
    rows: topics.map(({ name, score, end }) => ({
      cells: [{ value: name }, { value: score.right }, { value: score.outOf }, percent(score)],
      note: end && t(`topics.${end}`),
    })),
  };
}
