import { expect, type Locator, type Page } from '@playwright/test';
import { starterWorld } from '../../src/domain/words/starterWorld';

const PAIRS = starterWorld.maps.flatMap(({ words }) => words);
const STEP_MS = 1100;

/** Has no perk that is left to chance. */
export const ARCHER = { heroClass: 'archer', variant: 'boy' };

export const EARLIER_RUN = {
  id: 'a',
  mapId: 'starter-forest',
  mode: 'challenge',
  time: 0,
  right: 16,
  missed: [],
  coins: 120,
  exp: 260,
  thinkingMs: 31_200,
  isCleared: true,
};

/** Stores data as if from an earlier visit. */
export function remember(page: Page, entries: Record<string, unknown>) {
  return page.addInitScript((stored) => {
    for (const [key, data] of Object.entries(stored)) {
      if (location.protocol === 'http:')
        localStorage[`lihyara:${key}`] ??= JSON.stringify({ version: 1, data });
    }
  }, entries);
}

/** Plays Word Quest from what is on screen, knowing the starter world's words. */
export class Learner {
  /** How a control is pressed: by finger, unless a test says otherwise. */
  press = (control: Locator) => control.click();
  private canSkipTime = false;

  constructor(readonly page: Page) {}

  get question() {
    return this.page.locator('[data-question]');
  }

  get hero() {
    return this.page.locator('canvas[data-figure$=girl], canvas[data-figure$=boy]');
  }

  get monster() {
    return this.page.locator('canvas[data-figure$=monster], canvas[data-figure$=boss]');
  }

  /** Lets `waitFor` skip the animations. Call it before the page opens. */
  async takeClock() {
    await this.page.clock.install({ time: 0 });
    this.canSkipTime = true;
  }

  /** As `takeClock`, and time passes only in `wait` and `waitFor`. */
  async stopClock() {
    await this.takeClock();
    await this.page.clock.pauseAt(60_000);
  }

  /** Headless Chromium never hides a page. */
  setHidden(isHidden: boolean) {
    return this.page.evaluate(
      (value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      isHidden ? 'hidden' : 'visible',
    );
  }

  wait(ms: number) {
    return this.page.clock.runFor(ms);
  }

  async waitFor(target: Locator) {
    await expect(async () => {
      if (this.canSkipTime && !(await target.isVisible())) await this.wait(STEP_MS);
      expect(await target.isVisible()).toBe(true);
    }).toPass({ intervals: [20], timeout: 20_000 });
  }

  /** Until the battle takes an answer, or is over. */
  waitForTurn() {
    return this.waitFor(this.page.locator('[data-asking], main[data-state=result]'));
  }

  async start(mode: string) {
    await this.press(this.page.getByRole('button', { name: mode }));
    // Skipping time before the art has loaded would start the battle without it.
    await expect(this.page.locator('.arena .monster')).toBeAttached();
    await this.waitForTurn();
  }

  /** The type of the question, its word, and the controls that answer it rightly and wrongly. */
  async read() {
    const { type, prompt, tiles } = await this.question.evaluate((question: HTMLElement) => ({
      type: question.dataset.question,
      prompt: question.querySelector('h2').innerText.split('\n')[0],
      tiles: [...question.querySelectorAll<HTMLButtonElement>('[aria-keyshortcuts]')].map(
        (tile) => !tile.disabled && tile.innerText.split('\n')[1],
      ),
    }));
    const clue = type === 'spell' ? await this.question.locator('p[lang=ko]').innerText() : prompt;
    const known = type === 'match' ? tiles.find(Boolean) : clue;
    const word = PAIRS.find(({ en, ko }) => en === known || ko === known);

    const tile = (index: number) => this.question.locator('[aria-keyshortcuts]').nth(index);
    const isRight = (text) =>
      type === 'spell' ? prompt.replace(/_+/, text) === word.en : [word.en, word.ko].includes(text);
    const first = type === 'match' ? [tile(tiles.indexOf(word.en))] : [];
    const right = tiles.findLastIndex((text) => text && isRight(text));
    const wrong = tiles.findLastIndex((text) => text && !isRight(text));
    return { type, word, prompt, right: [...first, tile(right)], wrong: [...first, tile(wrong)] };
  }

  async answer(how: 'right' | 'wrong' = 'right') {
    const question = await this.read();
    for (const control of question[how]) await this.press(control);
    return question;
  }

  /** Answers rightly until the battle ends. Gives what was asked. */
  async fightToEnd() {
    const asked = [];
    while (await this.question.isVisible()) {
      asked.push(await this.answer());
      await this.waitForTurn();
    }
    return asked;
  }
}
