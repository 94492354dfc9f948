import { useScreenStore } from '@/common/ui/screen/screenStore';
import { describe, expect, it, vi } from 'vitest';
import { expectAccessible, mountInApp, settle } from '../../../../tests/support/mount';
import { useClassStore } from './classStore';
import { useColumnStore } from './columnStore';
import CreatePage from './CreatePage.vue';
import { useDraftStore } from './draftStore';
import { useJobStore } from './jobs/jobStore';
import en from './locales/en.json';
import ko from './locales/ko.json';

vi.mock('./jobs/photos', () => ({
  loadPhoto: async () => new Blob(['photo']),
  deletePhotosExcept: async () => undefined,
}));
vi.mock('./ocr', async (original) => ({
  ...(await original()),
  recognise: () => new Promise(() => undefined),
}));

const ROOT = '/words/create';
const PAIRS = ['apple 사과', 'river 강', 'teacher 선생님', 'window 창문', 'bridge 다리'];
const JOB = { id: 'photo', fileName: 'sheet.jpg', addedAt: Date.now(), starts: 0 };
const routes = [`${ROOT}/:step?`, `${ROOT}/share/:mapId`].map((path) => ({
  path,
  component: CreatePage,
}));

async function open(step, { pairs = PAIRS, prepare = () => undefined } = {}) {
  const rows = pairs.map((pair) => pair.split(' '));
  const page = await mountInApp(CreatePage, {
    routes,
    path: ROOT + step,
    prepare() {
      useDraftStore().addRows(rows.map(([english, korean = '']) => ({ english, korean })));
      prepare();
    },
  });
  const place = () => [useScreenStore().current.state, page.router.currentRoute.value.path];
  return { ...page, place };
}

it.each([
  ['', 'mapSetUp'],
  ['/review', 'mapReview'],
  ['/questions', 'mapQuestions'],
  ['/access', 'mapAccess'],
])('shows an accessible screen at "%s"', async (step, state) => {
  const { place } = await open(step);
  expect(place()).toEqual([state, ROOT + step]);
  await expectAccessible();
});

describe('setting up', () => {
  it('is where a link to a missing map leads, and goes on from there', async () => {
    const { place, press } = await open('/share/nope');
    expect(place()).toEqual(['mapSetUp', ROOT]);
    await press('Go on with 5 rows');
    expect(place()).toEqual(['mapReview', `${ROOT}/review`]);
  });

  it('says what a discard will delete', async () => {
    const prepare = () => useJobStore().keep({ ...JOB, status: 'failed', error: 'tooManyPixels' });
    const { wrapper, press } = await open('', { prepare });
    expect(wrapper.text()).toContain('over the limit of 60 megapixels');
    await press('Discard the draft');
    expect(document.body.textContent).toContain('Its 5 rows and 1 photo will be deleted.');
  });
});

it('lists a photo while it is read, and offers it again after Cancel', async () => {
  const prepare = () => useJobStore().keep({ ...JOB, status: 'queued' });
  const { wrapper, press, button } = await open('', { prepare });
  expect(wrapper.get('li').text()).toMatch(/sheet\.jpg\s+Being read/);
  await expectAccessible();
  await press('Cancel');
  expect(button('Read sheet.jpg again').exists()).toBe(true);
});

describe('the review', () => {
  it('holds the teacher at a flagged row until it is fixed', async () => {
    const { wrapper, place, press } = await open('/access', { pairs: [...PAIRS, 'pear'] });
    expect(wrapper.text()).toContain('6 rows, 1 to check');
    await press('Set the questions');
    const field = wrapper.get('[aria-label="Korean, row 6"]');
    expect(document.activeElement).toBe(field.element);

    await field.setValue('배');
    await press('Set the questions');
    expect(place()).toEqual(['mapQuestions', `${ROOT}/questions`]);
  });

  it('offers each removed row back in its place, in any order, and moves the focus', async () => {
    const { wrapper, press, button } = await open('/review');
    const lines = () =>
      wrapper
        .findAll('ol > li')
        .map((li) => li.element.querySelector('input')?.value ?? li.get('p').text());
    for (const row of [3, 2, 2]) await press(`Remove row ${row}`);
    const gone = ['river', 'teacher', 'window'].map((word) =>
      expect.stringMatching(`Removed.*${word}`),
    );
    expect(lines()).toEqual(['apple', ...gone, 'bridge']);
    expect(document.activeElement).toBe(button('Undo').element);
    await expectAccessible();

    await wrapper.findAll('ol > li')[2].get('button').trigger('click');
    await press('Undo');
    expect(lines()).toEqual(['apple', gone[0], 'teacher', 'window', 'bridge']);
    expect(document.activeElement.value).toBe('window');
  });

  it('lets the teacher choose another column, and keeps what she has retyped', async () => {
    const pairs = [
      { en: 'large', ko: '큰' },
      { en: 'quick', ko: '빠른' },
    ];
    const otherColumns = { en: [['big', 'fast']], ko: [] };
    const prepare = () => useColumnStore().addList({ pairs, otherColumns });
    const { wrapper } = await open('/review', { pairs: ['large 넓은'], prepare });
    await wrapper.get('[aria-label="English, row 3"]').setValue('rapid');
    await wrapper.findAll('[type=radio]')[1].setValue();
    expect(useDraftStore().words.map(({ en }) => en)).toEqual(['large', 'big', 'rapid']);
    await expectAccessible();
  });
});

it('offers to raise a total that the words have outgrown', async () => {
  const prepare = () => useDraftStore().change({ mix: { choice: 4, match: 0, spell: 0 } });
  const { wrapper, press } = await open('/questions', { prepare });
  await press('Raise to 5 questions');
  expect(useDraftStore().mix).toEqual({ choice: 5, match: 0, spell: 0 });
  expect(wrapper.text()).not.toContain('Raise to');
});

it('moves questions between the types, and refuses a total that is no number', async () => {
  const { wrapper, place, press } = await open('/questions');
  await press('More of type C');
  expect(wrapper.findAll('[data-count]').map((count) => count.text())).toEqual(['3', '0', '2']);

  await wrapper.get('[inputmode=numeric]').setValue('many');
  await wrapper.get('form').trigger('submit');
  expect(wrapper.text()).toMatch(/Type a whole number from 1 to \d+\./);
  expect(place()[0]).toBe('mapQuestions');
});

it('grants a private map to the learner who is ticked', async () => {
  const prepare = () => useClassStore().add('age1mina', 'Mina');
  const { wrapper } = await open('/access', { prepare });
  await wrapper.findAll('[type=radio]')[1].setValue();
  await settle();
  await wrapper.get('li input').setValue(true);
  expect(useDraftStore().current.access).toEqual({ isPrivate: true, learners: ['age1mina'] });
  await expectAccessible();
});

it('has each message in Korean, with the same values', () => {
  const valuesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  const shapeOf = (tree) =>
    typeof tree === 'string'
      ? valuesIn(tree)
      : Object.fromEntries(Object.entries(tree).map(([key, branch]) => [key, shapeOf(branch)]));
  expect(shapeOf(ko)).toEqual(shapeOf(en));
});
