import { inject, type InjectionKey } from 'vue';

export const isOnScreenKey: InjectionKey<() => boolean> = Symbol();

/** False while `PreRender` holds the calling component out of sight. */
export function useIsOnScreen(): () => boolean {
  return inject(isOnScreenKey, () => true);
}
