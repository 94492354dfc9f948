import { formatDay } from '@/common/i18n/format';
import { isRight, LETTERS, MARKS, type Lesson, type Question } from '@/domain/classes/lesson';
import {
  analyseItems,
  bandOf,
  difficultyOf,
  type ItemAnalysis,
} from '@/domain/classes/reports/items';
import { sittingsOfTest, testKeyOf } from '@/domain/classes/reports/sameTest';
import { ownWork, totalOf, totalOfLessons } from '@/domain/classes/reports/scores';
import type { Section } from '@/domain/classes/section';
import {
  column,
  day,
  decimal,
  figure,
  percent,
  summaryCells,
  summaryColumns,
  textColumn,
} from '../cells';
import { spanOf } from '../days';
import { t } from '../locales';
import type { Cell, Column, Report, Row, Table } from '../report';
import { takersIn, teamNotes } from '../section/sectionReport';
import { rankTopics, topicsOf } from '../topics';

/** What stands in one column: a section's lessons, or one sitting of a test. */
interface Side {
  name: string;
  path: string;
  lessons: Lesson[];
}

const sideColumns = (sides: readonly Side[]): Column[] =>
  sides.map(({ name }) => ({ label: name, width: 5.2 }));

function topicsTable(sides: readonly Side[]): Table {
  const topics = sides.map(({ lessons }) => topicsOf(lessons));
  const bySide = topics.map((own) => new Map(own.map(({ key, score }) => [key, score])));
  return {
    title: t('topics.title'),
    columns: [textColumn('topic'), ...sideColumns(sides), column('all', 5.2)],
    rows: rankTopics(topics.flat()).map(({ key, name, score, end }) => ({
      cells: [{ value: name }, ...bySide.map((own) => percent(own.get(key))), percent(score)],
      note: end && t(`topics.${end}`),
    })),
  };
}

function reportOf(title: string, sides: Side[], notes: string[], tables: Table[]): Report {
  const all = sides.flatMap(({ lessons }) => lessons);
  const span = spanOf(all);
  return {
    title,
    facts: [span.text],
    fileName: `${span.name} ${title}`,
    figures: [
      figure('mps', percent(totalOfLessons(all))),
      figure('sections', { value: new Set(all.map(({ sectionId }) => sectionId)).size }),
      figure('lessons', { value: all.length }),
      figure('takers', { value: takersIn(all) }),
    ],
    notes,
    tables: [...tables.slice(0, 1), topicsTable(sides), ...tables.slice(1)],
  };
}

export function compareSections(sections: readonly Section[], lessons: readonly Lesson[]): Report {
  const sides = sections.map(({ id, name }) => ({
    name,
    path: `/classes/${id}/report`,
    lessons: ownWork(lessons).filter(({ sectionId }) => sectionId === id),
  }));
  const table = {
    title: t('columns.sections'),
    columns: [textColumn('section'), column('mps', 4.6), column('lessons'), column('takers')],
    rows: sides.map(({ name, path, lessons: own }) => ({
      id: path,
      cells: [
        { value: name },
        percent(totalOfLessons(own)),
        { value: own.length },
        { value: takersIn(own) },
      ],
    })),
  };
  return reportOf(t('compare.title'), sides, teamNotes(lessons), [table]);
}

/** One card, as each sitting had it. */
interface Across {
  question: Question;
  items: (ItemAnalysis | undefined)[];
}

const problemOf = ({ number, problem }: Question): Cell => ({
  value: `${number}. ${problem}`,
  isMath: true,
});

function difficultyRow({ question, items }: Across): Row {
  const counted = items.map((item) => (item?.question.isLeftOut ? undefined : item));
  const overall = difficultyOf(totalOf(counted.map((item) => item?.score)));
  const cells = items.map((item) =>
    item?.question.isLeftOut ? { text: t('items.leftOut') } : decimal(item?.difficulty),
  );
  const band = overall === undefined ? undefined : t(`bands.${bandOf(overall)}`);
  return { cells: [problemOf(question), ...cells, decimal(overall), { value: band }] };
}

/** A choice goes by its words, since each section had it under another letter. */
function choiceCell(choice: string, item?: ItemAnalysis): Cell {
  const letters = [...LETTERS].filter((_, at) => item?.question.choices[at] === choice);
  if (!item || letters.length === 0) return {};
  const value = letters.reduce((sum, letter) => sum + (item.counts.get(letter) ?? 0), 0);
  const isKey = letters.some((letter) => isRight(letter, item.question));
  return isKey ? { value, text: `${value} ✓`, look: 'right' } : { value };
}

function choiceRows({ question, items }: Across): Row[] {
  const choices = new Set(
    [question, ...items.map((it) => it?.question)].flatMap((it) => it?.choices ?? []),
  );
  const blanks = items.map((item) => ({ value: item && (item.counts.get(MARKS.blank) ?? 0) }));
  return [
    { isHeading: true, cells: [problemOf(question)] },
    ...[...choices].map((choice) => {
      const cells = items.map((item) => choiceCell(choice, item));
      const note = cells.some(({ look }) => look) ? t('columns.key') : undefined;
      return { cells: [{ value: choice, isMath: true }, ...cells], note };
    }),
    { cells: [{ value: t('marks.blank') }, ...blanks] },
    {
      cells: [
        { value: t('columns.discrimination') },
        ...items.map((item) => decimal(item?.discrimination)),
      ],
    },
  ];
}

export function compareOnTest(
  sections: readonly Section[],
  lessons: readonly Lesson[],
  test: Lesson,
): Report {
  const sides = sections.flatMap(({ id, name }) => {
    const own = ownWork(lessons).filter(({ sectionId }) => sectionId === id);
    return sittingsOfTest(test, own).map((lesson, _, { length }) => ({
      name: length > 1 ? `${name}, ${formatDay(lesson.time)}` : name,
      path: `/classes/${id}/report/${lesson.id}`,
      lessons: [lesson],
      lesson,
    }));
  });
  const bySide = sides.map(
    ({ lesson }) => new Map(analyseItems(lesson).map((item) => [item.question.cardId, item])),
  );
  const across = test.questions.map((question) => ({
    question,
    items: bySide.map((items) => items.get(question.cardId)),
  }));
  const numberedIn = sections.find(({ id }) => id === test.sectionId)?.name;
  const isUneven = sides.some(({ lesson }) => testKeyOf(lesson) !== testKeyOf(test));

  return reportOf(
    t('compare.onTest', { title: test.title }),
    sides,
    isUneven ? [t('notes.uneven')] : [],
    [
      {
        title: t('columns.sections'),
        columns: [textColumn('section'), ...summaryColumns(), textColumn('date', 6.5)],
        rows: sides.map(({ name, path, lesson }) => ({
          id: path,
          cells: [{ value: name }, ...summaryCells(lesson), day(lesson.time)],
        })),
      },
      {
        title: t('compare.difficulty'),
        hint: t('compare.difficultyHint', { section: numberedIn }),
        columns: [textColumn('item'), ...sideColumns(sides), column('all'), column('band', 6.5)],
        rows: across.map(difficultyRow),
      },
      {
        title: t('compare.choices'),
        columns: [textColumn('choice'), ...sideColumns(sides)],
        rows: across.flatMap(choiceRows),
      },
    ],
  );
}
