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
    const time = (size: number): Promise<number> => {
      const cards = sampleCards(size, seed);
      const file = write(cards);
      return processorTime(() => importRightly(file, cards), isQuick ? 1 : 7);
    };
    // Processor time counts the compiler's threads too, which take several runs to finish.
    if (!isQuick) await time(LONG);
    const [long, short] = [await time(LONG), await time(SHORT)];
    rows.push([format, milliseconds(short), milliseconds(long), ratio(long, short)]);
  }
  printTable(['Import', `${SHORT} items`, `${LONG} items`, 'Growth for 10×'], rows);
}

/** The median, after one run to warm up. Unlike the clock, it does not count other programs' turns. */
async function processorTime(work: () => Promise<void>, runs: number): Promise<number> {
  await work();
  const times: number[] = [];
  while (times.length < runs) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return median(times);
}

async function importRightly(file: Uint8Array, cards: Card[]): Promise<void> {
  const result = await importDeck(file);
  const digitsOfKeys = (all: Card[]): string => all.map(({ key }) => key.replace(/\D/g, '')).join();
  if ('fault' in result || digitsOfKeys(result.cards) !== digitsOfKeys(cards))
    throw new Error('Cards or keys were lost.');
}
