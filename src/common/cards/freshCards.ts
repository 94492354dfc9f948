import type { Card } from '@/domain/cards/card';

type Skills = typeof import('@/domain/skills');

let loaded: Skills | undefined;

export async function loadSkills(): Promise<Skills> {
  loaded = await import('@/domain/skills');
  return loaded;
}

/** Finds nothing until `loadSkills` is done. */
export function findFreshCard(id: string): Card | undefined {
  return loaded?.freshCard(id);
}
