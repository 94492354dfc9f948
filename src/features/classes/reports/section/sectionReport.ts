import type { Lesson } from '@/domain/classes/lesson';
import {
  countedIn,
  ownWork,
  scoreOfPupil,
  scoresOf,
  totalOf,
  totalOfLessons,
} from '@/domain/classes/reports/scores';
import type { Pupil, Section } from '@/domain/classes/section';
import { dayOf } from '@/domain/days';
import {
  column,
  day,
  figure,
  noteOnScore,
  outOf,
  percent,
  pupilRows,
  pupilsOf,
  rawScore,
  scoreCells,
  scoreColumns,
  summaryCells,
  summaryColumns,
  textColumn,
} from '../cells';
import { spanOf } from '../days';
import { t } from '../locales';
import type { Report, Table } from '../report';
import { topicsTable, type Topic } from '../topics';

const SHORT_DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });

export function teamNotes(lessons: readonly Lesson[]): string[] {
  const count = lessons.length - ownWork(lessons).length;
  return count > 0 ? [t('notes.teamLessons', { count })] : [];
}

function pupilsTable(section: Section, all: readonly Lesson[]): Table {
  const lessons = ownWork(all).map((lesson) => {
    const scores = scoresOf(lesson);
    const byPupil = new Map(lesson.pupilIds.map((id, place) => [id, scores[place]]));
    return { lesson, byPupil, items: countedIn(lesson).length };
  });
  const numbers = new Map(all.map((lesson, index) => [lesson, index + 1]));
  const lessonColumns = lessons.map(({ lesson }) => ({
    label: `${numbers.get(lesson)}. ${lesson.title}, ${dayOf(lesson.time)}`,
    short: `${numbers.get(lesson)}\n${SHORT_DAY.format(lesson.time)}`,
    width: 3.3,
  }));
  const items = lessons.map((each) => each.items);
  const possible = [
    { value: t('columns.possible') },
    { value: items.reduce((sum, each) => sum + each, 0) },
    {},
    {},
    ...items.map((value) => ({ value })),
  ];
  const rows = pupilRows(pupilsOf(section, all), ({ id }) => {
    const scores = lessons.map(({ byPupil }) => byPupil.get(id));
    const onRoll = lessons.filter(({ byPupil }) => byPupil.has(id)).length;
    const missed = onRoll - scores.filter(Boolean).length;
    const offRoll = lessons.length - onRoll;
    // A file has only the raw score, so its note must say which are out of fewer items.
    const inPart = lessons
      .filter((each, at) => (scores[at]?.outOf ?? Infinity) < each.items)
      .map(({ lesson }) => numbers.get(lesson));
    return {
      cells: [...scoreCells(totalOf(scores)), ...items.map((all, at) => rawScore(scores[at], all))],
      notes: [
        missed > 0 && t('overTime.missed', { count: missed }),
        inPart.length > 0 &&
          t('overTime.inPart', { count: inPart.length, list: inPart.join(', ') }),
        offRoll > 0 && t('overTime.offRoll', { count: offRoll }),
      ],
    };
  });
  return {
    title: t('scores.title'),
    hint: t('overTime.hint'),
    columns: [textColumn('name'), ...scoreColumns(), ...lessonColumns],
    rows: [{ cells: possible }, ...rows],
  };
}

function lessonsTable(lessons: readonly Lesson[]): Table {
  return {
    title: t('columns.lessons'),
    columns: [textColumn('lesson'), ...summaryColumns(), textColumn('date', 6.5)],
    rows: lessons.map((lesson, index) => ({
      id: lesson.id,
      cells: [
        { value: `${index + 1}. ${lesson.title}` },
        ...summaryCells(lesson),
        day(lesson.time),
      ],
      note: lesson.hasTeamCards ? t('overTime.teamCards') : undefined,
    })),
  };
}

export function takersIn(lessons: readonly Lesson[]): number {
  const takers = new Set<string>();
  for (const lesson of lessons) {
    const scores = scoresOf(lesson);
    lesson.pupilIds.forEach((id, place) => scores[place] && takers.add(id));
  }
  return takers.size;
}

export function sectionReport(
  section: Section,
  lessons: readonly Lesson[],
  topics: readonly Topic[],
): Report {
  const own = ownWork(lessons);
  const span = spanOf(lessons);
  return {
    title: section.name,
    facts: [span.text],
    fileName: `${span.name} ${section.name}`,
    figures: [
      figure('mps', percent(totalOfLessons(own))),
      figure('lessons', { value: own.length }),
      figure('takers', { value: takersIn(own) }),
    ],
    notes: teamNotes(lessons),
    tables: [pupilsTable(section, lessons), lessonsTable(lessons), topicsTable(topics)],
  };
}

/** Takes the lessons that had the pupil on their roll, in any section. */
export function pupilReport(
  { id, name }: Pupil,
  lessons: readonly Lesson[],
  topics: readonly Topic[],
  sections: readonly Section[],
): Report {
  const nameOf = (sectionId: string): string =>
    sections.find((section) => section.id === sectionId)?.name ?? '';
  const scores = ownWork(lessons).map((lesson) => scoreOfPupil(lesson, id));
  const total = totalOf(scores);
  const taken = scores.filter(Boolean).length;
  const span = spanOf(lessons);
  const sectionNames = [...new Set(lessons.map(({ sectionId }) => sectionId))].map(nameOf);
  const history: Table = {
    title: t('columns.lessons'),
    columns: [
      textColumn('lesson'),
      ...scoreColumns(),
      textColumn('date', 6.5),
      textColumn('section', 8),
      column('sectionMps', 4.6),
    ],
    rows: lessons.map((lesson) => ({
      id: lesson.id,
      cells: [
        { value: lesson.title },
        ...scoreCells(scoreOfPupil(lesson, id)),
        day(lesson.time),
        { value: nameOf(lesson.sectionId) },
        percent(totalOfLessons([lesson])),
      ],
      note: lesson.hasTeamCards ? t('overTime.teamCards') : noteOnScore(lesson, id),
    })),
  };
  return {
    title: name,
    facts: [...sectionNames, span.text],
    fileName: `${span.name} ${name} ${sectionNames.at(-1)}`,
    figures: [
      figure('percent', percent(total), total && outOf(total)),
      figure('taken', { value: taken }),
      figure('missed', { value: scores.length - taken }),
    ],
    notes: teamNotes(lessons),
    tables: [history, topicsTable(topics)],
  };
}
