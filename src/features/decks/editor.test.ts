import 'fake-indexeddb/auto';
import { changeDeck, loadDeck } from '@/common/cards/library/database';
import { deckFormat } from '@/common/cards/library/storedDeck';
import { unpack } from '@/common/storage/format';
import { useUndoStore } from '@/common/ui/undo/undoStore';
import { applyEdit } from '@/domain/decks/edits';
import { compareDecks } from '@/domain/decks/versions/compareDecks';
import { mount } from '@vue/test-utils';
import { readFileSync } from 'node:fs';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { effectScope, nextTick, reactive } from 'vue';
import AnswerFields from './card/AnswerFields.vue';
import { blankCard, draftErrors, toCard, toDraft } from './card/draft';
import { draftFormat, useDraftStore } from './card/draftStore';
import { useCardDraft } from './card/useCardDraft';
import { keepDeck, offerDeckBack } from './keepDeck';
import { useDeckEditing } from './useDeckEditing';

vi.mock('@/common/cards/library/bundledDeck', () => ({ loadBundledDeck: () => undefined }));

const typed = (qrId, key) => ({ ...blankCard(qrId), problemText: `Card ${qrId}?`, key });
const choices = (...right) =>
  ['x', 'y', 'z'].map((text) => ({ text, isCorrect: right.includes(text) }));
const FILE = {
  cards: [typed('a', '1'), { ...typed('b', '2'), imageRes: 'b.png' }],
  pictures: { 'b.png': Uint8Array.of(1) },
};

let id;
const keys = async () => (await loadDeck(id)).cards.map(({ key }) => key);
const elsewhere = (edit) => changeDeck(id, (deck) => applyEdit(deck, edit));
const mendElsewhere = () => elsewhere({ type: 'put', card: typed('a', 'mended') });

async function openDeck() {
  const editing = useDeckEditing(id);
  await vi.waitUntil(() => editing.deck.value);
  return editing;
}

async function openForm(cardId = 'a') {
  const editing = await openDeck();
  const scope = effectScope();
  const form = scope.run(() => useCardDraft(() => editing.deck.value, cardId, editing));
  return { ...form, close: () => scope.stop() };
}

beforeEach(async () => {
  setActivePinia(createPinia());
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  id = (await keepDeck(FILE, { name: 'Quiz' })).result.deck.id;
});

describe('a draft', () => {
  it('knows that its card has changed since, and can be kept beside it', async () => {
    const old = await openForm();
    old.draft.value.typedKey = 'mine';
    await nextTick();
    old.close();
    await mendElsewhere();

    const form = await openForm();
    expect(form.conflict.value).toBe('changed');
    await form.save({ asCopy: true });
    expect(await keys()).toEqual(['mended', 'mine', '2']);
  });

  it('follows the saved card while untouched, and outlasts its deletion once changed', async () => {
    const form = await openForm();
    await mendElsewhere();
    await vi.waitFor(() => expect(form.draft.value.typedKey).toBe('mended'));
    form.draft.value.typedKey = 'mine';
    await elsewhere({ type: 'remove', qrId: 'a' });
    await vi.waitFor(() => expect(form.conflict.value).toBe('deleted'));
    expect(useDraftStore().find(id, 'a').typedKey).toBe('mine');
  });

  it('leaves its card where another tab has moved it', async () => {
    const form = await openForm();
    form.draft.value.typedKey = 'mine';
    await elsewhere({ type: 'put', card: FILE.cards[0], position: 1 });
    await form.save();
    expect(await keys()).toEqual(['2', 'mine']);
  });

  it('comes back after it is discarded', async () => {
    const form = await openForm();
    form.draft.value.typedKey = 'mine';
    await nextTick();
    form.discard();
    await nextTick();
    expect(useDraftStore().find(id, 'a')).toBeUndefined();
    await useUndoStore().accept();
    expect(useDraftStore().find(id, 'a').typedKey).toBe('mine');
  });
});

describe('undo in the editor', () => {
  const setTopic = (category) => ({ type: 'setTopics', topics: [{ qrId: 'a', category }] });
  const mend = { type: 'put', card: typed('a', 'mended') };

  it.each([
    ['card', { type: 'put', card: typed('a', 'mine') }, mend],
    ['deletion', { type: 'put', card: typed('a', 'mine') }, { type: 'remove', qrId: 'a' }],
    ['topic', setTopic('mine'), setTopic('theirs')],
    ['name', { type: 'rename', name: 'Mine' }, { type: 'rename', name: 'Theirs' }],
    [
      'order',
      { type: 'put', card: FILE.cards[0], position: 1 },
      { type: 'put', card: typed('c', '3'), position: 0 },
    ],
  ])('does not overwrite another tab’s newer %s', async (_, mine, theirs) => {
    const editing = await openDeck();
    await editing.change({ edit: mine, label: '' });
    await elsewhere(theirs);
    const newest = await loadDeck(id);
    expect([await editing.undo(), editing.problem.value]).toEqual([false, 'changed']);
    expect(await loadDeck(id)).toEqual(newest);
  });

  it('gives each card its own topic back', async () => {
    const editing = await openDeck();
    const topics = () => editing.deck.value.cards.map(({ category }) => category);
    await editing.change({ edit: setTopic('first'), label: '' });
    const both = ['a', 'b'].map((qrId) => ({ qrId, category: 'both' }));
    await editing.change({ edit: { type: 'setTopics', topics: both }, label: '' });
    expect(topics()).toEqual(['both', 'both']);
    await editing.undo();
    expect(topics()).toEqual(['first', '']);
  });

  it('brings back a card’s picture that another tab has tidied away', async () => {
    const editing = await openDeck();
    await editing.change({ edit: { type: 'remove', qrId: 'b' }, label: '' });
    await openDeck();
    await editing.undo();
    expect(Object.keys((await loadDeck(id)).pictures)).toEqual(['b.png']);
  });
});

