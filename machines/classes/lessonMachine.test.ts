import { currentOf, itemsIn } from '@/domain/classes/asking';
import { lessonSchema } from '@/domain/classes/schemas';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { sampleLesson, sampleSection } from '../../tests/classes/support';
import { QUIZ } from '../../tests/classes/quiz';
import { everyPath, trackCoverage } from '../../tests/support/graph';
import { lessonMachine } from './lessonMachine';

const section = sampleSection(3, { id: 'p' });
const [ANA, BEN, CARLO] = section.pupils.map(({ id }) => id);

function newLesson(changes = {}) {
  const plan = { deckId: 'quiz', seed: '1', isShuffled: false };
  const progress = { plan, at: 1, phase: 'open', drafts: [], absentIds: [], overruled: {} };
  return sampleLesson(section, [], { progress: { ...progress, ...changes } });
}

/** A letter for each pupil from the first, or a dot for none. */
const see = (letters: string) => ({
  type: 'see',
  readings: [...letters].flatMap((letter, place) =>
    letter === '.' ? [] : { pupilIds: [`p-${place + 1}`], letter },
  ),
});
const tap = (id: string, mark: string) => ({ type: 'tap', pupilIds: [id], mark });

async function run(lesson = newLesson(), cards = QUIZ) {
  const saves = [];
  const machine = lessonMachine.provide({
    actors: { loadDeck: fromPromise(async () => cards && { cards }) },
    // As the disk would give it back.
    actions: { save: (_, it) => saves.push(v.parse(lessonSchema, JSON.parse(JSON.stringify(it)))) },
  });
  const actor = createActor(machine).start();
  actor.send({ type: 'open', lesson });
  await waitFor(actor, (snapshot) => !snapshot.matches('opening'));
  const context = () => actor.getSnapshot().context;

  return {
    saves,
    send: (...events) => events.forEach((type) => actor.send(type.type ? type : { type })),
    state: () => actor.getSnapshot().value.running ?? actor.getSnapshot().value,
    at: () => context().lesson.progress.at,
    marks: () => currentOf(context().lesson).rounds.at(-1),
    items: () => itemsIn(context().lesson, context().planned),
    record: () => saves.at(-1).questions.map((it) => `${it.number}:${it.rounds.join(' ')}`),
  };
}

it('reaches every transition along the generated paths', async () => {
  const cards = QUIZ.slice(0, 2);
  const loaded = { type: 'xstate.done.actor.loadDeck', output: { cards } };
  const { inspect, missed } = trackCoverage(lessonMachine);
  const types = ['next', 'back', 'skip', 'holdKey', 'askAgain', 'reopen', 'end', 'leave'];
  const held = await run(newLesson(), cards);
  held.send(see('A'), 'holdKey');
  const paths = everyPath(lessonMachine, {
    events: [
      ...types.map((type) => ({ type })),
      { type: 'open', lesson: newLesson() },
      { type: 'load', lesson: held.saves.at(-1) },
      { type: 'load', lesson: sampleLesson(section) },
      { type: 'goTo', number: 2 },
      { type: 'roll', pupilIds: [ANA] },
      { type: 'setTeams', teams: [0, 1, 1] },
      see('A'),
      tap(BEN, 'B'),
      { type: 'attend', pupilId: CARLO, isAbsent: true },
      loaded,
    ],
    serializeState({ value, context: { lesson } }) {
      const { progress, questions = [] } = lesson ?? {};
      const isAnswered = progress?.drafts.some(({ rounds }) => /[A-D]/.test(rounds[0]));
      return JSON.stringify([value, progress?.at, questions.length > 0, isAnswered]);
    },
  });

  for (const { events, end } of paths) {
    // Its deck never loads by itself, so that the path says when.
    const actor = createActor(lessonMachine, { inspect }).start();
    events.forEach(actor.send);
    expect(actor.getSnapshot().value).toEqual(end.value);
  }
  expect([...missed]).toEqual([]);
});

describe('a question', () => {
  it('takes changed answers until it closes, and after that only the teacher’s', async () => {
    const lesson = await run();
    lesson.send(see('AB'), see('C'), 'next', see('DDD'), tap(CARLO, 'A'));
    expect([lesson.state(), lesson.record()]).toEqual(['closed', ['1:CBA']]);
  });

  it('keeps a tap against the camera, even when it is reopened', async () => {
    const lesson = await run();
    lesson.send(see('BB'), tap(ANA, 'A'), tap(BEN, '.'), tap(CARLO, '_'), see('BBB'));
    expect(lesson.marks()).toBe('A._');
    lesson.send('next', 'reopen', see('CCC'));
    expect(lesson.marks()).toBe('AC_');
    lesson.send('next', 'askAgain', see('D'));
    expect(lesson.marks()).toBe('D._');
  });

  it('ignores a letter that is no choice, and any card where it is marked by hand', async () => {
    const lesson = await run();
    lesson.send({ type: 'goTo', number: 4 }, see('ACB'));
    expect(lesson.marks()).toBe('A.B');
    lesson.send('back', see('AAA'), tap(BEN, '+'), 'next');
    expect(lesson.record()).toEqual(['3:.+.']);
  });

  it('does not count while nobody has answered it', async () => {
    const lesson = await run();
    lesson.send('next');
    expect([lesson.state(), lesson.record()]).toEqual(['closed', []]);
    lesson.send(tap(ANA, 'A'));
    expect(lesson.record()).toEqual(['1:A..']);
    lesson.send(tap(ANA, '.'));
    expect(lesson.record()).toEqual([]);
  });

  it('keeps its first round through a second that is empty, or given up', async () => {
    const lesson = await run();
    lesson.send(see('ABB'), 'holdKey', 'askAgain', 'next', 'askAgain', see('C'), 'skip');
    expect([lesson.state(), lesson.record()]).toEqual(['closed', ['1:ABB']]);
    lesson.send('askAgain', see('AAB'), 'next');
    expect(lesson.record()).toEqual(['1:ABB AAB']);
  });

  it('keeps its first round when the marks of a closed second are cleared', async () => {
    const lesson = await run();
    lesson.send(see('ABB'), 'next', 'askAgain', see('C'), 'next');
    lesson.send({ type: 'tap', pupilIds: [ANA, BEN, CARLO], mark: '.' });
    expect(lesson.record()).toEqual(['1:ABB']);
  });

  it('is found as it was left, and carries no answer to another', async () => {
    const lesson = await run();
    lesson.send(see('AAA'), 'next', 'next');
    expect(lesson.marks()).toBe('...');
    lesson.send(see('B'), 'back');
    expect([lesson.at(), lesson.state(), lesson.marks()]).toEqual([1, 'closed', 'AAA']);
    lesson.send('next');
    expect([lesson.at(), lesson.state(), lesson.marks()]).toEqual([2, 'open', 'B..']);
  });
});

