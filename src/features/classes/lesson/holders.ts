import { isAnswer, isUnfinished, type Unfinished } from '@/domain/classes/asking';
import { MARKS, type Lesson } from '@/domain/classes/lesson';
import { markOf } from '@/domain/classes/marking';
import { shortNames } from '@/domain/classes/pupilNames';
import { rollOf, type Pupil, type Section } from '@/domain/classes/section';
import { teamsIn } from '@/domain/classes/teams';
import { t } from './locales';

/** Whoever holds an answer card: a pupil, or a whole team. */
export interface Holder extends Pupil {
  shortName: string;
  /** Those that the card answers for. */
  pupilIds: string[];
}

export interface MarkedHolder extends Holder {
  /** For the question on show. */
  mark: string;
}

export const teamName = (team: number): string => t('team', { number: team + 1 });

export function pupilsOf(section: Section): Holder[] {
  const roll = rollOf(section);
  const names = shortNames(roll);
  return roll.map((pupil) => ({
    ...pupil,
    shortName: names.get(pupil.id) ?? pupil.name,
    pupilIds: [pupil.id],
  }));
}

function teamsOf(lesson: Unfinished): Holder[] {
  const { teams = [], pupilIds } = lesson;
  return teamsIn(teams).map((team) => {
    const members = pupilIds.filter((_, place) => teams[place] === team);
    const present = members.filter((id) => markOf(lesson, id) !== MARKS.absent);
    const name = teamName(team);
    const answersFor = present.length > 0 ? present : members;
    return { id: name, name, shortName: name, card: team + 1, pupilIds: answersFor };
  });
}

function withMarks(lesson: Unfinished, holders: Holder[]): MarkedHolder[] {
  return holders.map((holder) => {
    const marks = holder.pupilIds.map((id) => markOf(lesson, id));
    return { ...holder, mark: marks.find(isAnswer) ?? marks[0] ?? MARKS.absent };
  });
}

export function holdersIn(lesson: Lesson | undefined, pupils: Holder[]): MarkedHolder[] {
  if (!isUnfinished(lesson)) return [];
  return withMarks(lesson, lesson.hasTeamCards ? teamsOf(lesson) : pupils);
}

/** A mark in words. A letter is given away only when asked for. */
export function describeMark(mark: string, isRevealed: boolean): string {
  if (mark === MARKS.absent) return t('roll.absent');
  if (mark === MARKS.blank) return t('roll.blank');
  if (!isRevealed) return t('roll.answered');
  if (mark === MARKS.right) return t('roll.right');
  return mark === MARKS.wrong ? t('roll.wrong') : mark;
}
