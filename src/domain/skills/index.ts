import type { Card } from '@/domain/cards/card';
import { grade10 } from './grade10';
import { grade7 } from './grade7';
import { grade8 } from './grade8';
import { grade9 } from './grade9';
import type { Skill } from './skill';
import { kindId, writeCard } from './writeCard';

// This is the door to every skill's text. Import it only where a fresh problem is wanted.

export const SKILLS: Skill[] = [...grade7, ...grade8, ...grade9, ...grade10];

/** The problem that an ID such as `triangle-angles.third-angle~k3j2` stands for. */
export function freshCard(id: string): Card | undefined {
  const [wanted, seed = ''] = id.split('~');
  for (const skill of SKILLS) {
    const kind = skill.kinds.find((each) => kindId(skill, each) === wanted);
    if (kind) return writeCard(skill, kind, seed);
  }
  return undefined;
}
