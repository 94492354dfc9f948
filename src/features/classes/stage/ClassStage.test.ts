import { expect, it } from 'vitest';
import { expectAccessible, mountInApp } from '../../../../tests/support/mount';
import ClassStage from './ClassStage.vue';
import { signOf } from './signs';
import { spokenView } from './spokenView';
import { spreadOf } from './view';

const choices = [
  { text: '1/4', isCorrect: false, mistake: 'You halved it twice.' },
  { text: '1/2', isCorrect: true },
  { text: '2', isCorrect: false, mistake: 'You doubled it.' },
];
const card = {
  problemText: 'What is half of 1?',
  answers: choices,
  key: '1/2',
  solution: 'Share it.',
};
const item = { number: 3, card, choices };
const view = {
  title: 'Review',
  total: 5,
  item,
  spread: spreadOf('BBBCCA._'),
  earlier: spreadOf('AAAAB'),
};

async function show(changes) {
  const { wrapper } = await mountInApp(ClassStage, { props: { view: { ...view, ...changes } } });
  await expectAccessible();
  return { wrapper, text: wrapper.text().replace(/[\u2066-\u2069]/g, '') };
}

it('shows the count and who is missing while open, and nothing of the answers', async () => {
  const { wrapper, text } = await show({ phase: 'open', answered: 6, missing: ['Ana', 'Ben'] });
  expect(text).toContain('6 of 8 answered');
  expect(text).toMatch(/Waiting for\s+Ana\s· Ben/);
  expect(wrapper.find('.key, .bars, .why').exists()).toBe(false);
});

it('holds the key back from the eye and the ear while only the spread is shown', async () => {
  const { wrapper, text } = await show({ phase: 'spread' });
  expect(text).toContain('3 pupils');
  expect(wrapper.find('.key, .tick, .why').exists()).toBe(false);
  expect(spokenView({ ...view, phase: 'spread' })).not.toMatch(/answer is|doubled|Share/);
});

it('marks the key, and explains the commonest wrong answer of the last round', async () => {
  const { wrapper, text } = await show({ phase: 'closed' });
  expect(wrapper.get('li:has([aria-label="Right answer"])').text()).toMatch(
    /^B.*3 pupils.*before: 1/s,
  );
  expect(wrapper.get('.key .track > span').attributes('style')).toContain('50%');
  expect(text).toMatch(/If you chose C\s*You doubled it\.\s*Solution\s*Share it\./);
});

it('names no mistake that nobody made', async () => {
  expect((await show({ phase: 'closed', spread: spreadOf('BB.') })).text).not.toContain('If you');
});

it('does not show a lone choice, which is the key', async () => {
  const typed = { ...item, choices: [choices[1]] };
  expect((await show({ phase: 'open', item: typed })).wrapper.find('li').exists()).toBe(false);
  expect(spokenView({ ...view, phase: 'open', item: typed })).toMatch(/Write your answer down\.$/);
});

it('counts a question that was marked by hand as right and wrong', async () => {
  const { text } = await show({ phase: 'closed', spread: spreadOf('++-.'), earlier: undefined });
  expect(text).toMatch(/Right.*2 pupils.*Wrong.*1 pupil/s);
});

it('reads math as words', () => {
  expect(spokenView({ ...view, phase: 'open' })).toContain('A: 1 fourth. B: 1 half. C: 2.');
});

it('gives sixteen questions in a row sixteen signs', () => {
  const words = Array.from({ length: 16 }, (_, index) => signOf('CODE', index + 9).word);
  expect(new Set(words).size).toBe(16);
});
