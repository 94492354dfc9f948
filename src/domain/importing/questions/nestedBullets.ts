import { asAnswer, bodyOf, type Row } from './rows';
import { ASKS } from './words';

// An outline: a bullet or a number for each question, deeper ones for its choices, and the deepest for its key.

const MOST_BELOW = 12;

export function readNestedBullets(rows: Row[]): void {
  rows.forEach((stem, at) => {
    if (!stem.label) return;
    const below = bulletsBelow(rows, at, stem);
    const choices = below.filter(({ depth }) => depth === below[0]?.depth);
    const [key, another] = below.filter((row) => !choices.includes(row));
    if (!key || another || !isKeyTo(choices, key, stem)) return;
    rows.splice(at + 1, below.length, ...choices, key.role ? key : asAnswer(bodyOf(key)));
    if (stem.label.kind === 'bullet')
      stem.label = { ...stem.label, kind: 'word', name: '', before: undefined };
  });
}

function bulletsBelow(rows: Row[], at: number, { depth: own = 0 }: Row): Row[] {
  const near = rows.slice(at + 1, at + 1 + MOST_BELOW);
  const end = near.findIndex(({ depth = 0 }) => depth <= own);
  return end < 0 ? near : near.slice(0, end);
}

/** It says that it is the answer, or says one of the choices again. Any other is only a remark. */
function isKeyTo(choices: Row[], key: Row, stem: Row): boolean {
  if (choices.length < 2 || choices.some(({ role, label }) => role ?? !label)) return false;
  if (key.role) return key.role === 'answer' && ASKS.test(stem.text);
  const wordsOf = (row: Row): string => bodyOf(row).text.toLowerCase();
  return choices.some((choice) => wordsOf(choice) === wordsOf(key));
}
