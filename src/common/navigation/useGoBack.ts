import { homePath } from '@/common/i18n/koreanGame';
import { toValue, type MaybeRefOrGetter } from 'vue';
import { useRouter } from 'vue-router';

export interface WayBack {
  /** The screen above this one. */
  to: MaybeRefOrGetter<string>;
  /** Any screen whose path starts with this will do as well, if the player came from it. */
  within?: string;
}

/**
 * A screen's Back button: by default to the screen before, or Home after a link. It steps back in
 * the history if the player came that way, so the history does not grow.
 */
export function useGoBack({ to, within }: WayBack = { to: homePath, within: '/' }): () => void {
  const router = useRouter();

  return () => {
    const cameFrom = String(router.options.history.state.back);
    const isOnTheWay = cameFrom === toValue(to) || (within && cameFrom.startsWith(within));
    if (isOnTheWay) router.back();
    else void router.replace(toValue(to));
  };
}
