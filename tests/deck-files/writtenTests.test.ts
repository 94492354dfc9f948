import { isDoubt } from '@/domain/importing/review/mends';
import { expect, it } from 'vitest';
import { fixture, outline, read } from './reading';

// Each case in the fixture is "=== name", a test as typed, "--- gives", and then a line for each
// card and each finding. The cases and what they give are model-labelled.

const cases = String(fixture('written-tests.txt'))
  .split(/^=== /m)
  .slice(1)
  .map((block) => {
    const [, name, text, expected] = /^(.*)\n([^]*)^--- gives\n([^]*)/m.exec(block);
    return [name, text, expected.trimEnd()];
  });

function lineOf(card) {
  const { number, category, solution } = card;
  const parts = [number && `${number}.`, category && `[${category}]`, outline(card).trim()];
  return [...parts, solution && `// ${solution}`].filter(Boolean).join(' ').replaceAll('\n', '⏎');
}

function reasonOf(finding) {
  const { kind, code } = finding.reason;
  return code === 'notUsed' && isDoubt(finding) ? 'notUsed (a doubt)' : (kind ?? code);
}

it.each(cases)('reads %s', async (_, text, expected) => {
  const { cards = [], findings } = await read(text);
  const reasons = findings.map(
    (finding) => `! ${finding.place?.number ?? 'all'} ${reasonOf(finding)}`,
  );
  expect([...cards.map(lineOf), ...reasons].join('\n')).toBe(expected);
});
