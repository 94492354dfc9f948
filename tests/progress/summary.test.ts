import { topicKey } from '@/common/cards/describeCard';
import { answersBy } from '@/domain/reports/answers';
import { periodFor, within } from '@/domain/reports/period';
import { mostMissed, summarise } from '@/domain/reports/summary';
import { answerRows } from '@/features/progress/csv';
import { afterEach, expect, it, vi } from 'vitest';
import { speak } from '../support/speak';
import { answer } from './samples';

const at = (moment) => answer({ time: new Date(moment).getTime() });
const miss = (changes) => answer({ verdict: 'incorrect', ...changes });
const played = (topic, correct, incorrect) => [
  ...Array.from({ length: correct }, () => answer({ topic })),
  ...Array.from({ length: incorrect }, () => miss({ topic })),
];

afterEach(() => vi.unstubAllEnvs());

it('names the weakest topics, but not on one slip and not if they are secure', () => {
  const { weakestTopics, total } = summarise([
    ...played('secure', 3, 1),
    ...played('middling', 2, 1),
    ...played('one slip', 0, 1),
    ...played('weak', 1, 3),
  ]);
  expect(weakestTopics.map(([topic]) => topic)).toEqual(['weak', 'middling']);
  expect(total).toEqual({ correct: 6, incorrect: 6 });
});

it('finds the most-missed cards of each deck, with the commonest wrong answer', () => {
  const cards = mostMissed([
    answer({ cardId: 'never missed' }),
    miss({ deckId: 'other', picked: null }),
    answer(),
    ...['octagon', 'pentagon', 'pentagon'].map((picked) => miss({ picked })),
    ...[1, 2, 3].map(() => miss({ picked: null, timedOut: true })),
  ]);
  expect(cards).toMatchObject([
    {
      score: { correct: 1, incorrect: 6 },
      commonest: { picked: 'pentagon', times: 2 },
      timeOuts: 3,
    },
    { deckId: 'other', commonest: undefined },
  ]);
});

it('takes two spellings of a name for one player', () => {
  const answers = ['Ana Cruz', 'ana  cruz ', undefined].map((player) => answer({ player }));
  expect(summarise(answers).byPlayer).toEqual([
    ['', { correct: 1, incorrect: 0 }],
    ['Ana Cruz', { correct: 2, incorrect: 0 }],
  ]);
  expect(answersBy(answers, 'ANA CRUZ')).toEqual(answers.slice(0, 2));
});

it.each(['Asia/Manila', 'America/New_York'])('counts days by the clock in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  // New York's clocks go forward on 8 March 2026.
  const answers = ['03-02T23:59', '03-03T00:00', '03-08T23:59', '03-09T00:00', '03-10T00:00'].map(
    (moment) => at(`2026-${moment}`),
  );
  const week = within(answers, periodFor('week', new Date('2026-03-09T12:00').getTime()));
  expect(summarise(week).byDay.map(([day]) => day)).toEqual([
    '2026-03-03',
    '2026-03-08',
    '2026-03-09',
  ]);
});

it('takes topics that read the same for one, in the charts and the CSV', () => {
  const answers = [
    ...['Fractions', 'fractions', 'FRACTIONS ', 'fractions'].map((topic) => miss({ topic })),
    ...['linear-equations', 'Linear equations'].map((topic) => answer({ topic })),
  ];
  const { byTopic, weakestTopics } = summarise(answers, topicKey);
  expect(byTopic).toHaveLength(2);
  expect(weakestTopics).toEqual([['Fractions', { correct: 0, incorrect: 4 }]]);

  const rows = answerRows(answers, new Map([['bundled', 'Shapes']])).slice(1);
  expect(new Set(rows.map((row) => `${row[2]}: ${row[4]}`))).toEqual(
    new Set(['Shapes: Fractions', 'Shapes: Linear equations']),
  );
});

it('exports the same CSV whatever the page’s language', async () => {
  const answers = [answer({ topic: 'polygons-angles' }), miss({ topic: '', timedOut: true })];
  const english = answerRows(answers, new Map());
  await speak('fil');
  expect(answerRows(answers, new Map())).toEqual(english);
});

it('charts only the days played, however far apart', () => {
  const answers = [0, Date.UTC(2026, 2, 7), Date.UTC(9999, 0, 1)].map((time) => answer({ time }));
  expect(summarise(answers).byDay).toHaveLength(3);
});
