import { useUndoStore } from '@/common/ui/undo/undoStore';
import { countMends } from '@/domain/importing/review/mends';
import type { Work } from '@machines/intake/types';
import { useEventListener } from '@vueuse/core';
import { onScopeDispose, shallowRef, watchPostEffect } from 'vue';
import { useRouter } from 'vue-router';
import { counted, t } from '../locales';

/** On its way from Undo to an intake, which may be on a page that has yet to open. */
const returning = shallowRef<Work>();
let withdrawOffer: (() => void) | undefined;

/** Sees that leaving an import, or closing the page, does not lose a preview's mends in silence. */
export function useUnsavedMends(
  unsaved: () => Work | undefined,
  resume: (work: Work) => void,
): { offer(work: Work): void; withdraw(): void } {
  const router = useRouter();
  const undo = useUndoStore();

  function offer(work: Work | undefined): void {
    const count = countMends(work?.mends ?? {});
    if (count === 0) return;
    withdrawOffer = undo.offer({
      text: t('intake.left', counted(count)),
      async undo() {
        await router.push('/decks');
        returning.value = work;
      },
    });
  }

  watchPostEffect(() => {
    const work = returning.value;
    returning.value = undefined;
    if (work) resume(work);
  });
  useEventListener(window, 'beforeunload', (event) => {
    if (countMends(unsaved()?.mends ?? {}) > 0) event.preventDefault();
  });
  onScopeDispose(() => offer(unsaved()));
  return { offer, withdraw: () => withdrawOffer?.() };
}
