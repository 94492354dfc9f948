import { chromium, type Page } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seedLessons, seedSection } from '../../../tests/classes/support';
import { launchOptions } from '../../build/browser';
import { median, milliseconds, printTable, progress, ratio } from '../harness/figures';
import { serveApp } from '../harness/site';
import type { SuiteOptions } from '../harness/suite';
import { makeLessons, sections } from './year';

const [FEW, MANY] = [20, 200];
/** Lets Home finish fetching what it warms up, as it has by the time anyone taps. */
const SETTLE_MS = 1000;

interface Opening {
  name: string;
  hash: string;
  /** Text that shows only once the lessons have been counted. */
  proof: string;
}

function openingsFor(count: number): Opening[] {
  const latest = `Quiz ${count}`;
  return [
    { name: 'A section', hash: 's1', proof: latest },
    { name: 'A lesson', hash: `s1/report/s1-${count}`, proof: 'FEMALE' },
    { name: 'A section over time', hash: 's1/report', proof: latest },
    { name: 'A pupil', hash: 's1/report?pupil=s1-1', proof: latest },
    { name: 'Sections side by side', hash: 'compare', proof: `Lessons${sections.length * count}` },
    { name: 'Sections on one test', hash: `compare?test=s8-${count}`, proof: 'No answer' },
  ];
}

/** Runs in the page: from following the link until the frame with the proof has been painted. */
async function timeOpening({ hash, proof }: Opening): Promise<number> {
  const start = performance.now();
  location.hash = `#/classes/${hash}`;
  while (!document.querySelector('main')?.textContent.includes(proof)) {
    if (performance.now() - start > 60_000) throw new Error(`${hash} never showed "${proof}"`);
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** On a fresh page, so the time includes loading the code and reading the database. */
async function measure(page: Page, url: string, opening: Opening): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  await page.locator('main[data-state="idle"]').waitFor();
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate(timeOpening, opening);
}

async function mediansFor(count: number, url: string, options: SuiteOptions): Promise<number[]> {
  // On disk, because a private profile would keep IndexedDB in memory.
  const profile = await mkdtemp(join(tmpdir(), 'lihyara-profile-'));
  const viewport = { width: 1366, height: 768 };
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions(), viewport });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    progress(`${count} lessons in each section`);
    for (const section of sections) {
      await seedSection(page, section);
      await seedLessons(page, makeLessons(section, count, options.seed));
    }
    const medians: number[] = [];
    for (const opening of openingsFor(count)) {
      const times: number[] = [];
      while (times.length < (options.isQuick ? 3 : 7))
        times.push(await measure(page, url, opening));
      medians.push(median(times));
    }
    return medians;
  } finally {
    await browser.close();
    await rm(profile, { recursive: true });
  }
}

export async function yearSuite(options: SuiteOptions): Promise<void> {
  progress('building');
  const app = await serveApp();
  try {
    const few = await mediansFor(FEW, app.url, options);
    const many = await mediansFor(MANY, app.url, options);
    const rows = openingsFor(MANY).map(({ name }, at) => {
      const [short = NaN, long = NaN] = [few[at], many[at]];
      return [name, milliseconds(short), milliseconds(long), ratio(long, short)];
    });
    printTable(
      ['Opened from Home', `${FEW} lessons`, `${MANY} lessons`, 'Ratio, of at most 10'],
      rows,
    );
  } finally {
    await app.close();
  }
}
