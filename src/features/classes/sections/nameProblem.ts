import { nameKey } from '@/domain/names';
import { useSectionStore } from '../sectionStore';
import { t } from './locales';

export const LONGEST_SECTION_NAME = 60;

/** Why a section cannot be called this, if it cannot. */
export function nameProblem(name: string, ownId?: string): string | undefined {
  if (!nameKey(name)) return t('form.noName');
  const { all } = useSectionStore();
  const taken = all.find((it) => it.id !== ownId && nameKey(it.name) === nameKey(name));
  return taken && t('form.nameTaken', { name: taken.name });
}