describe('an update', () => {
  const file = { cards: [typed('a', 'new')], pictures: {} };
  const keeping = { name: 'Quiz', taking: { cardIds: ['a', 'b'], order: false } };

  async function update() {
    const { result } = await keepDeck(file, keeping, compareDecks(await loadDeck(id), file));
    offerDeckBack({ text: 'Updated.', deck: result.replaced, successor: result.deck });
  }

  it('is undone whole', async () => {
    const before = await loadDeck(id);
    await update();
    expect(await keys()).toEqual(['new']);
    await useUndoStore().accept();
    expect(await loadDeck(id)).toEqual(before);
  });

  it('cannot be undone over later work', async () => {
    await update();
    await mendElsewhere();
    expect(useUndoStore().current).toBeUndefined();
  });

  it('is not saved over a change made since its preview', async () => {
    const comparison = compareDecks(await loadDeck(id), file);
    await mendElsewhere();
    expect(await keepDeck(file, keeping, comparison)).toEqual({ problem: 'changed' });
    expect(await keys()).toEqual(['mended', '2']);
  });
});

describe('the answer fields', () => {
  function fieldsOf(card) {
    const draft = reactive(toDraft(card, 0));
    const fields = mount(AnswerFields, { props: { modelValue: draft, errors: {} } });
    const tick = (letter) => fields.get(`[aria-label="${letter} is right"]`).setValue(true);
    return { draft, fields, tick };
  }

  it('untick the old right answer, unless several are wanted', async () => {
    const { draft, fields, tick } = fieldsOf({ ...typed('a', 'x'), answers: choices('x') });
    await tick('B');
    expect(toCard(draft)).toMatchObject({ key: 'y', answers: choices('y') });
    await fields.get('.toggle input').setValue(true);
    await tick('C');
    expect(draft.answers).toEqual(choices('y', 'z'));
  });

  it('drop “Also accept” when a typed card is given choices', () => {
    const draft = toDraft({ ...typed('a', '1'), acceptableAnswers: ['one'] }, 0);
    expect(toCard({ ...draft, kind: 'choices', answers: choices('x') }).acceptableAnswers).toEqual(
      [],
    );
  });

  it('show all that a choice card came with', () => {
    const extras = { acceptableAnswers: ['ex'], answerForm: 'decimal' };
    const { draft, fields } = fieldsOf({ ...typed('a', 'x'), answers: choices('x'), ...extras });
    expect(toCard(draft)).toMatchObject(extras);
    expect(fields.get('textarea').element.value).toBe('ex');
    expect(fields.get('select').text()).toContain('A decimal');
  });
});

describe('a card with a figure, hints and a skill', () => {
  const help = {
    figure: { points: { a: [0, 0], b: [4, 0] }, sides: { ab: '4 m' } },
    hints: ['Start from 4.', 'Double it.'],
    skill: 'lengths.double',
  };
  const draft = toDraft({ ...typed('a', '8'), problemText: 'What is twice 4 m?', ...help }, 0);
  const errorOf = (changes) => draftErrors({ ...draft, ...changes }, []).help;

  it('keeps them through an edit of anything else', () => {
    expect(toCard({ ...draft, title: 'Twice' })).toMatchObject(help);
    expect(errorOf({ title: 'Twice' })).toBeUndefined();
  });

  it.each([{ problemText: 'What is twice 5 m?' }, { typedKey: '10' }])(
    'is not saved with %o until they are checked or gone',
    (edit) => {
      expect(errorOf(edit)).toMatch(/Check the figure and the hints/);
      expect(errorOf({ ...edit, figure: undefined })).toMatch(/Check the hints/);
      expect(errorOf({ ...edit, hints: ' ' })).toMatch(/Remove the figure/);
      expect(errorOf({ ...edit, figure: undefined, hints: undefined })).toBeUndefined();
      expect(errorOf({ ...edit, doesHelpFit: true })).toBeUndefined();
    },
  );

  it('keeps its skill with other numbers, and loses it as another problem', () => {
    expect(toCard({ ...draft, problemText: 'What is twice 15 m?' }).skill).toBe(help.skill);
    expect(toCard({ ...draft, problemText: 'Name the capital of Albay.' }).skill).toBeUndefined();
  });

  it('refuses more hints than a file can hold', () => {
    expect(draftErrors({ ...draft, hints: 'Think.\n'.repeat(11) }, []).hints).toMatch(/up to 10/);
  });
});

it.each([
  ['decks', deckFormat],
  ['card-draft', draftFormat],
])('opens versions 2 and 3 of %s whole', (name, format) => {
  for (const version of [2, 3]) {
    const text = readFileSync(`tests/storage/later/${name}.v${version}.json`, 'utf8');
    expect(unpack(format, text).data).toEqual(JSON.parse(text).data);
  }
});

it('opens a version 1 deck and draft whole', () => {
  const { decks, local } = JSON.parse(readFileSync('tests/storage/device.v1.json', 'utf8'));
  const draft = local['card-draft:d1/k7m2xq'];
  expect(unpack(deckFormat, JSON.stringify(decks.d1)).data).toEqual(decks.d1.data);
  expect(unpack(draftFormat, JSON.stringify(draft)).data).toEqual({
    ...draft.data,
    alsoAcceptedWithChoices: 'round',
  });
});
