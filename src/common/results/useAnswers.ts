import type { AnswerRecord } from './answerRecord';
import { loadAnswers } from './loadAnswers';
import { useResultsStore } from './resultsStore';
import { useAsyncState, watchThrottled } from '@vueuse/core';
import type { Ref } from 'vue';

/** Another tab that archives a batch makes hundreds of changes in a row. */
const RELOAD_EVERY_MS = 250;

/** Every answer on record, oldest first, kept in step with other tabs. Undefined while it loads. */
export function useAnswers(): Readonly<Ref<AnswerRecord[] | undefined>> {
  const results = useResultsStore();
  const { state, execute } = useAsyncState(loadAnswers, undefined, { resetOnExecute: false });
  watchThrottled(
    () => results.totals,
    () => execute(),
    { throttle: RELOAD_EVERY_MS },
  );
  return state;
}
