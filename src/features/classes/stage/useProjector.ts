import { createId } from '@/common/storage/createId';
import { picturesInUse } from '@/domain/cards/card';
import { useEventListener } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, reactive, toValue, watch } from 'vue';
import type { MaybeRefOrGetter } from 'vue';
import { useProjectorChannel } from './projectorChannel';
import type { StageView } from './view';

export interface Projector {
  /** Whether a projector's window is showing the lesson. */
  isOpen: boolean;
}

/** Keeps the projector's window showing the view, and hears the keys that are pressed there. */
export function useProjector(
  view: MaybeRefOrGetter<StageView | undefined>,
  onKey: (key: string) => void,
): Projector {
  const lesson = createId();
  const projector = reactive({ isOpen: false });
  // As text, since Vue's proxies cannot be posted, and so that only a real change is sent.
  const text = computed(() => {
    const current = toValue(view);
    return current && JSON.stringify({ ...current, pictures: undefined });
  });
  const card = computed(() => toValue(view)?.item?.card);

  const post = useProjectorChannel((message) => {
    if (message.type === 'key' && message.lesson === lesson) onKey(message.key);
    if (message.type === 'projectorGone') projector.isOpen = false;
    if (message.type !== 'projectorReady') return;
    projector.isOpen = true;
    sendPictures();
    sendView();
  });

  function sendPictures(): void {
    if (!projector.isOpen || !card.value) return;
    post({
      type: 'pictures',
      pictures: picturesInUse([card.value], toValue(view)?.pictures ?? {}),
    });
  }

  function sendView(): void {
    if (!projector.isOpen) return;
    if (text.value) post({ type: 'view', lesson, view: JSON.parse(text.value) });
    else leave();
  }

  function arrive(): void {
    post({ type: 'lessonReady' });
  }

  function leave(): void {
    post({ type: 'lessonGone', lesson });
  }

  watch([card, () => toValue(view)?.pictures], sendPictures);
  watch(text, sendView);
  onMounted(arrive);
  onBeforeUnmount(leave);
  useEventListener('pageshow', arrive);
  useEventListener('pagehide', leave);
  return projector;
}
