import { expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Desktop } from './desktop/desktop';
import { CUT_OFF, OrcaLog } from './desktop/orcaLog';

const MOST_STOPS = 30;
const OFTEN = { intervals: [50] };
/** Longer than a message waits in the page and in Orca, so a repeat would have come by then. */
const SILENCE_AFTER_NEWS_MS = 600;
const SILENCE_AFTER_MOVE_MS = 100;

/** Presses real keys, which Orca sees first, and knows only what Orca says or brailles. */
export class BlindPlayer {
  readonly transcript: string[] = [];
  private log: OrcaLog;

  constructor(private readonly desktop: Desktop) {
    this.log = new OrcaLog(desktop.orcaLog);
  }

  /** Does something other than press a key. What is heard next is put down to it. */
  async after(label: string, action: () => Promise<unknown>): Promise<void> {
    this.endStep();
    this.transcript.push(`[${label}]`);
    await action();
  }

  async press(key: string): Promise<void> {
    await this.after(key, () => this.xdotool('key', key));
  }

  async type(text: string): Promise<void> {
    // Slower than a hardware scanner, whose bursts the app treats differently.
    await this.after(`type ${text}`, () => this.xdotool('type', '--delay', '250', text));
    await this.waitForSilence(SILENCE_AFTER_MOVE_MS);
  }

  /** For the start of a test: just after a page loads, Orca may follow the focus in silence. */
  async waitUntilOnHeading(title: string): Promise<void> {
    await expect.poll(() => this.log.focus(), OFTEN).toBe(`heading | ${title}`);
    await this.waitForSilence(SILENCE_AFTER_NEWS_MS);
  }

  /** Presses the key until Orca says the words. */
  async moveTo(words: string, key = 'Tab'): Promise<void> {
    for (let stop = 0; stop < MOST_STOPS; stop++) {
      await this.press(key);
      await expect
        .poll(() => this.spoken(), { ...OFTEN, message: `${key} is silent` })
        .not.toBe('');
      await this.waitForSilence(SILENCE_AFTER_MOVE_MS);
      if (this.spoken().includes(words)) return;
    }
    throw new Error(`${key} never reached "${words}".`);
  }

  async activate(button: string, key = 'Tab'): Promise<void> {
    await this.moveTo(`${button} push button`, key);
    await this.press('Return');
  }

  /** Waits for every phrase, and for Orca to finish. Gives all that it said. */
  async hears(...phrases: string[]): Promise<string> {
    for (const phrase of phrases) await expect.poll(() => this.spoken(), OFTEN).toContain(phrase);
    await this.waitForSilence(SILENCE_AFTER_NEWS_MS);
    return this.spoken();
  }

  /** Each phrase is said exactly once, in this order, and nothing cuts them off. */
  async hearsOnce(...phrases: [string, ...string[]]): Promise<string> {
    const spoken = await this.hears(...phrases);
    for (const phrase of phrases) {
      expect(spoken.split(phrase).length - 1, `"${phrase}" in "${spoken}"`).toBe(1);
    }
    const inSpokenOrder = phrases.toSorted((a, b) => spoken.indexOf(a) - spoken.indexOf(b));
    expect(inSpokenOrder).toEqual(phrases);

    const speech = this.log.speech();
    expect(speech.slice(speech.indexOf(phrases[0]))).not.toContain(CUT_OFF);
    return spoken;
  }

  /** Waits for the words to be on the braille display. */
  async feels(words: string): Promise<void> {
    await expect.poll(() => this.log.braille(), OFTEN).toContain(words);
  }

  /** Writes down what was heard since the last action. */
  endStep(): void {
    const spoken = this.spoken();
    if (spoken) this.transcript.push(`  ${spoken}`);
    this.log = new OrcaLog(this.desktop.orcaLog);
  }

  private spoken(): string {
    return this.log.speech().replaceAll(CUT_OFF, '').trim();
  }

  private async waitForSilence(milliseconds: number): Promise<void> {
    let before: string;
    do {
      before = this.spoken();
      await sleep(milliseconds);
    } while (this.spoken() !== before || this.log.isHandlingEvent());
  }

  private async xdotool(...args: string[]): Promise<void> {
    await promisify(execFile)('xdotool', args, { env: this.desktop.env });
  }
}
