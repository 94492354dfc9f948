import { expect, it } from 'vitest';
import { expectAccessible, mountInApp } from '../../../tests/support/mount';
import BarRow from './BarRow.vue';
import { spreadApart } from './chartScale';
import FigureTiles from './FigureTiles.vue';
import LineChart from './LineChart.vue';

const textsOf = (wrapper, selector) => wrapper.findAll(selector).map((each) => each.text());

it('scales lines to round numbers, and tells them apart without colour', async () => {
  const series = [
    { name: 'Asha', values: [0, -8, 23] },
    { name: 'Bina', values: [undefined, 0, 10] },
  ];
  const props = { label: 'Totals', series, ends: ['Start', 'Round 2'] };
  const { wrapper } = await mountInApp(LineChart, { props });

  expect(textsOf(wrapper, '.ticks span')).toEqual(['−10', '0', '10', '20', '30']);
  const [first, second] = wrapper.findAll('li path').map(({ element }) => element.style);
  expect(first.strokeDasharray).not.toBe(second.strokeDasharray);
  await expectAccessible();
});

it('gives each of twenty lines its own dashes, and its name at its end', async () => {
  const series = Array.from({ length: 20 }, (_, at) => ({ name: `P${at}`, values: [0, 10] }));
  const props = { label: 'Totals', series, ends: ['Start', 'Round 1'], picked: 'P10' };
  const { wrapper } = await mountInApp(LineChart, { props });

  const styles = (selector) => wrapper.findAll(selector).map(({ element }) => element.style);
  expect(new Set(styles('li path').map((style) => style.strokeDasharray)).size).toBe(20);
  expect(new Set(styles('.names > *').map((style) => style.top)).size).toBe(20);
  expect(textsOf(wrapper, '.names > .picked')).toEqual(['P10']);
});

it.each([
  [
    [80, 10, 50],
    [80, 10, 50],
  ],
  [
    [20, 20, 25],
    [20, 30, 40],
  ],
  [
    [100, 100, 95],
    [90, 100, 80],
  ],
])('spreads names at %j to %j', (heights, spread) => {
  expect(spreadApart(heights, 10)).toEqual(spread);
});

it('draws percentages against the whole scale, and a lone point in the middle', async () => {
  const series = [{ name: 'Days', values: [25] }];
  const props = { label: 'Days', series, ends: ['7 March'], isPercent: true, points: ['25%'] };
  const { wrapper } = await mountInApp(LineChart, { props });

  expect(textsOf(wrapper, '.ticks span')).toEqual(['0%', '50%', '100%']);
  expect(wrapper.get('.dot').attributes('d')).toBe('M50 75h0');
});

it('gives a bar its share of the track, and its figures as text', async () => {
  const props = { name: 'Fractions', segments: [{ share: 0.25, look: 'weak' }] };
  const { wrapper } = await mountInApp(BarRow, { props, slots: { default: '1 of 4' } });

  expect(wrapper.text()).toBe('Fractions 1 of 4');
  expect(wrapper.get('.weak').element.style.width).toBe('25%');
});

it('lists figures under their labels', async () => {
  const tiles = [{ label: 'Best round', figure: '+13', note: 'Asha' }];
  const { wrapper } = await mountInApp(FigureTiles, { props: { tiles } });

  expect(textsOf(wrapper, 'dt, dd')).toEqual(['Best round', '+13', 'Asha']);
  await expectAccessible();
});
