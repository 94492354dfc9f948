import type { StoredDeck } from '@/common/cards/library/storedDeck';
import { lintEach } from '@/domain/decks/lint';
import { computedAsync, promiseTimeout } from '@vueuse/core';
import type { Ref } from 'vue';
import { describeLint } from '../findings';

type Notes = ReadonlyMap<string | undefined, string[]>;

/** A long deck takes seconds, so the page gets a turn after this many cards. */
const CARDS_AT_A_TIME = 100;

/** What to check, in words, by card ID. */
export function useLint(cards: () => StoredDeck['cards']): Readonly<Ref<Notes>> {
  return computedAsync<Notes>(async (onCancel) => {
    const linted = cards();
    const job = new AbortController();
    onCancel(() => job.abort());

    const notes = new Map<string | undefined, string[]>();
    let index = 0;
    for (const problems of lintEach(linted)) {
      if (problems.length > 0) notes.set(linted[index]?.qrId, problems.map(describeLint));
      if (++index % CARDS_AT_A_TIME === 0) await promiseTimeout(0);
      if (job.signal.aborted) break;
    }
    return notes;
  }, new Map());
}
