import { topicName } from '@/common/cards/describeCard';
import { formatDayAndTime, formatList } from '@/common/i18n/format';
import { isRight, LETTERS, MARKS, type Lesson, type Question } from '@/domain/classes/lesson';
import { marksOfPupil } from '@/domain/classes/reports/corrections';
import { bandOf, difficultyOf, type ItemAnalysis } from '@/domain/classes/reports/items';
import { countedIn, scoreOfPupil, summaryOf } from '@/domain/classes/reports/scores';
import type { Section } from '@/domain/classes/section';
import { dayOf } from '@/domain/days';
import {
  column,
  decimal,
  figure,
  noteOnScore,
  pupilRows,
  pupilsOf,
  scoreCells,
  scoreColumns,
  SUMMARY,
  summaryCells,
  textColumn,
} from '../cells';
import { t } from '../locales';
import type { Cell, Report, Table } from '../report';
import { topicsTable, type Topic } from '../topics';

/** With fewer, each group of 27% has two pupils at most. */
const ENOUGH_TAKERS = 10;

export const lettersOf = ({ choices }: Question): string[] => [...LETTERS.slice(0, choices.length)];

export function markName(mark: string): string {
  const names = Object.keys(MARKS) as (keyof typeof MARKS)[];
  const name = names.find((each) => MARKS[each] === mark);
  return name ? t(`marks.${name}`) : mark;
}

function markCell(mark: string, question: Question): Cell {
  if (mark === MARKS.absent) return {};
  const value = markName(mark);
  if (mark === MARKS.blank) return { value, text: '–' };
  if (question.isLeftOut) return { value, text: mark };
  if (isRight(mark, question)) return { value, text: '✓', look: 'right' };
  return { value, text: mark === MARKS.wrong ? '✗' : mark, look: 'wrong' };
}

function scoresTable(section: Section, lesson: Lesson): Table {
  const { questions, teams, pupilIds, hasTeamCards } = lesson;
  const itemColumns = questions.map(({ number, key, isLeftOut }) => ({
    label: t(isLeftOut ? 'scores.leftOutItem' : 'scores.item', { number, key: key || '–' }),
    short: isLeftOut ? `(${number})` : String(number),
    width: 1.75,
  }));
  const rows = pupilRows(pupilsOf(section, [lesson]), ({ id }) => {
    const score = scoreOfPupil(lesson, id);
    const marks = score ? marksOfPupil(lesson, id) : [];
    const team = teams?.[pupilIds.indexOf(id)];
    const isTeams = score && hasTeamCards && team !== undefined;
    return {
      cells: [
        ...scoreCells(score),
        ...questions.map((question, at) => markCell(marks[at] ?? MARKS.absent, question)),
      ],
      notes: [noteOnScore(lesson, id), isTeams && t('scores.ofTeam', { team: team + 1 })],
    };
  });
  const columns = [textColumn('name'), ...scoreColumns(), ...itemColumns];
  return { title: t('scores.title'), hint: t('scores.hint'), columns, rows };
}

/** What is known of an item besides its figures. */
export function notesOn({ question, first }: ItemAnalysis): string[] {
  const difficulty = decimal(difficultyOf(first)).text;
  return [
    ...(question.isLeftOut ? [t('items.leftOut')] : []),
    ...(first && difficulty ? [t('items.first', { ...first, difficulty })] : []),
  ];
}

function itemsTable(items: readonly ItemAnalysis[]): Table {
  const letters = LETTERS.slice(0, Math.max(...items.map((it) => it.question.choices.length)));
  const rows = items.map((item) => {
    const { question, score, counts, difficulty, discrimination } = item;
    const choices = [...letters].map((letter, at): Cell => {
      const value = at < question.choices.length ? (counts.get(letter) ?? 0) : undefined;
      return isRight(letter, question) ? { value, text: `${value}✓`, look: 'right' } : { value };
    });
    const cells = [
      { value: `${question.number}. ${question.problem}`, isMath: true },
      { value: question.key },
      { value: score.right },
      { value: score.outOf },
      decimal(difficulty),
      { value: difficulty === undefined ? undefined : t(`bands.${bandOf(difficulty)}`) },
      decimal(discrimination),
      ...choices,
      { value: counts.get(MARKS.blank) ?? 0 },
    ];
    return {
      cells,
      note: [topicName(question.topic), ...notesOn(item)].filter(Boolean).join('; '),
    };
  });
  const columns = [
    textColumn('item'),
    column('key', 2.4),
    column('right', 2.9),
    column('sat', 2.3),
    column('difficulty', 4.6),
    column('band', 6),
    column('discrimination', 6.8),
    ...[...letters].map((label) => ({ label, width: 2.7 })),
    column('blank', 3.1),
  ];
  return { title: t('items.title'), columns, rows };
}

function notesOf(lesson: Lesson): string[] {
  const { takers = 0, partTakers = 0 } = summaryOf(lesson) ?? {};
  const leftOut = lesson.questions.flatMap(({ number, isLeftOut }) =>
    isLeftOut ? `${number}` : [],
  );
  const notes = [
    lesson.progress && t('notes.unfinished'),
    takers === 0 && t(countedIn(lesson).length ? 'notes.noTakers' : 'notes.noItems'),
    lesson.teams && t(lesson.hasTeamCards ? 'notes.teamCards' : 'notes.teams'),
    partTakers > 0 && t('notes.partTakers', { count: partTakers }),
    leftOut.length > 0 && t('notes.leftOut', { count: leftOut.length, list: formatList(leftOut) }),
    lesson.questions.some(({ rounds }) => rounds.length > 1) && t('notes.askedAgain'),
    takers > 0 && takers < ENOUGH_TAKERS && t('notes.fewTakers'),
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function factsOf({ name }: Section, { time, kind }: Lesson): string[] {
  return [name, formatDayAndTime(time), t(`kinds.${kind}`)];
}

export function lessonReport(
  section: Section,
  lesson: Lesson,
  items: readonly ItemAnalysis[],
  topics: readonly Topic[],
): Report {
  const clock = new Date(lesson.time).toTimeString().slice(0, 5).replace(':', '');
  const cells = summaryCells(lesson);
  return {
    title: lesson.title,
    facts: factsOf(section, lesson),
    fileName: `${dayOf(lesson.time)} ${clock} ${section.name} ${lesson.title}`,
    figures: SUMMARY.map((name, at) => figure(name, cells[at] ?? {})),
    notes: notesOf(lesson),
    tables: [scoresTable(section, lesson), itemsTable(items), topicsTable(topics)],
  };
}
