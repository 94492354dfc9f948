// Cuts the fonts that math is set in. Run it after adding a sign:
//   npx tsx tools/build/subset-math-font.ts
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { SIGN_SPELLINGS } from '../../src/domain/math/notation/signs.ts';

const packages = new URL('../../node_modules/', import.meta.url);
const MATH_FONTS = new URL('../../src/common/cards/math/fonts/', import.meta.url);
const TEXT_FONTS = new URL('../../src/common/ui/styles/fonts/', import.meta.url);

function charactersBetween(first: string, last: string): string {
  const start = first.charCodeAt(0);
  const length = last.charCodeAt(0) - start + 1;
  return String.fromCharCode(...Array.from({ length }, (_, index) => start + index));
}

const GREEK = charactersBetween('Α', 'ω');
const RADICALS_AND_ACCENTS = '√∛∜⌢ˆ˜˙';

const subsets = [
  {
    name: 'math',
    from: '@fontsource/noto-sans-math',
    file: 'noto-sans-math-latin-400-normal.woff2',
    // A browser takes the layout constants from the first font that has a space.
    characters: ` ${SIGN_SPELLINGS.join('')}${GREEK}${RADICALS_AND_ACCENTS}`,
  },
  {
    name: 'variables',
    from: '@fontsource-variable/atkinson-hyperlegible-next',
    file: 'atkinson-hyperlegible-next-latin-wght-italic.woff2',
    characters: charactersBetween('a', 'z'),
  },
  {
    name: 'currency',
    from: '@fontsource/noto-sans',
    file: 'noto-sans-latin-ext-400-normal.woff2',
    characters: '₱₩',
  },
  {
    name: 'zero',
    from: '@fontsource/noto-sans',
    file: 'noto-sans-latin-400-normal.woff2',
    characters: '0',
    output: TEXT_FONTS,
  },
  {
    name: 'zero-bold',
    from: '@fontsource/noto-sans',
    file: 'noto-sans-latin-700-normal.woff2',
    characters: '0',
    output: TEXT_FONTS,
  },
];

for (const { name, from, file, characters, output = MATH_FONTS } of subsets) {
  const original = await readFile(new URL(`${from}/files/${file}`, packages));
  const subset = await subsetFont(original, characters, { targetFormat: 'woff2' });
  const licence = await readFile(new URL(`${from}/LICENSE`, packages));
  await writeFile(new URL(`${name}.woff2`, output), subset);
  await writeFile(new URL(`${name}.LICENSE.txt`, output), licence);
  console.log(`${name}.woff2: ${subset.length} bytes`);
}
