import { ANSWER_FORMS } from '@/domain/cards/answerForm';
import { flag } from '@/domain/decks/readCard';
import * as v from 'valibot';
import { LONGEST_CARD } from '../limits';
import type { Draft, Omission, Warning } from '../types';
import { readAnswers, type Answers } from './answers';
import type { Cells } from './cells';
import type { ColumnRole, Layout } from './columns';

type Kind = Extract<Omission, { code: 'unsupported' }>['kind'];
type RowOutcome =
  { draft: Draft; warnings: Warning[]; needsKey?: boolean } | { omission: Omission };

const UNSUPPORTED: [Kind, RegExp][] = [
  [
    'essay',
    /^(?:essay|open.?ended|draw$|(?:file.?)?upload|paragraph|long.?answer|(?:video|audio) response)/i,
  ],
  ['poll', /^(?:poll|survey|word.?cloud)$/i],
  ['matching', /^(?:match|categori[sz]e|ass?ocia)/i],
  ['ordering', /^(?:(?:re)?order(?:ing)?|sequencing|puzzle)$/i],
];
/** Beyond this, an essay's key is a model answer that nobody could type. */
const LONGEST_TYPED_KEY = 40;
const NOTHING = /^(?:-+|n\/?a|none|null|no)$/i;

export function readRow(cells: Cells, layout: Layout): RowOutcome {
  const { one, all } = cells;
  if (!one('question')) return { omission: { code: 'noQuestion' } };

  const answers = readAnswers(cells, layout);
  const [kind] = UNSUPPORTED.find(([, words]) => words.test(one('type'))) ?? [];
  if (kind && !hasOneKey(answers)) return { omission: { code: 'unsupported', kind } };
  if ('omission' in answers) return answers;

  const warnings = [...(answers.warnings ?? [])];
  /** An odd value costs the card only that value. */
  function optional(role: ColumnRole, suits: (value: string) => boolean): string | undefined {
    const value = one(role);
    if (value && suits(value)) return value;
    if (value && !NOTHING.test(value))
      warnings.push({ code: 'oddValue', value: value.slice(0, 80) });
    return undefined;
  }

  const problemText = problemOf(cells, layout);
  let room = LONGEST_CARD - [problemText, cells.key, ...cells.choices].join(' ').length;
  const hasRoom = (value: string): boolean => value.length < room && (room -= value.length) > 0;
  const form = optional('answerForm', (value) => formNamed(value) !== undefined);
  const draft: Draft = {
    qrId: one('id'),
    problemText,
    title: optional('title', hasRoom),
    category: one('topic'),
    grade: one('grade'),
    difficulty: one('difficulty'),
    imageRes: optional('picture', (value) => !NOTHING.test(value)),
    imageAlt: one('pictureAlt'),
    answerForm: form && formNamed(form),
    allowTypos: optional('allowTypos', (value) => v.is(flag, value)),
    solution: optional('solution', hasRoom),
    hints: all('hint').filter((hint) => hint && hasRoom(hint)),
    number: Number(one('number')) || undefined,
    keepOrder: /^(?:true|yes|1)$/i.test(one('keepOrder')) || undefined,
    ...answers.fields,
    acceptableAnswers: [...(answers.fields.acceptableAnswers ?? []), ...all('alsoAccept')],
  };
  return { draft, warnings, needsKey: answers.needsKey };
}

/** A passage stands above the question or below it, as their columns do. */
function problemOf({ one }: Cells, { columns }: Layout): string {
  const roles = new Set(columns.roles.filter((role) => role === 'passage' || role === 'question'));
  return [...roles].map(one).filter(Boolean).join('\n');
}

/** Such a row makes a card, whatever its type is called. */
function hasOneKey(answers: Answers): boolean {
  if ('omission' in answers || answers.needsKey) return false;
  const key = answers.fields.expectedAnswer;
  return key === undefined || (key.length <= LONGEST_TYPED_KEY && /[\p{L}\p{N}]/u.test(key));
}

function formNamed(name: string): string | undefined {
  const plain = name.toLowerCase().replace(/[\s_-]/g, '');
  return ANSWER_FORMS.find((form) => form.toLowerCase() === plain);
}
