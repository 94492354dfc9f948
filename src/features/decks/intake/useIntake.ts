import { askWorker } from '@/common/askWorker';
import { useDeckStore } from '@/common/cards/deckStore';
import { listAllDecks, takenIds } from '@/common/cards/library/allDecks';
import { loadDeck } from '@/common/cards/library/database';
import { useLockStore } from '@/common/host/lockStore';
import { BUNDLED_DECK_ID } from '@/domain/decks/bundled';
import { findSameDeck } from '@/domain/decks/ids/findSameDeck';
import { MOST_DECK_MEGABYTES } from '@/domain/decks/readDeck';
import { compareDecks, type Comparison } from '@/domain/decks/versions/compareDecks';
import type { DeckFile } from '@/domain/decks/versions/keptDeck';
import { withEarlierKeys } from '@/domain/importing/review/earlierKeys';
import type { ImportOptions, ImportResult } from '@/domain/importing/types';
import { intakeMachine, type IntakeSnapshot } from '@machines/intake/machine';
import type { Destination, IntakeEvent, Kept, Reading, Source } from '@machines/intake/types';
import { useActor } from '@xstate/vue';
import type { Ref } from 'vue';
import { useRouter } from 'vue-router';
import { fromPromise } from 'xstate';
import { keepDeck, offerDeckBack } from '../keepDeck';
import { t } from '../locales';
import { useUnsavedMends } from './useUnsavedMends';

export interface Intake {
  snapshot: Readonly<Ref<IntakeSnapshot>>;
  send: (event: IntakeEvent) => void;
}

/** Runs an import that ends with the deck in play, or open in the editor. */
export function useIntake(): Intake {
  const router = useRouter();
  const deck = useDeckStore();
  const lock = useLockStore();

  async function goOn({ deck: saved, replaced }: Kept, destination: Destination): Promise<void> {
    const deckId = saved.id;
    wayBack.withdraw();
    // The host has just typed the PIN for it.
    if (lock.isLocked && lock.rules) lock.lock({ ...lock.rules, deckId });
    // A new version of the deck in play has to be loaded, wherever the teacher goes next.
    if (destination === 'play' || deck.wantedId === deckId) await deck.choose(deckId);

    await router.replace(destination === 'play' ? '/' : { name: 'deck', params: { deckId } });
    if (replaced)
      offerDeckBack({
        text: t('intake.updated', { name: saved.name }),
        deck: replaced,
        successor: saved,
      });
  }

  const intake: Intake = useActor(
    intakeMachine.provide({
      actors: {
        read: fromPromise(({ input, signal }) => readSource(input, signal)),
        keep: fromPromise(({ input: { file, keeping, reading } }) =>
          keepDeck(file, keeping, comparisonOf(file, reading)),
        ),
      },
      guards: { needsPin: () => lock.isLocked },
      actions: {
        finish: (_, { kept, destination }) => void goOn(kept, destination),
        leave: (_, work) => wayBack.offer(work),
      },
    }),
  );
  const { snapshot, send } = intake;

  const wayBack = useUnsavedMends(
    () => (snapshot.value.matches('saved') ? undefined : snapshot.value.context),
    (work) => send({ type: 'resume', work }),
  );
  return intake;
}

/** With the stored deck that the file is a version of, if there is one. */
export function comparisonOf(file: DeckFile, { same, decks }: Reading): Comparison | undefined {
  return same && compareDecks(same, file, takenIds(decks));
}

/** A file cannot be read again once it has been saved over, as by a teacher who has it open. */
const bytesRead = new WeakMap<Blob, Uint8Array>();

/** Reads a file in a worker, and looks for an earlier version among the device's decks. */
async function readSource(
  { file, columns, encoding, sheet }: Source & ImportOptions,
  signal: AbortSignal,
): Promise<Reading> {
  if (file.size > MOST_DECK_MEGABYTES * 2 ** 20) {
    return { result: { fault: { code: 'tooLarge' }, findings: [] }, decks: [] };
  }

  const bytes = bytesRead.get(file) ?? new Uint8Array(await file.arrayBuffer());
  bytesRead.set(file, bytes);
  const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
  const [result, decks] = await Promise.all([
    askWorker<ImportResult>(worker, { bytes, options: { columns, encoding, sheet } }, signal),
    listAllDecks(),
  ]);
  if ('fault' in result) return { result, decks };

  const stored = decks.filter(({ id }) => id !== BUNDLED_DECK_ID);
  const found = findSameDeck(result, stored);
  const same = found && (await loadDeck(found.id));
  return { result: same ? withEarlierKeys(result, same) : result, decks, same };
}
