import { describe, expect, it } from 'vitest';
import { cardsIn, findingsIn, read } from './reading';

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

describe('choices in one cell', () => {
  it.each([
    ['48|56|64', '48 | *56 | 64'],
    ['48; 56; 64', '48 | *56 | 64'],
    ['48 / 56 / 64', '48 | *56 | 64'],
    ['100,200,300', '100 | *200 | 300'],
    ['1,000, 2,000, 3,000', '1,000 | *2,000 | 3,000'],
    ['1,000,2,000,3,000', '1,000 | *2,000 | 3,000'],
    ['0,5; 1,5; 2,5', '0,5 | *1,5 | 2,5'],
    ['(1, 2), (3, 4), (5, 6)', '(1, 2) | *(3, 4) | (5, 6)'],
    ['|x|; |y|; |z|', '|x| | *|y| | |z|'],
    ['A) red, ripe B) green C) blue', 'red, ripe | *green | blue'],
    ['a. red\nb. green', 'red | *green'],
    ['["red, ripe", "it\'s \\"green\\""]', 'red, ripe | *it\'s "green"'],
    ["['red', 'green']", 'red | *green'],
  ])('reads %j', async (cell, choices) => {
    const file = `Question,Options,Answer\nWhich?,${quoted(cell)},B`;
    expect(await cardsIn(file)).toEqual([`Which? | ${choices}`]);
  });

  it.each([
    'Question,"Options, separated by |",Answer\n',
    'Question,Choices (use |),Answer\n',
    'Question,Vaihtoehdot,Answer\n',
    '',
  ])('finds them below %j', async (header) => {
    const file = `${header}7 × 8?,48|56|64,56\n6 × 6?,36|12|66,36`;
    expect(await cardsIn(file)).toEqual(['7 × 8? | 48 | *56 | 64', '6 × 6? | *36 | 12 | 66']);
  });

  it('warns where commas give a row more choices than the others', async () => {
    const file = 'Question;Options;Answer\nA?;x, y, z;A\nB?;x, y, z;B\nC?;Naga, Cebu, y, z;C';
    expect(await findingsIn(file)).toEqual(['4 cutAtCommas']);
  });

  it('does not take a choice that commas cut for several right answers', async () => {
    const file = 'Question;Options;Answer\nA?;x, y, z;x\nB?;Naga, Cebu, y;Naga, Cebu';
    expect(await findingsIn(file)).toEqual(['3 keyInDoubt']);
  });

  it('reads a list of wrong answers, but not one wrong answer with commas', async () => {
    const header = 'question;correct_answer;incorrect_answers\n';
    expect(await cardsIn(`${header}Why?;so;x, y`)).toEqual(['Why? | *so | x | y']);
    expect(await cardsIn(`${header}Why?;a, b;x, y`)).toEqual(['Why? | *a, b | x, y']);
  });

  it('reads choices in the question’s cell', async () => {
    const file = 'Question,Answer\n"Why?\nA. x\nB. y",B\nWho were A. Bell and B. Pascal?,Inventors';
    expect(await cardsIn(file)).toEqual([
      'Why? | x | *y',
      'Who were A. Bell and B. Pascal? = Inventors',
    ]);
  });
});

