import { answerOfTeam, currentOf, isAnswer, isUnfinished } from '@/domain/classes/asking';
import { MARKS, type Item, type Lesson } from '@/domain/classes/lesson';
import { standingsOf, teamsIn } from '@/domain/classes/teams';
import { spreadOf, type Spread, type StageView, type Standing } from '../stage/view';
import { teamName, type MarkedHolder } from './holders';
import { t } from './locales';

/** Until the key is shown, standings that counted this question would give it away. */
function standingsFor(lesson: Lesson): Standing[] {
  const { progress } = lesson;
  const hidden = progress?.phase === 'closed' ? undefined : progress?.at;
  const questions = lesson.questions.filter(({ number }) => number !== hidden);
  return standingsOf({ ...lesson, questions }).map(({ team, percent, rank }) => ({
    name: teamName(team),
    score: t('percent', { percent }),
    rank,
  }));
}

/** A team's card counts once, however many it answers for. */
function spreadFor(lesson: Lesson, marks: string): Spread {
  if (!lesson.hasTeamCards) return spreadOf(marks);
  const answers = teamsIn(lesson.teams ?? []).map((team) => answerOfTeam(lesson, team, marks));
  return spreadOf(answers.join(''));
}

/** What the class sees of a lesson. */
export function viewOf(lesson: Lesson, items: Item[], holders: MarkedHolder[]): StageView {
  const { title, questions } = lesson;
  const standings = standingsFor(lesson);
  if (!isUnfinished(lesson)) return { phase: 'ended', title, total: questions.length, standings };

  const { at, phase } = lesson.progress;
  const rounds = phase === 'open' ? [] : (currentOf(lesson)?.rounds ?? []);
  const [spread, earlier] = rounds.map((marks) => spreadFor(lesson, marks)).reverse();
  return {
    phase,
    title,
    item: items.find(({ number }) => number === at),
    total: items.at(-1)?.number ?? 0,
    answered: holders.filter(({ mark }) => isAnswer(mark)).length,
    missing: holders.filter(({ mark }) => mark === MARKS.blank).map(({ shortName }) => shortName),
    spread,
    earlier,
    standings,
  };
}
