import type { Figure } from '@/domain/figures/figure';
import { expect, it } from 'vitest';
import { expectAccessible, mountInApp } from '../../../tests/support/mount';
import CardProblem from './CardProblem.vue';
import { spokenProblem } from './spokenCard';

const FIGURE: Figure = {
  points: { a: [0, 0], b: [4, 0], c: [4, 3] },
  shapes: ['abc'],
  sides: { ab: '(x + 1) m', bc: '<b>' },
};

async function render(figure?: Figure) {
  const card = { problemText: 'How long is the ramp?', figure };
  const { wrapper } = await mountInApp(CardProblem, { props: { card } });
  return { card, wrapper };
}

it('is one named picture, whose labels are not read out', async () => {
  const { card, wrapper } = await render(FIGURE);
  await expectAccessible();
  expect(wrapper.get('figure [role=img]').attributes('aria-label')).toContain('A drawing');
  expect(wrapper.findAll('text:not([aria-hidden])')).toEqual([]);
  expect(spokenProblem(card)).toBe('How long is the ramp?');
});

it('keeps labels as text, with their variables set apart', async () => {
  const { wrapper } = await render(FIGURE);
  expect(wrapper.findAll('text').map((label) => label.text())).toEqual(['(x + 1) m', '<b>']);
  expect(
    wrapper
      .get('text')
      .findAll('.variable')
      .map((run) => run.text()),
  ).toEqual(['x']);
});

it('captions only a sketch, and leaves no trace on a card without a figure', async () => {
  const sketch = await render({ ...FIGURE, isSketch: true });
  expect(sketch.wrapper.get('figcaption').text()).toBe('Not drawn to scale');
  expect((await render(FIGURE)).wrapper.find('figcaption').exists()).toBe(false);
  expect((await render()).wrapper.find('figure').exists()).toBe(false);
});