describe('points as the key', () => {
  it.each([
    'Question,Answer A,Answer B,Points A,Points B,A Visible,B Visible\nWhy?,x,y,0,5,true,true\nHow?,p,q,5,0,true,true',
    'Question,Option 1,Correct 1,Option 2,Correct 2\nWhy?,x,FALSE,y,TRUE\nHow?,p,TRUE,q,FALSE',
    'Question,A,B,B right?,A right?\nWhy?,x,y,x,\nHow?,p,q,,x',
    'Question,A,B,A,B\nWhy?,x,y,0,1\nHow?,p,q,1,0',
    'Question,Options,Correct\nWhy?,x|y,0|1\nHow?,p|q,1|0',
    'Question,Option,Correct\nWhy?,x,0\nWhy?,y,1\nHow?,p,1\nHow?,q,0',
    'Question,Answer,is_correct\nWhy?,x,no\n,y,yes\nHow?,p,yes\n,q,no',
    'Question,Answer,Points\nWhy?,x,0\n,y,2\nHow?,p,2\n,q,0',
    'Why?,x,0,y,1\nHow?,p,1,q,0',
    'Question,A,B\nWhy?,x,*y\nHow?,p (correct),q',
  ])('reads %j', async (file) => {
    expect(await cardsIn(file)).toEqual(['Why? | x | *y', 'How? | *p | q']);
  });

  it('reads a tick under True or False', async () => {
    expect(await cardsIn('Statement,True,False\nIce is cold.,x,\nIce is hot.,,x')).toEqual([
      'Ice is cold. | *True | False',
      'Ice is hot. | True | *False',
    ]);
  });

  it('loses only one key to a cell that is no number', async () => {
    const file = 'Question,A,B,Points A,Points B\nA?,x,y,n/a,1\nB?,x,y,１,0\nC?,x,y,0,1';
    expect(await cardsIn(file)).toEqual(['A? | x | y', 'B? | *x | y', 'C? | x | *y']);
  });

  it('reports a tie and part credit', async () => {
    const file =
      'Question,A,B,C,Score A,Score B,Score C\nA?,x,y,z,1,0,0\nB?,x,y,z,1,1,0\nC?,x,y,z,2,1,0';
    expect(await findingsIn(file)).toEqual(['3 severalRight', '4 partCreditDropped']);
  });

  it('reads 1 and 0 as true and false beside statements, but not beside sums', async () => {
    expect(await cardsIn('Statement,Correct\nIce is cold.,1\nIce is hot.,0')).toEqual([
      'Ice is cold. | *True | False',
      'Ice is hot. | True | *False',
    ]);
    expect(await cardsIn('Question,Answer\n3 - 2,1\n2 - 2,0')).toEqual(['3 - 2 = 1', '2 - 2 = 0']);
  });

  it.each([
    'Question,A,B\nWhy?,x,y\nHow?,p,q',
    'Question,A,B,Points\nWhy?,x,y,1\nHow?,p,q,2',
    'Question,Options\nWhy?,x|y\nHow?,p|q',
  ])('invents no key for %j', async (file) => {
    expect(await cardsIn(file)).toEqual(['Why? | x | y', 'How? | p | q']);
    expect((await read(file)).sheet.isUnclear).toBe(false);
  });
});

describe('the names of columns', () => {
  it.each([
    'Frage,Richtige Antwort,Falsche Antwort 1,Falsche Antwort 2',
    'Pregunta,Respuesta correcta,Respuesta incorrecta 1,Incorrecta 2',
    'Question,Bonne réponse,Mauvaise réponse 1,Distracteur 2',
    'Pergunta,Resposta certa,Errada 1,Alternativa incorreta 2',
    'Tanong,Tamang sagot,Maling sagot 1,Mali 2',
    'Soal,Jawaban benar,Jawaban salah 1,Jawaban salah 2',
    'Câu hỏi,Đáp án đúng,Đáp án sai 1,Đáp án sai 2',
    'Вопрос,Правильный ответ,Неправильный ответ 1,Неверный ответ 2',
    '问题,正确答案,错误答案1,错误答案2',
    'प्रश्न,सही उत्तर,गलत उत्तर 1,गलत उत्तर 2',
    'Question,Answer,Väärä 1,Väärä 2',
    'Kysymys,Oikea,Väärä 1,Väärä 2',
  ])('finds the wrong answers under %s', async (header) => {
    expect(await cardsIn(`${header}\nWhy?,so,x,y\nHow?,thus,p,q`)).toEqual([
      'Why? | *so | x | y',
      'How? | *thus | p | q',
    ]);
  });

  it.each([
    'Q,A\nWhy?,So\nHow?,Thus',
    'P,R\nWhy?,So\nHow?,Thus',
    'q\ta\nWhy?\tSo\nHow?\tThus',
    'Question - Answer\nWhy? - So\nHow? - Thus',
    'No.,Question,Answer,Points\n1,Why?,So,1\n2,How?,Thus,1\n,TOTAL:,2,2',
    'Question,Answer\nWhy?,So\nHow?,Thus\nTotal points,20 pts',
  ])('makes no card of the header or the total in %j', async (file) => {
    expect(await cardsIn(file)).toEqual(['Why? = So', 'How? = Thus']);
  });

  it('keeps the word "total" in a vocabulary list', async () => {
    expect(await cardsIn('Word,Meaning\ntotal,kabuuan')).toEqual(['total = kabuuan']);
  });

  it.each(['Subject,Unit,Topic', 'Subject,Chapter,Lesson', 'Grade,Subject,Unit'])(
    'takes the topic from the last of %s',
    async (names) => {
      const { cards } = await read(`${names},Question,Answer\nMath,3,Ratios,Why?,So`);
      expect(cards[0].category).toBe('Ratios');
    },
  );

  it('takes the tags off a column of HTML', async () => {
    const file = 'HTML of the question,A,B,Answer\n<p style="x">What is <b>bold</b>?</p>,<b>,<i>,A';
    expect(await cardsIn(file)).toEqual(['What is bold? | *<b> | <i>']);
  });
});

