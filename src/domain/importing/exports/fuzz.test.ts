import { describeFault, describeFinding } from '@/features/decks/findings';
import { Zstd } from '@hpcc-js/wasm-zstd';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { fixture, read } from '../../../../tests/deck-files/reading';
import {
  ankiCollectionOf,
  apkgOf,
  moodleOf,
  qti1Of,
  qti2Of,
} from '../../../../tools/bench/decks/exportFiles';
import { sampleCards } from '../../../../tools/bench/decks/sampleFiles';

// prettier-ignore
const MARKS = [
  ...'<>"&{}$*\0\xff', '', ']]>', '<![CDATA[', '<!--', '<math>', '</math>', '<mfrac>', '<msup/>', '<ol start="-9">', '<li>',
  '<sup>', '<tr>', '<img src="%">', '<img src="data:image/png;base64,=">', '<not>', '<item>', '\\(', '\\)', '\\[', '[$]',
  '[/$]', '{{', '}}', '::', '{{c1::', '{{#Back}}', '{{/Back}}', '{{Back}}', '{{cloze:Front}}', '{1:MC:', '-1', '1e999',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...MARKS)), {
  minLength: 1,
  maxLength: 4,
});
const cards = sampleCards(2, 1);

function edited(bytes, changes, keepsLength = false) {
  let text = Buffer.from(bytes).toString('latin1');
  // A database is mostly zeros, where a change does nothing.
  const places = [...text.matchAll(/[^\0]/g)].map(({ index }) => index);
  for (const [where, length, mark] of changes) {
    const at = places[where % places.length];
    text = text.slice(0, at) + mark + text.slice(at + (keepsLength ? mark.length : length));
  }
  return Buffer.from(text, 'latin1');
}

const inZip = (zip, path, keepsLength?) => (changes) => {
  const files = unzipSync(zip);
  return zipSync({ ...files, [path]: edited(files[path], changes, keepsLength) });
};
const zstd = await Zstd.load();
const newerDatabase = zipSync({
  'collection.anki21': zstd.decompressChunk(
    unzipSync(fixture('bicol.apkg'))['collection.anki21b'],
    2 ** 17,
  ),
});
const RICH =
  '<ol><li>{{c1::\\(x^{2}\\)}}<sup>2</sup></li></ol><math><msqrt><mi>x</mi></msqrt></math>';
const BRIGHTSPACE = `NewQuestion,MC\nQuestionText,"${RICH}",HTML\nOption,100,a\nOption,0,b\nNewQuestion,SA\nQuestionText,Why?\nAnswer,100,So`;

it.each([
  ['Moodle XML', (changes) => edited(moodleOf([{ ...cards[0], problemText: RICH }]), changes)],
  ['Brightspace CSV', (changes) => edited(Buffer.from(BRIGHTSPACE), changes)],
  ['QTI 1.2', inZip(qti1Of(cards), 'quiz.xml')],
  ['QTI 2.1', inZip(qti2Of([{ ...cards[0], problemText: RICH }]), 'c0.xml')],
  ['an old Anki database', inZip(apkgOf(cards), 'collection.anki2', true)],
  ['a new Anki database', inZip(newerDatabase, 'collection.anki21', true)],
  ['Zstandard', inZip(fixture('bicol.apkg'), 'collection.anki21b', true)],
  ['a list of media', inZip(fixture('bicol.apkg'), 'media', true)],
  [
    'Anki’s templates and fields',
    (changes) => {
      const [front, note] = ['{{cloze:Front}}', RICH].map((it) =>
        edited(Buffer.from(it), changes).toString('latin1'),
      );
      const notes = {
        fields: ['Front', 'Back'],
        templates: [[`{{cloze:Front}}${front}`, '{{Back}}']],
        notes: [[note, note]],
      };
      return zipSync({ 'collection.anki2': ankiCollectionOf(notes) });
    },
  ],
])('damage to %s gives cards or a worded fault', (_, damaged) =>
  fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const result = structuredClone(await read(damaged(changes)));
      const sentences = result.findings.map(describeFinding);
      if (result.fault) sentences.push(describeFault(result.fault));
      expect(sentences.join()).not.toMatch(/undefined|NaN|“”|decks\.findings/);
      expect(result.fault ?? result.cards[0].problemText).toBeTruthy();
    }),
    { seed: 2026, numRuns: 60 },
  ),
);
