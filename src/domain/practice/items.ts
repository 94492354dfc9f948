import type { Card, Deck, Difficulty } from '@/domain/cards/card';
import type { Skill } from '@/domain/skills/skill';
import { kindId } from '@/domain/skills/writeCard';

/** A kind of fresh problem, by its ID, or one of a deck's own cards. */
export interface Step {
  id: string;
  difficulty: Difficulty;
}

/** What is scheduled: a skill, or a card that has none. */
export interface Item {
  skill?: Skill;
  card?: Card;
  topic: string;
  grade?: number;
  /** From the easiest up. */
  steps: [Step, ...Step[]];
}

export function itemsOf(skills: readonly Skill[], deck?: Deck): Item[] {
  const ofSkills = skills.flatMap((skill): Item[] => {
    const [first, ...others] = skill.kinds.map((kind) => ({
      id: kindId(skill, kind),
      difficulty: kind.difficulty,
    }));
    const { topic, grade } = skill;
    return first ? [{ skill, topic, grade, steps: [first, ...others] }] : [];
  });

  const ofCards = (deck?.cards ?? [])
    .filter(({ skill }) => !skill)
    .map((card): Item => {
      const { qrId: id, category: topic, grade, difficulty } = card;
      return { card, topic, grade, steps: [{ id, difficulty }] };
    });
  return [...ofSkills, ...ofCards];
}
