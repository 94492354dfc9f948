// Changes to a section's pupils. None of them renumbers anyone else, or drops a pupil's record.
import { groupBy } from '@/domain/groupBy';
import { nameKey } from '@/domain/names';
import { createMatcher } from './matchNames';
import { MOST_PUPILS, rollOf, type Pupil, type Section } from './section';

/** A pupil as a class list has them. */
export type Listed = Pick<Pupil, 'name' | 'group'>;
type Joiner = Listed & { id: string; card?: number };

export const CARDS = Array.from({ length: MOST_PUPILS }, (_, index) => index + 1);
const ALPHABET = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
/** A list is still alphabetical with a few late arrivals at its end. */
const SHARE_IN_ORDER = 0.8;

/** False where boys and girls are mixed, as in a list that is alphabetical throughout. */
export function isInGroups(pupils: readonly Listed[]): boolean {
  const groups = pupils.flatMap(({ group }) => group ?? []);
  return groups.filter((group, at) => group !== groups[at - 1]).length <= 2;
}

/** In the list's order. A newcomer may have parted one who left from their group, so they rejoin it. */
export function everyoneIn(section: Section): Pupil[] {
  const roll = rollOf(section);
  if (!isInGroups(roll) || roll.some(({ group }) => !group)) return section.pupils;
  const rank = ({ group }: Pupil): number => Number(group !== roll[0]?.group);
  return [...section.pupils].sort((a, b) => rank(a) - rank(b));
}

/** The wanted card if it is free, or else one that nobody has had, or else any that is free. */
export function freeCard(section: Section, wanted?: number): number | undefined {
  const held = rollOf(section).map(({ card }) => card);
  const used = [...section.pupils.map(({ card }) => card), ...(section.formerCards ?? [])];
  const free = CARDS.filter((card) => !held.includes(card));
  return free.find((it) => it === wanted) ?? free.find((it) => !used.includes(it)) ?? free[0];
}

/** Whom a newcomer follows: by name in an alphabetical list, or else the last of their group. */
export function placeFor(section: Section, { name, group }: Listed): Pupil | undefined {
  const roll = rollOf(section);
  const peers = roll.filter((pupil) => pupil.group === group);
  const isAhead = (a?: Listed, b?: Listed): boolean =>
    ALPHABET.compare(a?.name ?? '', b?.name ?? '') <= 0;
  const inOrder = peers.slice(1).filter((pupil, index) => isAhead(peers[index], pupil));
  const isSorted = peers.length > 2 && inOrder.length >= SHARE_IN_ORDER * (peers.length - 1);

  const next = isSorted ? peers.find((pupil) => !isAhead(pupil, { name })) : undefined;
  if (next) return roll[roll.indexOf(next) - 1];
  const isFirstBoy = group === 'male' && roll[0]?.group === 'female';
  return peers.at(-1) ?? (isFirstBoy ? undefined : roll.at(-1));
}

/** With no `afterId`, the pupil goes first. */
export function placed(section: Section, pupil: Pupil, afterId?: string): Section {
  const pupils = section.pupils.filter(({ id }) => id !== pupil.id);
  pupils.splice(pupils.findIndex(({ id }) => id === afterId) + 1, 0, pupil);
  return { ...section, pupils };
}

export function changed(section: Section, id: string, changes: Partial<Pupil>): Section {
  const pupils = section.pupils.map((it) => (it.id === id ? { ...it, ...changes } : it));
  return { ...section, pupils };
}

/** For a new pupil, one from another section, or one who comes back. Undefined if it is full. */
export function joined(
  section: Section,
  { id, name, group, card: own }: Joiner,
): Section | undefined {
  const card = freeCard(section, own);
  if (!card) return undefined;
  if (section.pupils.some((pupil) => pupil.id === id))
    return changed(section, id, { name, group, card, hasLeft: undefined });
  return placed(section, { id, name, group, card }, placeFor(section, { name, group })?.id);
}

export function left(section: Section, id: string): Section {
  return changed(section, id, { hasLeft: true });
}

/** Whoever holds that card gets this pupil's in exchange. */
export function withCard(section: Section, id: string, card: number): Section {
  const roll = rollOf(section);
  const former = roll.find((pupil) => pupil.id === id)?.card;
  if (!former || former === card) return section;
  const holder = roll.find((pupil) => pupil.card === card);
  const next = changed(section, id, { card });
  if (holder) return changed(next, holder.id, { card: former });
  return { ...next, formerCards: [...new Set(section.formerCards).add(former)] };
}

/** The first list, and those whom only the second has, each after the one that they follow there. */
export function woven(pupils: readonly Pupil[], others: readonly Pupil[]): Pupil[] {
  const all = [...pupils];
  let after = -1;
  for (const other of others) {
    const at = all.findIndex(({ id }) => id === other.id);
    if (at < 0) all.splice(++after, 0, other);
    else after = at;
  }
  return all;
}

/** For each line of the list, the section's pupil that it surely is. Namesakes pair off in order. */
function recognise(section: Section, list: readonly Listed[]): (Pupil | undefined)[] {
  const presentFirst = [...rollOf(section), ...section.pupils.filter(({ hasLeft }) => hasLeft)];
  const byName = groupBy(presentFirst, ({ name }) => nameKey(name));
  const exact = list.map(({ name }) => byName.get(nameKey(name))?.shift());

  const match = createMatcher(presentFirst.filter((pupil) => !exact.includes(pupil)));
  const found = list.map(({ name }, index) => exact[index] ?? match(name).sure);
  return found.map((it) => (found.indexOf(it) === found.lastIndexOf(it) ? it : undefined));
}

/** The section as a newer list has it, or how many pupils that would be if they are too many. */
export function withList(
  section: Section,
  list: readonly Listed[],
  createId: () => string,
  keepsOthers = false,
): Section | { tooMany: number } {
  const known = recognise(section, list);
  const missing = rollOf(section).filter((pupil) => !known.includes(pupil));
  const count = list.length + (keepsOthers ? missing.length : 0);
  if (count > MOST_PUPILS) return { tooMany: count };

  let next = keepsOthers ? section : missing.reduce((it, { id }) => left(it, id), section);
  const entries = list.map(({ name, group }, index): Joiner => {
    const pupil = known[index];
    return { ...pupil, id: pupil?.id ?? createId(), name, group: group ?? pupil?.group };
  });
  // Those who come back go first, so that no newcomer takes their cards.
  for (const entry of [...entries].sort((a, b) => Number(!a.card) - Number(!b.card))) {
    const isOnRoll = rollOf(next).some(({ id }) => id === entry.id);
    next = isOnRoll ? changed(next, entry.id, entry) : (joined(next, entry) ?? next);
  }
  if (keepsOthers) return next;
  const inOrder = entries.flatMap(({ id }) => next.pupils.filter((pupil) => pupil.id === id));
  return { ...next, pupils: woven(inOrder, next.pupils) };
}

export interface RollChanges {
  joining: Pupil[];
  leaving: Pupil[];
  renamed: { from: string; to: string }[];
}

export function changesBetween(before: Section, after: Section): RollChanges {
  const was = new Map(rollOf(before).map((pupil) => [pupil.id, pupil]));
  const roll = rollOf(after);
  return {
    joining: roll.filter(({ id }) => !was.has(id)),
    leaving: after.pupils.filter(({ id, hasLeft }) => hasLeft && was.has(id)),
    renamed: roll
      .map(({ id, name }) => ({ from: was.get(id)?.name ?? name, to: name }))
      .filter(({ from, to }) => from !== to),
  };
}
