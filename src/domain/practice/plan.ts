// Chooses the problems of a session.
import { groupBy } from '@/domain/groupBy';
import type { Step } from './items';
import type { Standing } from './standing';

const DAILY_LENGTH = 10;
/** Mastered skills that are not due only fill a session up to this. */
const SHORTEST_DAILY = 8;
const FOCUSED_LENGTH = 6;
const MOST_OF_A_SKILL = 3;
const WEAKEST_SKILLS = 3;
const NEW_CARDS_A_DAY = 3;
const MOST_DIFFICULT = 4;

/** Stands for a grade, where the pupil wants only the deck's own cards. */
export const DECK_ONLY = 0;

export interface Pick {
  item: Standing;
  step: Step;
}

const isSkill = ({ skill }: Standing): boolean => skill !== undefined;
const weakestFirst = (a: Standing, b: Standing): number =>
  a.strength - b.strength || a.lastTime - b.lastTime;

/** Her grade's skills, any lower ones that she has met, and the deck's own cards. */
export function forGrade(standings: readonly Standing[], grade: number): Standing[] {
  return standings.filter((item) => {
    if (item.skill)
      return item.grade === grade || (item.stage !== 'new' && item.skill.grade < grade);
    return grade === DECK_ONLY || item.stage !== 'new' || (item.grade ?? grade) === grade;
  });
}

/** In the order in which they are taught, with the topics taking turns. */
function newSkillsOf(skills: readonly Standing[]): Standing[] {
  const topics = groupBy(skills, ({ topic }) => topic);
  return [...topics.values()]
    .flatMap((ofTopic) => ofTopic.map((skill, place) => ({ skill, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ skill }) => skill)
    .filter(({ stage }) => stage === 'new');
}

/** Takes from a wish list until there are enough. A card has one problem, so it comes once. */
function take(wishes: Standing[], length: number, mostOfASkill: number): Pick[] {
  const picks: Pick[] = [];
  for (const item of wishes) {
    if (picks.length === length) break;
    const earlier = picks.filter((pick) => pick.item === item).length;
    const step = item.upNext[earlier % item.upNext.length];
    if (step && earlier < (item.skill ? mostOfASkill : 1)) picks.push({ item, step });
  }
  return picks;
}

/** Steps down where there are too many difficult problems, or no easy one to begin with. */
function easeOff(picks: Pick[]): Pick[] {
  const tooMany = picks.filter(({ step }) => step.difficulty === 5).slice(MOST_DIFFICULT);
  const hasEasy = picks.some(({ step }) => step.difficulty === 1);
  const warmUp = hasEasy ? undefined : picks.findLast(({ item }) => item.skill);

  const eased = picks.map((pick) => {
    const { item } = pick;
    if (pick === warmUp) return { item, step: item.steps[0] };
    const easier = item.steps.findLast(({ difficulty }) => difficulty < 5);
    return easier && tooMany.includes(pick) ? { item, step: easier } : pick;
  });
  return eased.sort((a, b) => a.step.difficulty - b.step.difficulty);
}

export function planDay(standings: readonly Standing[]): Pick[] {
  const due = standings.filter(({ dueIn }) => dueIn <= 0).sort((a, b) => a.dueIn - b.dueIn);
  const skills = standings.filter(isSkill);
  const learningSkills = skills.filter(({ stage }) => stage === 'learning').sort(weakestFirst);
  const mastered = skills.filter(({ stage }) => stage === 'mastered');
  const newSkills = newSkillsOf(skills);
  const newCards = standings.filter(({ card, stage }) => card && stage === 'new');

  const newSkill = newSkills.slice(0, 1);
  const focus = [...learningSkills.slice(0, WEAKEST_SKILLS), ...newSkill];
  const wishes = [
    ...due.filter(({ wasMissed }) => wasMissed),
    ...newSkill,
    ...newCards.slice(0, NEW_CARDS_A_DAY),
    ...due.filter(({ wasMissed }) => !wasMissed),
    ...focus,
    ...focus,
    ...learningSkills,
    ...learningSkills,
    ...newCards,
    // In the first days, there is too little to review for one new skill to fill a session.
    ...(mastered.length > 0 ? [] : newSkills.flatMap((skill) => [skill, skill, skill])),
  ];
  const picks = take(wishes, DAILY_LENGTH, MOST_OF_A_SKILL);
  if (picks.length >= SHORTEST_DAILY) return easeOff(picks);

  const resting = standings
    .filter(({ stage }) => stage !== 'new')
    .filter((item) => !picks.some((pick) => pick.item === item))
    .sort((a, b) => a.lastTime - b.lastTime)
    .flatMap((item) => [item, item]);
  return easeOff([...picks, ...take(resting, SHORTEST_DAILY - picks.length, MOST_OF_A_SKILL)]);
}

/** A short session on one skill, or on the weakest parts of a topic. */
export function planFocus(standings: readonly Standing[]): Pick[] {
  const met = standings.filter(({ stage }) => stage !== 'new').sort(weakestFirst);
  const ranked = [...met, ...standings.filter(({ stage }) => stage === 'new')];
  const skills = ranked.filter(isSkill).slice(0, WEAKEST_SKILLS);
  const firstRound = ranked.filter((item) => item.card || skills.includes(item));
  const laterRounds = Array.from({ length: FOCUSED_LENGTH }, () => skills).flat();
  return easeOff(take([...firstRound, ...laterRounds], FOCUSED_LENGTH, FOCUSED_LENGTH));
}
