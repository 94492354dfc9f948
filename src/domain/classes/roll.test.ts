import { describe, expect, it } from 'vitest';
import { sampleLesson, sampleSection } from '../../../tests/classes/support';
import { mergeLessons, mergeSections, stampLesson, stampSection } from './merge';
import { changed, changesBetween, joined, left, withCard, withList } from './roll';
import { rollOf } from './section';

const RIZAL = sampleSection(['Ana', 'Ben', 'Diwa', 'Elena']);
const rollText = (section) =>
  rollOf(section)
    .map(({ name, card }) => `${name} ${card}`)
    .join(', ');
const join = (section, name, more = {}) => joined(section, { id: name, name, ...more });
let lastId = 0;
const update = (section, names, keepsOthers = false) =>
  withList(
    section,
    names.map((name) => ({ name })),
    () => `new-${++lastId}`,
    keepsOthers,
  );

describe('a pupil who joins', () => {
  it('stands in an alphabetical list by name, and in another at the end', () => {
    expect(rollText(join(RIZAL, 'Carlo'))).toBe('Ana 1, Ben 2, Carlo 5, Diwa 3, Elena 4');
    expect(rollText(join(sampleSection(['Zoe', 'Ben', 'Ana']), 'Bea'))).toMatch(/Ana 3, Bea 4$/);
  });

  it('stands in their own group', () => {
    const names = rollOf(join(sampleSection(8), 'ZAMORA, Al', { group: 'male' })).map(
      (it) => it.name,
    );
    expect(names.indexOf('ZAMORA, Al')).toBe(4);
  });

  it('gets a card that nobody has had, then a freed one, then none', () => {
    expect(rollText(join(withCard(left(RIZAL, 'rizal-2'), 'rizal-1', 60), 'Fe'))).toMatch(/Fe 5$/);
    expect(rollText(join(left(sampleSection(60), 'rizal-7'), 'Fe'))).toMatch(/Fe 7$/);
    expect(join(sampleSection(60), 'Fe')).toBeUndefined();
  });

  it('keeps their own card if it is free, on moving or coming back', () => {
    expect(rollText(join(RIZAL, 'Fe', { card: 30 }))).toMatch(/Fe 30$/);
    expect(rollText(join(RIZAL, 'Fe', { card: 2 }))).toMatch(/Fe 5$/);
    expect(joined(left(RIZAL, 'rizal-2'), RIZAL.pupils[1])).toEqual(RIZAL);
  });
});

it('exchanges cards with the pupil who holds the one wanted', () => {
  expect(rollText(withCard(RIZAL, 'rizal-1', 3))).toBe('Ana 3, Ben 2, Diwa 1, Elena 4');
});

describe('a newer list', () => {
  it('sets the order, and renumbers nobody', () => {
    const before = sampleSection(['Ana Cruz', 'Ben Sy', 'Ben Sy', 'Diwa Uy']);
    const after = update(before, ['Fe Go', 'Ben Sy', 'CRUZ, Ana M.', 'Ben Sy']);
    expect(rollText(after)).toBe('Fe Go 5, Ben Sy 2, CRUZ, Ana M. 1, Ben Sy 3');
    expect(changesBetween(before, after)).toMatchObject({
      joining: [{ name: 'Fe Go' }],
      leaving: [{ id: 'rizal-4' }],
      renamed: [{ from: 'Ana Cruz', to: 'CRUZ, Ana M.' }],
    });
  });

  it('brings back one who left, with their history', () => {
    expect(update(left(RIZAL, 'rizal-2'), ['Ana', 'Ben', 'Diwa', 'Elena'])).toEqual(RIZAL);
  });

  it('can add to the roll, up to 60', () => {
    expect(rollText(update(RIZAL, ['Carlo', 'Ana'], true))).toBe(rollText(join(RIZAL, 'Carlo')));
    expect(update(sampleSection(59), ['Al', 'Jo'], true)).toEqual({ tooMany: 61 });
  });
});

