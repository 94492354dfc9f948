import { useSettingsStore } from '@/common/settings/settingsStore';
import { mount } from '@vue/test-utils';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, it, vi } from 'vitest';
import { h, nextTick } from 'vue';
import MathText from './MathText.vue';

beforeEach(() => {
  localStorage.clear();
  setActivePinia(createPinia());
});

function render(text: string) {
  return mount(MathText, { props: { text } });
}

function heardText(root: Element): string {
  const copy = root.cloneNode(true) as Element;
  copy.querySelectorAll('[aria-hidden]').forEach((hidden) => hidden.remove());
  return copy.textContent.replace(/ +/g, ' ');
}

it('shows MathML and gives a screen reader words in its place', () => {
  const wrapper = render('Add 3/4 and x².');

  expect(wrapper.element.tagName).toBe('SPAN');
  expect(wrapper.get('[aria-hidden] mfrac').element.namespaceURI).toMatch(/MathML$/);
  expect(heardText(wrapper.element)).toBe('Add 3 fourths and x squared.');
});

it('keeps punctuation in the piece of math that it follows', () => {
  const pieces = render('Is x + 1 = 2?').findAll('.piece');

  expect(pieces.map((piece) => piece.text())).toEqual(['x', '+1', '=2?']);
});

it('keeps markup and line breaks as text', () => {
  const text = 'The <title> tag\nand <img src=x onerror=alert>';
  const { element } = render(text);

  expect(element.children).toHaveLength(0);
  expect(element.textContent).toBe(text);
});

it('follows a change of text', async () => {
  const wrapper = render('3/4');

  await wrapper.setProps({ text: 'Now √5' });

  expect(wrapper.find('mfrac').exists()).toBe(false);
  expect(heardText(wrapper.element)).toBe('Now the square root of 5');
});

it('shows TeX as typed until it can be typeset, and then takes no style from it', async () => {
  // Temml warns about a page with no doctype, which is what the test page is.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const text = String.raw`\(\color{red}\frac{1}{2}\)`;
  const wrapper = render(text);
  expect(wrapper.get('[aria-hidden]').text()).toBe(text);

  await vi.waitUntil(() => wrapper.find('mfrac').exists(), { timeout: 50_000 });

  expect(heardText(wrapper.element)).toBe('1 half');
  expect(wrapper.find('[style]').exists()).toBe(false);
});

async function mathmlIn(tag: string, text: string) {
  useSettingsStore().change({ mathml: true });
  const wrapper = mount(() => h(tag, h(MathText, { text })));
  await nextTick();
  return wrapper.findAll('.spoken math').map(({ element }) => element.innerHTML);
}

it.each([
  ['Is a + 1 = 2?', '<mrow><mi>a</mi><mo>+</mo><mn>1</mn><mo>=</mo><mn>2</mn></mrow>'],
  ['x²/12345678', '<mfrac><msup><mi>x</mi><mn>2</mn></msup><mn>12345678</mn></mfrac>'],
  ['∠ABC', '<mrow><mo>∠</mo><mrow><mi>A</mi><mi>B</mi><mi>C</mi></mrow></mrow>'],
  ['p(z)', '<mrow><mi>p</mi><mo>\u2061</mo><mrow><mo>(</mo><mi>z</mi><mo>)</mo></mrow></mrow>'],
  ['0.13\u0305', '<mrow><mn>0.1</mn><mover><mn>3</mn><mo>¯</mo></mover></mrow>'],
])('gives %s to a screen reader as one whole MathML, when asked to', async (text, markup) => {
  expect(await mathmlIn('p', text)).toEqual([markup]);
});

it.each(['button', 'label', 'a', 'summary'])('keeps to words in a <%s>', async (tag) => {
  expect(await mathmlIn(tag, '3/4')).toEqual([]);
});
