import { featuresKey } from '@/common/features';
import { i18n } from '@/common/i18n/i18n';
import { flushPromises, mount } from '@vue/test-utils';
import axe from 'axe-core';
import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, vi } from 'vitest';
import { createMemoryHistory, createRouter } from 'vue-router';

const ANY_ROUTE = { path: '/:any(.*)*', component: { render: () => null } };

export async function settle() {
  await vi.dynamicImportSettled();
  await flushPromises();
}

/**
 * Mounts a component as the app would, on a device with nothing stored. `prepare` runs first, to
 * fill the stores. Other options are @vue/test-utils' own.
 */
export async function mountInApp(component, options = {}) {
  const { path = '/', routes = [ANY_ROUTE], features = [], provide, prepare, ...rest } = options;
  localStorage.clear();
  const pinia = setActivePinia(createPinia());
  const router = createRouter({ history: createMemoryHistory(), routes });
  await router.push(path);
  await prepare?.();

  const wrapper = mount(component, {
    attachTo: document.body,
    global: { plugins: [pinia, router, i18n], provide: { [featuresKey]: features, ...provide } },
    ...rest,
  });
  onTestFinished(() => {
    wrapper.unmount();
    // A store's timer must not outlive the page.
    disposePinia(pinia);
  });
  await settle();

  function button(name: string) {
    const nameOf = (each) => each.attributes('aria-label') ?? each.text();
    const found = wrapper.findAll('button').find((each) => nameOf(each).includes(name));
    if (!found) throw new Error(`No button is named "${name}".`);
    return found;
  }

  async function press(name: string) {
    await button(name).trigger('click');
    await settle();
  }

  return { wrapper, router, button, press };
}

/** Checks what is mounted with axe. Colours and landmarks are left to the browser suites. */
export async function expectAccessible() {
  const rules = { 'color-contrast': { enabled: false }, region: { enabled: false } };
  const { violations } = await axe.run(document.body, { rules });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
