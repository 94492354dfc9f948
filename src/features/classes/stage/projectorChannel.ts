import { useBroadcastChannel } from '@vueuse/core';
import { watch } from 'vue';
import type { StageView } from './view';

/** `lesson` tells one teacher's window from another, so that a key drives only what is on show. */
type Message =
  | { type: 'view'; lesson: string; view: StageView }
  | { type: 'pictures'; pictures: StageView['pictures'] }
  | { type: 'lessonGone'; lesson: string }
  | { type: 'key'; lesson: string; key: string }
  | { type: 'projectorReady' | 'projectorGone' }
  | { type: 'lessonReady' };

/** Joins a lesson's window and the projector's, once the caller is mounted. Gives the way to send. */
export function useProjectorChannel(hear: (message: Message) => void): (message: Message) => void {
  const { data, post } = useBroadcastChannel<Message, Message>({ name: 'lihyara-projector' });
  watch(data, hear, { flush: 'sync' });
  return post;
}
