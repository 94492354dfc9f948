const card = (number: number, problemText: string, choices: string[]) => ({
  qrId: `q${number}`,
  category: number < 3 ? 'Sums' : 'Shapes',
  difficulty: 1,
  problemText,
  answers: choices.map((text, index) => ({ text, isCorrect: index === 0 })),
  keepOrder: true,
  key: choices[0] ?? 'square',
  acceptableAnswers: [],
  solution: 'Count them.',
});

/** The key is always A, and the third is typed. */
export const QUIZ = [
  card(1, 'What is 1 + 1?', ['2', '3', '4', '5']),
  card(2, 'What is 2 + 2?', ['4', '5', '6', '7']),
  card(3, 'Name the shape with four equal sides and angles.', []),
  card(4, 'How many sides has a triangle?', ['3', '4']),
];
