// Results from pupils' phones and from this device's players, as those of a section's pupils.
import { fingerprintText } from '@/domain/bytes/fingerprint';
import { groupBy } from '@/domain/groupBy';
import { admit, isKept, keyOf, standing } from '@/domain/reports/admission';
import { createSpeller, NOBODY, type Marked } from '@/domain/reports/answers';
import { buildGrid, type Entry, type Grid } from '@/domain/reports/grid';
import { periodFor } from '@/domain/reports/period';
import type { PupilResults } from '@/domain/reports/pupilResults';
import { resultsOf } from '@/domain/reports/resultsOf';
import { createMatcher, type Match } from './matchNames';
import type { Pupil } from './section';

/** In place of a phone's ID. */
export const THIS_DEVICE = 0;

type SetsOf = (pupilId: string) => PupilResults[];

/** Without those that a later set from the same name on the same device takes in. */
export function standingOf(sets: readonly PupilResults[]): PupilResults[] {
  return [...groupBy(sets, keyOf).values()].flatMap(standing);
}

/** What each named player of this device would hand in. */
export function playersResults(answers: readonly Marked[]): Entry[] {
  const spell = createSpeller();
  const inOrder = [...answers].sort((a, b) => a.time - b.time);
  return [...groupBy(inOrder, ({ player }) => spell(player))].flatMap(([name, own]) => {
    const counted = name !== NOBODY && resultsOf(own, name, periodFor('all'));
    if (!counted) return [];
    const madeAt = Math.floor((own.at(-1) ?? own[0]).time / 1000);
    return [{ results: { ...counted, deviceId: THIS_DEVICE, madeAt }, isNamesake: false }];
  });
}

/** The results from one name on one device, and whose they may be. */
export interface Offer extends Match<Pupil> {
  key: string;
  sets: [PupilResults, ...PupilResults[]];
}

/** Those that have something new for the roll, and do not belong to another section's pupil. */
export function offersFor(
  roll: readonly Pupil[],
  others: readonly Pupil[],
  entries: readonly Entry[],
  setsOf: SetsOf,
): Offer[] {
  const [match, matchElsewhere] = [createMatcher(roll), createMatcher(others)];
  const owners = new Map(
    [...others, ...roll].flatMap((pupil) => setsOf(pupil.id).map((it) => [keyOf(it), pupil])),
  );

  return [...groupBy(entries, ({ results }) => keyOf(results))].flatMap(([key, own]): Offer[] => {
    const [first, ...rest] = own;
    const sets: Offer['sets'] = [first.results, ...rest.map(({ results }) => results)];
    const owner = owners.get(key);
    if (owner) {
      const isNew = sets.some((results) => isKept(admit(setsOf(owner.id), results)));
      return isNew && roll.includes(owner) ? [{ key, sets, sure: owner, likely: [owner] }] : [];
    }
    const { sure, likely } = match(first.results.name);
    // A pupil of another section may have the same name.
    const isShared = first.isNamesake || matchElsewhere(first.results.name).sure;
    return [{ key, sets, likely, sure: isShared ? undefined : sure }];
  });
}

/** A row for each pupil who has results, in the class list's order. A row's key is the pupil's ID. */
export function sectionGrid(
  roll: readonly Pupil[],
  setsOf: SetsOf,
  deckTopics: readonly string[],
  topicKey?: (name: string) => string,
): Grid {
  const entries = roll.flatMap(({ id }, learnerId) =>
    setsOf(id).map((results) => ({
      // A pupil who played under two names on one device gave different answers under each.
      results: { ...results, learnerId, deviceId: fingerprintText(keyOf(results)) },
      isNamesake: false,
    })),
  );
  const grid = buildGrid(entries, deckTopics, topicKey);
  const learners = roll.flatMap(({ id, name }, index) => {
    const learner = grid.learners.find(({ learnerId }) => learnerId === index);
    return learner ? [{ ...learner, key: id, name }] : [];
  });
  return { ...grid, learners };
}
