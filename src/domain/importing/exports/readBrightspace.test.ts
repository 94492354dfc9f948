import { expect, it } from 'vitest';
import { cardsIn, findingsIn, read } from '../../../../tests/deck-files/reading';

const BANK = `//Volcanoes,,,,
NewQuestion,MC,,,
ID,GEO-1,,,
Title,Cones,,,
QuestionText,"<p>Which gives off SO<sub>2</sub>, ash and lava?</p>",HTML,,
Points,1,,,
Option,0,<river>,,A river only carries it.
Option,100,Mayon,,
Option,25,A spring,,
Feedback,Mayon is active.,,,
,,,,
NewQuestion,TF,,,
QuestionText,Mayon is in Cebu.,,,
TRUE,0,,,
FALSE,100,It is in Albay.,,
NewQuestion,SA,,,
QuestionText,Name the lake.,,,
Answer,100,Taal,,
Answer,100,Taal Lake,regexp,
Answer,100,^Ta+l$,regexp,
NewQuestion,MS,,,
QuestionText,Which are rocks?,,,
Option,1,basalt,,
Option,1,pumice,,
NewQuestion,WR,,,
QuestionText,Describe an eruption.,,,
NewQuestion,M,,,
QuestionText,Match them.,,,
NewQuestion,MC,,,
QuestionText,Which is highest?,,,
Image,peaks.png,,,
Option,0,Apo,,
Option,0,Pulag,,
`;

it('makes a card of each question with one answer, and lists the others', async () => {
  expect(await cardsIn(BANK)).toEqual([
    'Which gives off SO₂, ash and lava? | <river> | *Mayon | A spring',
    'Mayon is in Cebu. | True | *False',
    'Name the lake. = Taal = Taal Lake',
    'Which is highest? | Apo | Pulag',
  ]);
  expect(await findingsIn(BANK)).toEqual([
    '2 partCreditDropped',
    '21 severalRight',
    '25 essay',
    '27 matching',
    '29 missingPicture',
  ]);
});

it('keeps titles and feedback', async () => {
  const { format, cards } = await read(BANK);
  expect(format).toBe('brightspace');
  expect(cards[0]).toMatchObject({ title: 'Cones', solution: 'Mayon is active.' });
  expect(cards[0].answers[0].mistake).toBe('A river only carries it.');
  expect(cards[1].solution).toBe('It is in Albay.');
});

it('is read as Excel saves it with semicolons', async () => {
  const file = 'NewQuestion;MC\nQuestionText;1,5 + 1?\nOption;0;1,6\nOption;100;2,5';
  expect(await cardsIn(file)).toEqual(['1,5 + 1? | 1,6 | *2,5']);
});
