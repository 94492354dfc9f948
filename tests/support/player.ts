import { expect, type Locator, type Page } from '@playwright/test';

/** Uses the app by the names that a player sees and hears. */
export class Player {
  constructor(
    readonly page: Page,
    readonly siteUrl: string,
  ) {}

  get main() {
    return this.page.getByRole('main');
  }

  get heading() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get cardId() {
    return this.page.getByRole('textbox', { name: 'Card ID' });
  }

  get answers() {
    return this.page.getByRole('group', { name: 'Answers' }).getByRole('button');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async visit(address = '') {
    await this.page.goto(this.siteUrl + address);
    await expect(this.page.locator('main[data-state]')).toBeVisible();
  }

  async press(name: string) {
    await this.button(name).click();
  }

  /** From Home. */
  async openForTeachers(name: string) {
    await this.press('For teachers');
    await this.press(name);
  }

  async tabTo(target: Locator) {
    await expect(target).toBeVisible();
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 40 && !(await isFocused()); tabs++)
      await this.page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  }

  async reaches(state: string) {
    await expect(this.page.locator('main')).toHaveAttribute('data-state', state);
  }

  async typeId(id: string) {
    await this.cardId.fill(id);
    await this.press('Open card');
  }

  async choose(text: string) {
    await this.answers.filter({ hasText: text }).click();
    await this.reaches('feedback');
  }

  get yourAnswer() {
    return this.page.getByRole('textbox', { name: 'Your answer' });
  }

  async typeAnswer(text: string) {
    await this.yourAnswer.fill(text);
    await this.press('Check answer');
  }

  async hasTotals(correct: number, incorrect: number) {
    await expect(this.page.locator('[data-total]')).toHaveText([`${correct}`, `${incorrect}`]);
  }

  /** Breaks something that opening a card needs, and opens one from Home. */
  async causeError() {
    await this.page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error('Surprise');
      };
    });
    await this.typeId('g7e01');
  }

  /** Stores settings as if the player had chosen them on an earlier visit. */
  async prefers(settings: object) {
    await this.page.context().addInitScript((data) => {
      localStorage['lihyara:settings'] ??= JSON.stringify({ version: 1, data });
    }, settings);
  }

  /** Counts the camera's streams, and keeps them so that a test can see which are still live. */
  async watchCamera() {
    await this.page.addInitScript(() => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      window.cameraRequests = [];
      window.cameraTracks = [];
      navigator.mediaDevices.getUserMedia = async (constraints) => {
        window.cameraRequests.push(constraints);
        await window.beforeCameraOpens?.(constraints);
        const stream = await open(constraints);
        window.cameraTracks.push(...stream.getTracks());
        return stream;
      };
    });
  }

  liveCameras() {
    return this.page.evaluate(
      () => window.cameraTracks.filter((track) => track.readyState === 'live').length,
    );
  }

  cameraRequests() {
    return this.page.evaluate(() => window.cameraRequests);
  }

  /** Keeps everything that the live region says. */
  async listen() {
    await this.page.addInitScript(() => {
      window.announcements = [];
      new MutationObserver((changes) => {
        for (const { target } of changes) {
          if (target.ariaLive && target.textContent) window.announcements.push(target.textContent);
        }
      }).observe(document, { childList: true, subtree: true });
    });
  }

  heard() {
    return this.page.evaluate(() => window.announcements);
  }
}
