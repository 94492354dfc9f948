import { useUndoStore } from '@/common/ui/undo/undoStore';
import type { Section } from '@/domain/classes/section';
import { onScopeDispose } from 'vue';
import { useSectionStore } from '../sectionStore';

/**
 * Saves changed sections, says so, and offers to undo it. The offer ends with the calling screen:
 * after a lesson, undoing would drop a pupil who has scores.
 */
export function useRollChanges(): (news: string, ...changed: Section[]) => void {
  const sections = useSectionStore();
  const undo = useUndoStore();
  let withdraw: (() => void) | undefined;
  onScopeDispose(() => withdraw?.());

  return (text, ...changed) => {
    const before = changed.flatMap(({ id }) => sections.find(id) ?? []);
    changed.forEach(sections.save);
    withdraw = undo.offer({ text, undo: () => before.forEach(sections.save) });
  };
}
