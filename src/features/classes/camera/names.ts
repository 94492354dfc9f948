import { shortNames } from '@/domain/classes/pupilNames';
import type { Pupil } from '@/domain/classes/section';

export function namesByCard(pupils: readonly Pupil[]): Map<number, string> {
  const names = shortNames(pupils);
  return new Map(pupils.map(({ id, card, name }) => [card, names.get(id) ?? name]));
}
