import type { Card } from '@/domain/cards/card';
import { groupBy } from '@/domain/groupBy';
import { freshId } from './ids';
import type { Kind, Mistake, Problem, Skill } from './skill';
import { createDice } from './writing/dice';

const WRONG_ANSWERS = 3;
const MOST_DRAWS = 5000;

/** A division that did not come out. */
const UNFRIENDLY = /\.\d{4}|NaN|∞/;

/** Such as `triangle-angles.third-angle`. It is a card's `skill`. */
export function kindId(skill: Skill, kind: Kind): string {
  return `${skill.id}.${kind.id}`;
}

/** Whether the answer stands in the hint, as it may by chance: "180°" in "they add up to 180°". */
function givesAway(hint: string, answer: string): boolean {
  const number = /^[₱−]?(\d[\d.,/√ ]*?)(?:[°%]| [a-z].*)?$/.exec(answer)?.[1];
  if (!number) return hint.toLowerCase().includes(answer.toLowerCase());
  return new RegExp(String.raw`(?<![\d.,])${number.replace('.', '\\.')}(?![.,]?\d)`).test(hint);
}

/** Where two slips give one answer, nobody can tell which was made, so neither is named. */
function tellingMistakes({ mistakes }: Problem): Mistake[] {
  const friendly = mistakes
    .filter((mistake) => mistake !== false)
    .filter(({ answer, why }) => !UNFRIENDLY.test(`${answer} ${why}`));
  const byAnswer = groupBy(friendly, ({ answer }) => answer);
  return [...byAnswer.values()].filter(({ length }) => length === 1).flat();
}

function isSound(problem: Problem): boolean {
  const { text, answer, hints, steps, mistakes } = problem;
  const rewardsASlip = mistakes.some((mistake) => mistake && mistake.answer === answer);
  return (
    !rewardsASlip &&
    tellingMistakes(problem).length >= WRONG_ANSWERS &&
    ![text, answer, ...hints, ...steps].some((part) => UNFRIENDLY.test(part)) &&
    !hints.some((hint) => givesAway(hint, answer))
  );
}

/** A fresh problem as a card. The same seed always gives the same one. */
export function writeCard(skill: Skill, kind: Kind, seed: string): Card {
  const id = kindId(skill, kind);
  const dice = createDice(`${id} ${seed}`);

  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const problem = kind.write(dice);
    if (!problem || !isSound(problem)) continue;

    const wrong = dice
      .shuffle(tellingMistakes(problem))
      .slice(0, WRONG_ANSWERS)
      .map(({ answer, why }) => ({ text: answer, isCorrect: false, mistake: why }));
    return {
      qrId: freshId(id, seed),
      grade: skill.grade,
      category: skill.topic,
      difficulty: kind.difficulty,
      title: problem.title,
      problemText: problem.text,
      figure: problem.figure,
      answers: dice.shuffle([{ text: problem.answer, isCorrect: true }, ...wrong]),
      key: problem.answer,
      acceptableAnswers: problem.acceptableAnswers ?? [],
      answerForm: problem.answerForm,
      hints: problem.hints,
      solution: problem.steps.join('\n'),
      skill: id,
    };
  }
  throw new Error(`${id} made no sound problem in ${MOST_DRAWS} draws.`);
}
