import { parseArgs } from 'node:util';
import { checkerSuite } from './checker';
import { yearSuite } from './classes/suite';
import { classroomSuite } from './classroom/suite';
import { importSuite } from './decks/importSuite';
import { testsSuite } from './decks/testsSuite';
import { transferSuite } from './decks/transferSuite';
import { describeLoad, describeMachine } from './harness/machine';
import type { Suite } from './harness/suite';
import { kachufulSuite } from './kachuful/suite';
import { kioskSuite } from './kiosk/suite';
import { phoneSuite } from './phone/suite';
import { classFilesSuite } from './progress/classFiles';
import { progressSuite } from './progress/suite';
import { scannerSuite } from './scanner/suite';
import { sheetsSuite } from './sheets/suite';
import { battleSuite } from './words/suite';

const SUITES: Record<string, Suite> = {
  phone: phoneSuite,
  scanner: scannerSuite,
  classroom: classroomSuite,
  kiosk: kioskSuite,
  checker: checkerSuite,
  progress: progressSuite,
  class: classFilesSuite,
  year: yearSuite,
  import: importSuite,
  tests: testsSuite,
  transfer: transferSuite,
  kachuful: kachufulSuite,
  battle: battleSuite,
  sheets: sheetsSuite,
};

const DEFAULT_SEED = 2026;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string' }, quick: { type: 'boolean', default: false } },
});
const seed = Number(values.seed ?? DEFAULT_SEED);
const names = positionals.length > 0 ? positionals : Object.keys(SUITES);

if (!Number.isInteger(seed) || names.some((name) => !Object.hasOwn(SUITES, name))) {
  const choices = Object.keys(SUITES).join('|');
  console.error(`Usage: npm run bench -- [${choices}]... [--seed N] [--quick]`);
  process.exit(2);
}

console.log(await describeMachine());
for (const name of names) {
  console.log(`\n## ${name}, seed ${seed}\n`);
  await SUITES[name]?.({ seed, isQuick: values.quick });
  console.log(describeLoad());
}