describe('attendance', () => {
  it('excuses every question since the last answer, and none after a late arrival', async () => {
    const lesson = await run(newLesson({ absentIds: [CARLO] }));
    lesson.send(see('A'), 'next', 'next', see('A'), tap(BEN, '_'), 'next', 'next');
    lesson.send(tap(BEN, '.'), tap(ANA, '+'), 'next', 'next', see('..B'), 'next');
    expect(lesson.record()).toEqual(['1:A__', '2:A__', '3:+._', '4:..B']);
  });

  it('excuses only the one question of a pupil who answered a later one', async () => {
    const lesson = await run();
    lesson.send(see('A'), 'next', 'next', see('AA'), 'next', 'back', tap(BEN, '_'), 'next', 'next');
    expect([lesson.record(), lesson.marks()]).toEqual([['1:A_.', '2:AA.'], '...']);
  });

  it('keeps the closed answer of a pupil who then leaves the room', async () => {
    const lesson = await run();
    const attend = (pupilId: string, isAbsent: boolean) => ({ type: 'attend', pupilId, isAbsent });
    lesson.send(see('AB'), 'next', attend(ANA, true), attend(BEN, true), attend(CARLO, true));
    lesson.send(attend(BEN, false), 'next');
    expect([lesson.record(), lesson.marks()]).toEqual([['1:AB_'], '_._']);
    lesson.send(attend(CARLO, false), see('.C'), attend(BEN, true));
    expect(lesson.marks()).toBe('__.');
  });

  it('follows the roll, and puts a newcomer in the smallest team', async () => {
    const lesson = await run({ ...newLesson(), teams: [0, 0, 1] });
    lesson.send(see('ABC'), 'next', 'next', { type: 'roll', pupilIds: [ANA, 'new', CARLO] });
    expect([lesson.record(), lesson.marks()]).toEqual([['1:ABC_'], '._..']);
    expect(lesson.saves.at(-1).teams).toEqual([0, 0, 1, 1]);
  });
});

it('gives the answer on a team’s one card to a member who came after it was read', async () => {
  const teams = { teams: [0, 0, 1], hasTeamCards: true };
  const lesson = await run({ ...newLesson({ absentIds: [BEN] }), ...teams });
  lesson.send(see('B'), tap(BEN, '.'), 'next');
  expect(lesson.record()).toEqual(['1:BB.']);
});

it('takes back a team’s answer after the question has closed', async () => {
  const lesson = await run({ ...newLesson(), teams: [0, 0, 1], hasTeamCards: true });
  lesson.send(see('BBA'), 'next', { type: 'tap', pupilIds: [ANA, BEN], mark: '.' });
  expect(lesson.record()).toEqual(['1:..A']);
});

describe('resuming', () => {
  it('goes on from every save, open answers too', async () => {
    const lesson = await run();
    lesson.send(see('AB'), 'holdKey', 'next', 'next', 'end', 'back');
    const resumed = await Promise.all(lesson.saves.map((saved) => run(saved)));
    expect(resumed.map(({ state }) => state()).join(' ')).toBe(
      'open open spread closed open ended open',
    );
    expect(resumed[1].marks()).toBe('AB.');
  });

  it('keeps the words and letters of what was shown, whatever becomes of the deck', async () => {
    const lesson = await run();
    lesson.send(see('AB'), 'next', 'next', see('C'));
    const [first, second, third, fourth] = QUIZ;
    const edited = { ...second, problemText: 'Other', answers: [...second.answers].reverse() };
    const shown = ({ items }) => items().map(({ card, choices }) => [card.problemText, choices]);

    const changed = await run(lesson.saves.at(-1), [fourth, edited, third]);
    expect(shown(changed)).toEqual(
      [first, second, fourth, third].map((card) => [card.problemText, card.answers]),
    );
    const deleted = await run(lesson.saves.at(-1), null);
    expect(shown(deleted)).toEqual(shown(changed).slice(0, 2));
    deleted.send('next', 'next');
    expect([deleted.state(), deleted.record()]).toEqual(['ended', ['1:AB.', '2:C..']]);
  });

  it('keeps a key that the report corrected while the question was asked again', async () => {
    const lesson = await run();
    lesson.send(see('AB'), 'next', 'askAgain');
    const saved = lesson.saves.at(-1);
    lesson.send({
      type: 'load',
      lesson: { ...saved, questions: [{ ...saved.questions[0], key: 'B' }] },
    });
    lesson.send(see('BB'), 'next');
    expect(lesson.saves.at(-1).questions).toMatchObject([{ key: 'B', rounds: ['AB.', 'BB.'] }]);
    expect(lesson.items()[0].choices[1].isCorrect).toBe(true);
  });
});
