import { expect } from '@playwright/test';
import { Player } from '../support/player';
import { QUIZ } from './quiz';
import { sampleSection, seedSection } from './support';

/** Runs a lesson by the names that a teacher sees and hears. */
export class Teacher extends Player {
  get dialog() {
    return this.page.getByRole('dialog');
  }

  pupil(number: number) {
    return this.page.locator(`[data-card-number="${number}"]`);
  }

  /** Stores the deck, or with no cards deletes it. */
  async keepDeck(cards?: object[]) {
    await this.page.evaluate(async (all) => {
      const opening = indexedDB.open('lihyara-decks', 1);
      opening.onupgradeneeded = () =>
        ['decks', 'pictures'].forEach((name) => opening.result.createObjectStore(name));
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('decks', 'readwrite');
      const data = { id: 'quiz', name: 'Friday quiz', cards: all, retiredIds: [] };
      if (all) writing.objectStore('decks').put(JSON.stringify({ version: 3, data }), 'quiz');
      else writing.objectStore('decks').delete('quiz');
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    }, cards);
  }

  /** Comes to the set-up, with these cards chosen. */
  async prepare(section = sampleSection(), cards: object[] | null = QUIZ) {
    await this.visit();
    if (cards) await this.keepDeck(cards);
    await seedSection(this.page, section);
    await this.visit(`#/classes/${section.id}`);
    await this.press('Start a lesson');
    if (cards) await this.page.getByLabel('Deck', { exact: true }).selectOption('Friday quiz');
  }

  async start() {
    await this.press('Show the first question');
    await this.reaches('lessonQuestion');
  }

  async unfold(title: string) {
    await this.page.locator('summary', { hasText: title }).click();
  }

  async tap(number: number, mark: string) {
    await this.pupil(number).click();
    await this.dialog.getByRole('button', { name: mark, exact: true }).click();
  }

  /** A letter for each pupil from the first, or a dot for none. */
  async tapIn(letters: string) {
    for (const [index, letter] of [...letters].entries()) {
      if (letter === '.') continue;
      await this.pupil(index + 1).evaluate(
        (tile, key) => tile.dispatchEvent(new KeyboardEvent('keydown', { key })),
        String('ABCD'.indexOf(letter) + 1),
      );
    }
  }

  async isAt(number: number, state = 'lessonQuestion') {
    await expect(this.heading).toContainText(`Question ${number} of`);
    await this.reaches(state);
  }

  /** For each lesson on the disk, oldest first, each closed question's rounds. */
  saved(): Promise<string[][]> {
    return this.page.evaluate(async () => {
      const opening = indexedDB.open('lihyara-classes');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const reading = opening.result.transaction('lessons').objectStore('lessons').getAll();
      await new Promise((resolve) => (reading.onsuccess = resolve));
      opening.result.close();
      return reading.result
        .map((text) => JSON.parse(text).data)
        .sort((a, b) => a.time - b.time)
        .map(({ questions }) => questions.map(({ rounds }) => rounds.join(' ')));
    });
  }

  async hasSaved(...lessons: string[][]) {
    await expect.poll(() => this.saved()).toEqual(lessons);
  }
}
