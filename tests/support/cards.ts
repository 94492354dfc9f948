/** A small deck whose answers the tests can name, in the shapes that real files have. */

const choices = (right: string, ...wrong: string[]) => [
  { text: right, isCorrect: true },
  ...wrong.map((text) => ({
    text,
    isCorrect: false,
    mistake: `You were thinking of the ${text}.`,
  })),
];

export const SHAPES = {
  qrId: 'g7e01',
  grade: 7,
  category: 'polygons-angles',
  difficulty: 1,
  title: 'Six Sides',
  problemText: 'Which polygon has six sides?',
  imageRes: null,
  answers: choices('hexagon', 'pentagon', 'octagon', 'triangle'),
  solution: 'Hexa means six.\nSo it is a hexagon.',
};

export const FRACTIONS = {
  qrId: 'g8a02',
  grade: 8,
  category: 'fractions-rational',
  difficulty: 3,
  title: 'Pili Tarts',
  problemText: 'What is 1/2 + 1/4?',
  answers: ['3/4', '2/6', '1/8', '1/4'].map((text) => ({ text, isCorrect: text === '3/4' })),
  solution: '1/2 = 2/4, and 2/4 + 1/4 = 3/4.',
};

export const NO_CHOICES = {
  qrId: 'portal01',
  questionType: 'input',
  problemText: 'Explain why a square\nis a rhombus.',
  answers: [],
  expectedAnswer: 'All four of its sides have the same length, which is all that a rhombus needs.',
  imageRes: null,
};

/** Long, and with the letters that voices misread. It is not in the test deck. */
export const LONG = {
  qrId: 'garden',
  title: 'Garden',
  problemText:
    'Mr. Cruz fences quadrilateral ABCD. A side is 2.5 m long. If p(z) = (z + a)/2, what is p(3)?',
  answers: ['(3 + a)/2', '3a'].map((text, index) => ({ text, isCorrect: index === 0 })),
  solution: 'So p(3) = (3 + a)/2.',
};

export const TEST_DECK = [SHAPES, FRACTIONS, NO_CHOICES];
