import { expect, it } from 'vitest';
import { answer, pupil } from '../../../tests/progress/samples';
import { sampleSection } from '../../../tests/classes/support';
import { createMatcher } from './matchNames';
import { offersFor, playersResults, sectionGrid } from './phoneResults';
import { shortNames } from './pupilNames';

const { pupils } = sampleSection([
  'CRUZ, Ana M.',
  'DELA PEÑA, Ma. Luisa Reyes',
  'SY, Ben Jr.',
  'SY, Ben III',
  'Alexander Uy',
  'REYES, Ana Mendoza',
  'Pupil 7',
  '김민준',
]);
const match = createMatcher(pupils);

it.each([
  ['Ana Cruz', 1],
  ['cruz ana', 1],
  ['Ana Mendoza Cruz', 1],
  ['Luisa de la Pena', 2],
  ['Maria Luisa R. Delapeña', 2],
  ['Ben Sy, Jr', 3],
  ['UY, Alexander P.', 5],
  ['pupil 7', 7],
  ['김민준', 8],
])('is sure of %s', (name, card) => expect(match(name).sure?.card).toBe(card));

it.each([
  ['Ana', [1, 6]],
  ['Ben Sy', [3, 4]],
  ['Ana P. Cruz', [1]],
  ['Alex Uy', [5]],
  ['Ana Crus', [1]],
  ['Pupil 8', []],
  ['Carlo Cruz', []],
])('leaves %s to the teacher', (name, cards) => {
  const { sure, likely } = match(name);
  expect([sure, likely.map(({ card }) => card)]).toEqual([undefined, cards]);
});

it('does not take a middle name for a surname', () => {
  expect(match('Ana Mendoza').sure).toBeUndefined();
});

it('calls each pupil by the shortest name that is theirs alone', () => {
  expect([...shortNames(pupils).values()]).toEqual([
    'Ana C.',
    'Luisa',
    'SY, Ben Jr.',
    'SY, Ben III',
    'Alexander',
    'Ana R.',
    'Pupil 7',
    '김민준',
  ]);
  expect([...shortNames(sampleSection(['Jo', 'Jo']).pupils).values()]).toEqual([
    'Jo (1)',
    'Jo (2)',
  ]);
});

it('offers results once, and again for the same pupil when there are newer', () => {
  const answers = [answer({ player: 'Annie' }), answer()];
  const held = playersResults(answers).map(({ results }) => results);
  const setsOf = (id) => (id === 'rizal-1' ? held : []);
  const later = playersResults([...answers, answer({ player: 'annie' })]);

  expect(held).toHaveLength(1);
  expect(offersFor(pupils, [], playersResults(answers), setsOf)).toEqual([]);
  expect(offersFor(pupils, [], later, setsOf)).toMatchObject([{ sure: { card: 1 } }]);
  expect(offersFor(pupils.slice(1), pupils.slice(0, 1), later, setsOf)).toEqual([]);
});

it('adds up a pupil’s two names on one phone, in the class list’s order', () => {
  const sets = { 'rizal-5': [pupil('Alex'), pupil('Xander')], 'rizal-1': [pupil('Zed')] };
  const { learners } = sectionGrid(pupils, (id) => sets[id] ?? [], []);
  expect(learners.map(({ name, total }) => [name, total.correct])).toEqual([
    ['CRUZ, Ana M.', 3],
    ['Alexander Uy', 6],
  ]);
});