describe('an odd value', () => {
  it.each([
    ['Answer form', 'whatever', ['3 oddValue']],
    ['Answer form', 'Mixed number', []],
    ['Allow typos', 'maybe', ['3 oddValue']],
    ['Solution', 'long '.repeat(5000), ['3 oddValue']],
    ['Picture', 'none', []],
    ['Type', 'Matching', []],
    ['Type', 'Open-ended', []],
    ['Grade', 'VII', []],
    ['Difficulty', '???', []],
  ])('under %s keeps its question', async (name, value, findings) => {
    const file = `Question,Answer,${name}\nWhy?,So\nHow?,Thus,${value}`;
    expect(await cardsIn(file)).toEqual(['Why? = So', 'How? = Thus']);
    expect(await findingsIn(file)).toEqual(findings);
  });

  it('gives a new ID in place of a repeated one', async () => {
    const file = 'ID,Question,Answer\nq1,Why?,So\nQ1,How?,Thus';
    expect((await read(file)).cards.map(({ qrId }) => qrId)).toEqual(['q1', '']);
    expect(await findingsIn(file)).toEqual(['3 repeatedId']);
  });
});

describe('a key unlike the others of its sheet', () => {
  const LETTERED = 'Question;A;B;C;Answer\nWhy?;x;y;z;A\nHow?;x;y;z;C\nWho?;x;y;z;B\n';

  it.each([
    ['5;6;7;7', '5 | 6 | *7', undefined],
    ['1;2;3;2', '1 | *2 | 3', undefined],
    ['2;4;6;2', '2 | 4 | 6', 'keyInDoubt'],
    ['x;y;z;2', 'x | y | z', 'keyInDoubt'],
    ['CO;Co;O;co', 'CO | Co | O', 'keyInDoubt'],
    ['500;1,000;2,000;1000', '500 | *1,000 | 2,000', undefined],
    ['x;y;A and B;A and B', 'x | y | *A and B', undefined],
    ['x;y;z;Б', 'x | *y | z', undefined],
    ['5²;6;7;52', '5² | 6 | 7', 'keyNotAChoice'],
  ])('in %s', async (cells, choices, code) => {
    const { findings } = await read(`${LETTERED}Which?;${cells}`);
    expect((await cardsIn(`${LETTERED}Which?;${cells}`)).at(-1)).toBe(`Which? | ${choices}`);
    expect(findings.find(({ reason }) => reason.key)?.reason.code).toBe(code);
  });
});

describe('sheets that a program wrote', () => {
  it.each(['{"A": "Mars", "B": "Venus"}', 'a-> Mars || b-> Venus'])('splits %s', async (list) => {
    const sheet = `MCQ\tOptions\tAnswer\nWhich is red?\t${list}\tA\nOur star?\t{}\tSun`;
    expect(await cardsIn(sheet)).toEqual(['Which is red? | *Mars | Venus', 'Our star? = Sun']);
  });

  it('does not take a list that it cannot split for the answer', async () => {
    const sheet = 'Question,Options,Answer\nWhich is red?,Mars~Venus,A\nOur star?,,Sun';
    expect(await findingsIn(sheet)).toEqual(['2 tooFewChoices']);
  });

  it.each([
    ['Mumbai|Bombay', 'Mumbai = Bombay'],
    ['P(A|B)', 'P(A|B)'],
    ['ls | wc', 'ls | wc'],
  ])('reads the typed answer %s as %s', async (key, answers) => {
    const sheet = `Question,Type,Options,Answer\nWhat is it?,text,,${key}\nOur star?,text,,Sun`;
    expect(await cardsIn(sheet)).toContain(`What is it? = ${answers}`);
  });

  it('finds no header and no key among questions that have neither', async () => {
    const sheet =
      '1,Which one is a snake?,Java,Python,None of these\n2,Which one do people speak?,English,C,D';
    expect(await cardsIn(sheet)).toEqual([
      'Which one is a snake? | Java | Python | None of these',
      'Which one do people speak? | English | C | D',
    ]);
  });
});
