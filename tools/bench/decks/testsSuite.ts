import type { Card } from '@/domain/cards/card';
import { importDeck } from '@/domain/importing/importDeck';
import { median, milliseconds, printTable, progress, ratio } from '../harness/figures';
import type { SuiteOptions } from '../harness/suite';
import { sampleCards } from './sampleFiles';
import { TEST_WRITERS } from './testFiles';

const [SHORT, LONG] = [50, 500];

/** Times a test in each format, and one ten times as long. */
export async function testsSuite({ seed, isQuick }: SuiteOptions): Promise<void> {
  const rows: string[][] = [];
  for (const [format, write] of Object.entries(TEST_WRITERS)) {
    progress(format);
    // The same work in turns, so that compiling and garbage collection fall on both sizes alike.
    const timers = [SHORT, LONG].map((size) => {
      const cards = sampleCards(size, seed);
      const file = write(cards);
      return () => processorTime(() => importRightly(file, cards), LONG / size);
    });
    const times: number[][] = [[], []];
    for (let run = 0; run <= (isQuick ? 1 : 7); run++)
      for (const [at, time] of timers.entries()) times[at]?.push(await time());
    const [short = NaN, long = NaN] = times.map(([, ...warm]) => median(warm));
    rows.push([format, milliseconds(short), milliseconds(long), ratio(long, short)]);
  }
  printTable(['Import', `${SHORT} items`, `${LONG} items`, 'Growth for 10×'], rows);
}

/** The mean. Unlike the clock, it does not count other programs' turns. */
async function processorTime(work: () => Promise<void>, repeats: number): Promise<number> {
  const start = process.cpuUsage();
  for (let done = 0; done < repeats; done++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / repeats;
}

async function importRightly(file: Uint8Array, cards: Card[]): Promise<void> {
  const result = await importDeck(file);
  const digitsOfKeys = (all: Card[]): string => all.map(({ key }) => key.replace(/\D/g, '')).join();
  if ('fault' in result || digitsOfKeys(result.cards) !== digitsOfKeys(cards))
    throw new Error('Cards or keys were lost.');
}
