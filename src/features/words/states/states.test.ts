import { koreanGame } from '@/common/i18n/koreanGame';
import { useScreenStore } from '@/common/ui/screen/screenStore';
import { currentQuestion } from '@/domain/words/run';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { RouterView } from 'vue-router';
import { expectAccessible, mountInApp, settle } from '../../../../tests/support/mount';
import { speak } from '../../../../tests/support/speak';
import { useProfileStore } from '../data/profileStore';
import { useProgressStore } from '../data/progressStore';
import { words } from '../manifest';
import { useQuestStore } from '../questStore';

const ARCHER = { heroClass: 'archer', variant: 'boy' };
const MAP = '/words/map/starter-meadow';
const WON_RUN = {
  ...{ id: 'a', mapId: 'starter-meadow', mode: 'challenge', time: 0, right: 12, missed: [] },
  ...{ coins: 100, exp: 220, thinkingMs: 28_400, isCleared: true },
};

const screen = () => useScreenStore().current;

function open(path, { profile = { hero: ARCHER }, run } = {}) {
  function prepare() {
    useProfileStore().change(profile);
    if (run) useProgressStore().record(run);
  }
  return mountInApp(RouterView, { path, routes: words.routes, prepare });
}

/** Opens the first map's battle, and waits for a question with four choices. */
async function fight(mode) {
  const app = await open(MAP);
  const { wrapper, press } = app;
  await press(mode);
  await expect.poll(() => wrapper.find('[data-asking]').exists(), { timeout: 10_000 }).toBe(true);
  const question = currentQuestion(useQuestStore().need('run'));

  async function choose(index) {
    await wrapper.findAll('[aria-keyshortcuts]')[index].trigger('click');
  }
  const shows = (text) => expect.poll(() => wrapper.text(), { timeout: 10_000 }).toContain(text);
  return { ...app, question, choose, shows };
}

// The run's ID seeds its questions, and this one opens with four choices.
vi.mock('@/common/storage/createId', () => ({ createId: () => 'a' }));
// No art loads, and the game goes on without it.
beforeEach(() => void vi.stubGlobal('fetch', () => Promise.reject(new Error('offline'))));

describe('choosingHero', () => {
  it('saves the hero, and goes on to the map that the link named', async () => {
    const { wrapper } = await open(MAP, { profile: {} });
    expect(screen().state).toBe('choosingHero');
    await expectAccessible();

    await wrapper.get('[value=mage]').setValue();
    expect(wrapper.get('.showcase').text()).toContain('freeze the clock');
    await wrapper.get('form').trigger('submit');
    expect(useProfileStore().chosen.hero).toEqual({ heroClass: 'mage', variant: 'girl' });
    expect(screen()).toMatchObject({ state: 'map', title: 'Sunny Meadow' });
  });
});

describe('world', () => {
  it('shows what each map has won, and which is next', async () => {
    const { button, press, router } = await open('/words', { run: WON_RUN });
    await expectAccessible();
    expect(button('Sunny Meadow').text()).toContain('Best 28.4 s');
    expect(button('Schoolcap Woods').text()).toContain('Up next');

    await press('Echo Cave');
    expect(router.currentRoute.value.path).toBe('/words/map/starter-cave');
  });

  it('says when a link names a map that is not here', async () => {
    const { wrapper, router } = await open('/words/map/nope');
    expect(wrapper.text()).toContain('That map is not on this device.');
    expect(router.currentRoute.value.path).toBe('/words');
  });

  it('changes language', async () => {
    const { press } = await open('/words');
    await press('한국어');
    expect(koreanGame.value).toBe('/words');
    // As the shell then does.
    await speak('ko');
    await settle();
    expect(screen()).toMatchObject({ title: '워드 퀘스트', summary: '레벨 1. 코인 0개.' });
  });
});

describe('shop', () => {
  it('sells what the player can afford, and puts it to use', async () => {
    const { button, press } = await open('/words/shop', { run: WON_RUN });
    await expectAccessible();
    await press('Fox');
    await press('Owl');
    expect(button('Fox').attributes('aria-pressed')).toBe('true');
    expect(button('Owl').text()).toContain('140 more to go');

    await press('Fox');
    expect(button('Fox').attributes('aria-pressed')).toBe('false');
    expect(useProgressStore().coins).toBe(20);
  });
});

describe('map', () => {
  it('lists its words, and words the Challenge with the chosen limit', async () => {
    const { wrapper, button } = await open(MAP, { run: WON_RUN });
    await expectAccessible();
    expect(screen().badges).toEqual(['12 monsters', 'Best 28.4 s']);
    expect(wrapper.findAll('li [lang=en]')).toHaveLength(20);

    await wrapper.findAll('[type=radio]').at(-1).setValue();
    expect(button('Challenge').text()).toContain('50 seconds a question');
  });
});

describe('battle', () => {
  it('pays for a right answer', async () => {
    const { wrapper, question, choose } = await fight('Practice');
    await expectAccessible();
    await choose(question.answer);
    const coin = () => wrapper.find('[aria-label="1 coin"]').exists();
    await expect.poll(coin, { timeout: 10_000 }).toBe(true);
  });

  it('pauses at the address of its map, and keeps its own', async () => {
    const { wrapper, router, press } = await fight('Challenge');
    await router.push(MAP);
    await settle();
    expect(wrapper.get('dialog').text()).toContain('Paused');
    expect(router.currentRoute.value.path).toBe(`${MAP}/battle`);

    await press('Resume');
    expect(wrapper.find('dialog').exists()).toBe(false);
  });
});

describe('result', () => {
  it('lists the word that ended a Challenge, and drills it', async () => {
    const { wrapper, press, question, choose, shows } = await fight('Challenge');
    await choose((question.answer + 1) % 4);
    await shows('The right answer');
    await press('See the result');
    expect(screen()).toMatchObject({ state: 'result', title: 'Good try!' });
    expect(wrapper.get('section').text()).toContain(question.word.ko);
    await expectAccessible();

    await press('Drill these words');
    expect(screen()).toMatchObject({ state: 'battle', title: 'Sunny Meadow: Drill' });
  });
});
