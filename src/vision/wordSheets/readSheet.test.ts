import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { smallSheetPhoto } from '../../../tests/words/smallSheet';
import { makeSheet } from '../../../tools/bench/sheets/making/sheet';
import { startTesseract } from './engine/tesseract';
import { readSheet } from './readSheet';

const packaged = (path: string) => readFileSync(createRequire(import.meta.url).resolve(path));

let readLine;

beforeAll(async () => {
  readLine = await startTesseract({
    wasm: packaged('tesseract.js-core/tesseract-core-simd-lstm.wasm'),
    english: packaged('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz'),
    korean: packaged('@tesseract.js-data/kor/4.0.0_best_int/kor.traineddata.gz'),
  });
}, 120_000);

async function rowsIn(photo) {
  const { data, info } = await sharp(photo)
    .autoOrient()
    .resize(2400, 2400, { fit: 'inside', withoutEnlargement: true })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return readSheet({ ...info, pixels: new Uint8Array(data) }, readLine).rows;
}

it('turns over a sheet whose print passes for words upside down', async () => {
  const { photo, pairs } = await makeSheet('tuning', 103, 21);
  const rows = await rowsIn(photo);
  expect(rows.map(({ english }) => english)).toEqual(pairs.map(({ english }) => english));
}, 120_000);

const MONTHS = 'January=1월|February=2월|March=3월|April=4월|November=11월|December=12월';
const INLINE = { form: 'runIn', header: undefined, rules: 'none', numbering: '#.' };

it.each([
  ['the months in a table', MONTHS, {}],
  ['the months in numbered lines', MONTHS, INLINE],
  [
    'digits in the English',
    'apple=사과|3D=입체|MP3=엠피쓰리|24 hours=24시간|window=창문|river=강물',
    {},
  ],
  [
    'capitals',
    'APPLE=사과|RIVER=강물|TEACHER=선생님|WINDOW=창문|GIVE UP=포기하다|COLD=추운',
    INLINE,
  ],
])(
  'reads %s',
  async (_, list, design) => {
    const pairs = list
      .split('|')
      .map((pair) => pair.split('='))
      .map(([english, korean]) => ({ english, korean }));
    expect(await rowsIn(await smallSheetPhoto(pairs, design))).toMatchObject(pairs);
  },
  120_000,
);
