import type { Answer, Card } from '@/domain/cards/card';
import { toCsv, type CsvRow } from '@/domain/csv';
import { columnLetter, NEEDS_APOSTROPHE } from '../spreadsheet';
import { statedTypoRule } from './exportDeck';

interface Column {
  name: string;
  cell: (card: Card) => CsvRow[number];
  /** Left out of a deck that has nothing to put in it. */
  isOptional?: boolean;
}

const FEWEST_CHOICE_COLUMNS = 4;
const LEVELS = { 1: 'Easy', 3: 'Average', 5: 'Difficult' };

/** The deck in the layout of the template. It names the pictures, and has no figures or skills. */
export function exportCsv({ cards }: { cards: readonly Card[] }): string {
  const columns = columnsFor(cards).filter(
    ({ isOptional, cell }) => !isOptional || cards.some((card) => cell(card)),
  );
  const rows = cards.map((card) => columns.map(({ cell }) => cell(card)));
  return toCsv([columns.map(({ name }) => name), ...rows], NEEDS_APOSTROPHE);
}

/** A sheet for a teacher to fill in, with an example of each kind of card. */
export function csvTemplate(): string {
  return exportCsv({ cards: TEMPLATE_CARDS });
}

function columnsFor(cards: readonly Card[]): Column[] {
  const most = (count: (card: Card) => number): number => Math.max(0, ...cards.map(count));
  const choiceCount = Math.max(
    FEWEST_CHOICE_COLUMNS,
    most(({ answers }) => answers.length),
  );

  const forChoices = (name: string, field: Exclude<keyof Answer, 'isCorrect'>): Column[] => {
    const isUsed = field === 'text' || cards.some(({ answers }) => answers.some((it) => it[field]));
    return Array.from({ length: isUsed ? choiceCount : 0 }, (_, index) => ({
      name: `${name} ${columnLetter(index)}`,
      cell: ({ answers }) => answers[index]?.[field],
    }));
  };
  const forList = (name: string, field: 'acceptableAnswers' | 'hints'): Column[] =>
    Array.from({ length: most((card) => card[field]?.length ?? 0) }, (_, index) => ({
      name: `${name} ${index + 1}`,
      cell: (card) => card[field]?.[index],
    }));

  return [
    { name: 'Question', cell: (card) => card.problemText },
    ...forChoices('Choice', 'text'),
    { name: 'Right answer', cell: keyCell },
    ...forList('Also accept', 'acceptableAnswers'),
    ...forList('Hint', 'hints'),
    { name: 'Solution', cell: (card) => card.solution },
    { name: 'Title', cell: (card) => card.title },
    { name: 'Topic', cell: (card) => card.category },
    { name: 'Grade', cell: (card) => card.grade },
    { name: 'Difficulty', cell: (card) => LEVELS[card.difficulty] },
    { name: 'Card ID', cell: (card) => card.qrId },
    { name: 'Question number', cell: (card) => card.number?.toString(), isOptional: true },
    { name: 'Keep order', cell: (card) => card.keepOrder?.toString(), isOptional: true },
    { name: 'Type', cell: typeCell, isOptional: true },
    { name: 'Answer form', cell: (card) => card.answerForm, isOptional: true },
    { name: 'Allow typos', cell: (card) => statedTypoRule(card)?.toString(), isOptional: true },
    { name: 'Picture', cell: (card) => card.imageRes, isOptional: true },
    { name: 'Picture description', cell: (card) => card.imageAlt, isOptional: true },
    ...forChoices('Mistake', 'mistake'),
    ...forChoices('Picture', 'imageRes'),
    ...forChoices('Picture description', 'imageAlt'),
  ];
}

function keyCell({ answers, key }: Card): string {
  if (answers.length === 0) return key;
  return answers.flatMap(({ isCorrect }, index) => (isCorrect ? [columnLetter(index)] : [])).join();
}

/** A key of True or False would otherwise be read back with those two choices. */
function typeCell({ answers, key }: Card): string | undefined {
  return answers.length === 0 && /^(?:true|false)$/i.test(key) ? 'input' : undefined;
}

const BLANK = {
  qrId: '',
  grade: 7,
  difficulty: 1,
  answers: [],
  acceptableAnswers: [],
} satisfies Partial<Card>;

function choices(key: string, texts: string[]): Pick<Card, 'key' | 'answers'> {
  return { key, answers: texts.map((text): Answer => ({ text, isCorrect: text === key })) };
}

const TEMPLATE_CARDS: Card[] = [
  {
    ...BLANK,
    title: 'Six sides',
    category: 'Polygons',
    problemText: 'Which polygon has six sides?',
    ...choices('Hexagon', ['Pentagon', 'Hexagon', 'Octagon', 'Decagon']),
    solution: 'Hexa means six.',
  },
  {
    ...BLANK,
    category: 'Polygons',
    problemText: 'Every square is a rectangle.',
    ...choices('True', ['True', 'False']),
    solution: 'A square has four right angles.',
  },
  {
    ...BLANK,
    category: 'Fractions',
    difficulty: 3,
    problemText: 'What is 1/2 + 1/4?',
    key: '3/4',
    acceptableAnswers: ['three quarters'],
    solution: 'Write 1/2 as 2/4.\nThen 2/4 + 1/4 = 3/4.',
  },
];
