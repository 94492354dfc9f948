import { useLockStore } from '@/common/host/lockStore';
import { watch } from 'vue';
import { useRouter } from 'vue-router';
import { useStepBack } from '../useStepBack';
import { eventFor, pathOf, ROOT } from './places';
import { useQuestStore } from './questStore';

/** Keeps the URL in step with the quest, and turns Back, reloads and links into its events. */
export function useQuestRoute(): void {
  const router = useRouter();
  const quest = useQuestStore();
  const route = router.currentRoute;
  const questPath = (): string => pathOf(quest.snapshot);
  const isInStep = (): boolean => route.value.path === questPath();
  const lock = useLockStore();
  // Under the kiosk lock the teacher's address is no page of its own, and leads to the world.
  const otherPages = lock.isLocked ? ['receive'] : ['receive', 'create'];
  const isInGame = (): boolean =>
    route.value.path.startsWith(ROOT) && !otherPages.includes(route.value.params.rest?.[0] ?? '');
  const stepBack = useStepBack({ onLanded: mirror, onNavigated: followRoute });

  function followRoute(): void {
    if (!isInGame() || isInStep()) return;
    quest.send(eventFor([route.value.params.rest ?? []].flat()));
    if (!isInStep()) mirror();
  }

  /** Going deeper adds to the history, so that the browser's Back climbs out a step at a time. */
  function mirror(): void {
    if (stepBack.isUnderWay() || !isInGame() || isInStep()) return;
    const path = questPath();
    if (path === router.options.history.state.back) stepBack.start();
    else void router.push({ path, replace: !path.startsWith(`${route.value.path}/`) });
  }

  quest.enter(isInStep() && quest.snapshot.context.run !== undefined);
  followRoute();
  watch(questPath, mirror);
}
