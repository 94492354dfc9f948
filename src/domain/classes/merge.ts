// Joins two devices' copies of a section or a lesson. Each pupil and each question notes when it was
// changed, so what one device did to one of them survives what the other did to the rest.
import { MARKS, marksOf, type Lesson, type Question } from './lesson';
import { changed, freeCard, woven } from './roll';
import { rollOf, type Pupil, type Section } from './section';

interface Stamped {
  changedAt?: number;
}

function latestFirst<Item extends Stamped>(own: Item, other: Item): [Item, Item] {
  return (other.changedAt ?? 0) > (own.changedAt ?? 0) ? [other, own] : [own, other];
}

/** A change is later than what it changes, even by a clock that is behind. */
const timeAfter = (time: number | undefined, now: number): number => Math.max(now, (time ?? 0) + 1);

/** Something new needs no time: no other copy of it can differ yet. */
function stamp<Item extends Stamped>(
  item: Item,
  before: Item | undefined,
  now: number,
  contentOf: (item: Item) => unknown,
): Item {
  if (!before) return item;
  const isSame = JSON.stringify(contentOf(item)) === JSON.stringify(contentOf(before));
  const changedAt = isSame ? before.changedAt : timeAfter(before.changedAt, now);
  return changedAt ? { ...item, changedAt } : item;
}

export function stampSection(section: Section, before: Section | undefined, now: number): Section {
  const earlier = new Map(before?.pupils.map((pupil) => [pupil.id, pupil]));
  const pupils = section.pupils.map((pupil) =>
    stamp(pupil, earlier.get(pupil.id), now, (it) => [it.name, it.card, it.group, !it.hasLeft]),
  );
  // The section's own time is that of its name and its order, which a newcomer does not change.
  return stamp({ ...section, pupils }, before, now, (it) => [
    it.name,
    it.pupils.map(({ id }) => id).filter((id) => earlier.has(id)),
  ]);
}

/** Has everyone from both. Where two pupils have one card, it stays with this device's. */
export function mergeSections(own: Section, other: Section): Section {
  const [later, earlier] = latestFirst(own, other);
  const latest = (pupil: Pupil): Pupil => {
    const copyIn = ({ pupils }: Section): Pupil =>
      pupils.find(({ id }) => id === pupil.id) ?? pupil;
    return latestFirst(copyIn(own), copyIn(other))[0];
  };
  const formerCards = [...new Set([own, other].flatMap((it) => it.formerCards ?? []))];
  let merged: Section = {
    ...later,
    pupils: woven(later.pupils, earlier.pupils).map(latest),
    ...(formerCards.length > 0 && { formerCards }),
  };

  const holdsHere = ({ id, card }: Pupil): boolean =>
    rollOf(own).some((pupil) => pupil.id === id && pupil.card === card);
  const held = new Set<number>();
  for (const pupil of rollOf(merged).sort((a, b) => Number(holdsHere(b)) - Number(holdsHere(a)))) {
    if (held.has(pupil.card)) {
      const card = freeCard(merged);
      // Just later than both copies, so that a merge the other way round ends with the same cards.
      const changedAt = (pupil.changedAt ?? 0) + 1;
      merged = changed(merged, pupil.id, card ? { card, changedAt } : { hasLeft: true, changedAt });
    }
    held.add(pupil.card);
  }
  return merged;
}

const keyOf = ({ number, cardId }: Question): string => `${number} ${cardId}`;

/** The key has a time of its own, so that marking a late pupil elsewhere cannot undo its correction. */
function stampQuestion(question: Question, before: Question | undefined, now: number): Question {
  if (!before) return question;
  const stamped = stamp(question, before, now, ({ rounds }) => rounds);
  const isSame = question.key === before.key && !question.isLeftOut === !before.isLeftOut;
  const keyChangedAt = isSame ? before.keyChangedAt : timeAfter(before.keyChangedAt, now);
  return keyChangedAt ? { ...stamped, keyChangedAt } : stamped;
}

export function stampLesson(lesson: Lesson, before: Lesson | undefined, now: number): Lesson {
  const earlier = new Map(before?.questions.map((question) => [keyOf(question), question]));
  const questions = lesson.questions.map((question) =>
    stampQuestion(question, earlier.get(keyOf(question)), now),
  );
  return { ...lesson, questions, changedAt: now };
}

/** Has every pupil and question from both, and goes on from the copy that has got further. */
export function mergeLessons(own: Lesson, other: Lesson): Lesson {
  const [later, earlier] = latestFirst(own, other);
  const further = earlier.questions.length > later.questions.length ? earlier : later;
  const pupilIds = [...new Set([further, later, earlier].flatMap((it) => it.pupilIds))];

  function forEveryone(lesson: Lesson, questions = lesson.questions): Question[] {
    const places = pupilIds.map((id) => lesson.pupilIds.indexOf(id));
    const spread = (marks: string): string =>
      places.map((at) => marks[at] ?? MARKS.absent).join('');
    return questions.map((question) => ({ ...question, rounds: question.rounds.map(spread) }));
  }

  function joinCopies(one: Question, another: Question): Question {
    const [kept, dropped] = latestFirst(one, another);
    // Papers may be typed in on two devices, but an absence from a lesson was marked on purpose.
    const isGap = (id = ''): boolean =>
      own.kind === 'paper' || !(kept === one ? later : earlier).pupilIds.includes(id);
    const marks = [...marksOf(kept)].map((mark, at) =>
      mark === MARKS.absent && isGap(pupilIds[at]) ? marksOf(dropped)[at] : mark,
    );
    const joined = { ...kept, rounds: [...kept.rounds.slice(0, -1), marks.join('')] };
    const { key, isLeftOut, keyChangedAt = 0 } = dropped;
    const hasLaterKey = keyChangedAt > (kept.keyChangedAt ?? 0);
    return hasLaterKey ? { ...joined, key, isLeftOut, keyChangedAt } : joined;
  }

  const questions = new Map(forEveryone(later).map((question) => [keyOf(question), question]));
  for (const question of forEveryone(earlier)) {
    const copy = questions.get(keyOf(question));
    questions.set(keyOf(question), copy ? joinCopies(copy, question) : question);
  }

  const hasNoMarks = ([id]: [string, string]): boolean =>
    [...questions.values()].every((it) => marksOf(it)[pupilIds.indexOf(id)] === MARKS.absent);
  const misfits = Object.entries({ ...earlier.misfits, ...later.misfits });

  const { teams, progress } = further;
  return {
    ...further,
    title: later.title,
    changedAt: later.changedAt,
    pupilIds,
    questions: [...questions.values()].sort((a, b) => a.number - b.number),
    ...(misfits.length > 0 && { misfits: Object.fromEntries(misfits.filter(hasNoMarks)) }),
    ...(teams && { teams: pupilIds.map((_, at) => teams[at] ?? 0) }),
    ...(progress && { progress: { ...progress, drafts: forEveryone(further, progress.drafts) } }),
  };
}