describe('two copies of a section', () => {
  const at = (time, section) => stampSection(section, RIZAL, time);

  it('keep everyone, and end with the same cards whichever is merged first', () => {
    const [phone, laptop] = [at(1, join(RIZAL, 'Carlo')), at(2, join(RIZAL, 'Fe'))];
    const merged = mergeSections(phone, laptop);
    expect(rollText(merged)).toBe('Ana 1, Ben 2, Carlo 5, Diwa 3, Elena 4, Fe 6');
    expect(mergeSections(merged, laptop)).toEqual(merged);
    expect(rollText(mergeSections(laptop, merged))).toBe(rollText(merged));
  });

  it('keep what each did to different pupils, and to the name', () => {
    const phone = at(1, { ...left(RIZAL, 'rizal-1'), name: '7 Luna' });
    const laptop = at(2, join(changed(RIZAL, 'rizal-2', { name: 'Benito' }), 'Fe'));
    for (const merged of [mergeSections(phone, laptop), mergeSections(laptop, phone)]) {
      expect([merged.name, rollText(merged)]).toEqual([
        '7 Luna',
        'Benito 2, Diwa 3, Elena 4, Fe 5',
      ]);
    }
  });

  it('keep a pupil for whom there is no card among those who have left', () => {
    const merged = mergeSections(join(sampleSection(59), 'Al'), join(sampleSection(59), 'Jo'));
    expect(rollOf(merged)).toHaveLength(60);
    expect(merged.pupils.filter(({ hasLeft }) => hasLeft)).toMatchObject([{ name: 'Jo' }]);
  });
});

describe('two copies of a lesson', () => {
  const lesson = (marks, changes = {}) => sampleLesson(RIZAL, marks, changes);
  const marksIn = ({ questions }) => questions.map(({ key, rounds }) => `${key} ${rounds}`);

  it.each([
    [1, 2],
    [2, 1],
  ])('keep a corrected key and further questions', (one, other) => {
    const base = lesson(['ABCD']);
    const corrected = {
      ...base,
      questions: [{ ...base.questions[0], key: 'B', rounds: ['_BCD'] }],
    };
    const remarked = stampLesson(corrected, base, one);
    const continued = stampLesson(lesson(['ABCD', 'AAAA']), base, other);
    for (const merged of [mergeLessons(remarked, continued), mergeLessons(continued, remarked)]) {
      expect(marksIn(merged)).toEqual(['B _BCD', 'A AAAA']);
      expect(mergeLessons(merged, base)).toMatchObject({ questions: merged.questions });
    }
  });

  it.each([
    [1, 2],
    [2, 1],
  ])('keep a key corrected on one, and a late pupil marked on the other', (one, other) => {
    const base = lesson(['_BCD']);
    const questions = [{ ...base.questions[0], key: 'B' }];
    const keyed = stampLesson({ ...base, questions }, base, one);
    const marked = stampLesson(lesson(['ABCD']), base, other);
    for (const merged of [mergeLessons(keyed, marked), mergeLessons(marked, keyed)])
      expect(marksIn(merged)).toEqual(['B ABCD']);
  });

  it('keep a row that does not fit yet, unless the other has that paper', () => {
    const one = lesson(['A___'], { kind: 'paper', misfits: { 'rizal-2': 'BB', 'rizal-3': 'CC' } });
    const other = lesson(['_B__'], { kind: 'paper', misfits: { 'rizal-4': 'DD' } });
    for (const merged of [mergeLessons(one, other), mergeLessons(other, one)])
      expect(merged.misfits).toEqual({ 'rizal-3': 'CC', 'rizal-4': 'DD' });
  });

  it('keep the papers that were typed on each', () => {
    const other = lesson(['_CD'], { kind: 'paper', pupilIds: ['rizal-1', 'rizal-3', 'late'] });
    const merged = mergeLessons(lesson(['AB__'], { kind: 'paper' }), other);
    expect(marksIn(merged)).toEqual(['A ABC_D']);
    expect(merged.pupilIds.at(-1)).toBe('late');
  });
});
