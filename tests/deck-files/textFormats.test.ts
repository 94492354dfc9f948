import { describe, expect, it } from 'vitest';
import { cardsIn, findingsIn, fixture, read } from './reading';

describe('GIFT', () => {
  it.each([
    ['Pick: one{~a =b ~c}', 'Pick: one | a | *b | c'],
    ['Pick{= a ~ b}', 'Pick | *a | b'],
    ['Pick{~a=b~c}', 'Pick | a | *b | c'],
    ['Pick{~%100%a ~%0%b}', 'Pick | *a | b'],
    ['Mayon is {~a lake =a volcano} in Albay.', 'Mayon is _____ in Albay. | a lake | *a volcano'],
    ['::T:: 7 is prime.{TRUE}";', '7 is prime. | *True | False'],
    ['It is {~a =b}\nin May.', 'It is _____\nin May. | a | *b'],
    ['Six?{=6 =six}', 'Six? = 6 = six'],
    ['Pi?{#3.14:0}', 'Pi? = 3.14'],
    ['Pi?{#\n(\n=3.14:0\n}', 'Pi? = 3.14'],
    ['From 1 to 3?{#1..3}', 'From 1 to 3? = 2 = 1 = 3'],
    [String.raw`1 \= \{x\}\: \#\~\\?\nGo{=a\=b ~c}`, '1 = {x}: #~\\?\nGo | *a=b | c'],
    ['Solve 2x = 8.{~x = 2 =x = 4}', 'Solve 2x = 8. | x = 2 | *x = 4'],
    ['Solve.{\n~ x = 2\n\n= x = 4\n}', 'Solve. | x = 2 | *x = 4'],
    [
      String.raw`\(\frac{1}{2} \neq\) {=\(\frac{1}{3}\) ~0.5}`,
      String.raw`\(\frac{1}{2} \neq\) | *\(\frac{1}{3}\) | 0.5`,
    ],
    ['What does <title> hold?{=<b>text ~a -> b}', 'What does <title> hold? | *<b>text | a -> b'],
    [
      '[html]<p>Is &lt;b&gt; x<sup>2</sup>?</p>{=<p>Yes</p> ~[plain]<p>}',
      'Is <b> x²? | *Yes | <p>',
    ],
    ['[html]Which?<ol><li>a</li><li>b</li></ol>{=1 ~2}', 'Which?\n1. a\n2. b | *1 | 2'],
    ['No key?{~a ~b}', 'No key? | a | b'],
    ['White?{=#fff ~#000}', 'White? | *#fff | #000'],
  ])('reads %j', async (file, card) => expect(await cardsIn(file)).toEqual([card]));

  it('keeps titles, categories and feedback', async () => {
    expect((await read(fixture('quiz.gift'))).cards[0]).toMatchObject({
      title: 'Volcano',
      category: 'Bicol',
      solution: 'It is in Albay.',
      answers: [{ isCorrect: true }, { mistake: 'Taal is in Batangas.' }],
    });
  });

  it('names the line and the reason of each question that it leaves out', async () => {
    expect(await findingsIn(fixture('quiz.gift'))).toEqual([
      '10 essay',
      '12 matching',
      '14 severalRight',
      '18 notAQuestion',
      '20 unclosed',
      '22 severalBlanks',
      '24 rangeNarrowed',
    ]);
  });

  it('needs no blank line between questions', async () => {
    expect(await cardsIn('One?{T}\nTwo?{F}\n::3::Three?{=a}')).toHaveLength(3);
  });
});

describe('Aiken', () => {
  it.each([
    ['Why?\nA. x\nB) y\nANSWER: B', 'Why? | x | *y'],
    ['Read.\n\nWhy?\n\na) x\nb) y\n\nAnswer: a', 'Read.\nWhy? | *x | y'],
    ['Who?\nA. Rizal,\nthe writer\nB. Luna\nANSWER:A', 'Who? | *Rizal,\nthe writer | Luna'],
    ['A. Bonifacio led what?\nA. KKK\nB. {=x}\nANSWER: A', 'A. Bonifacio led what? | *KKK | {=x}'],
  ])('reads %j', async (file, card) => expect(await cardsIn(file)).toEqual([card]));

  it('makes no card whose answer is a letter', async () => {
    const file = 'Why? A. x B. y\nANSWER: A\n\nHow?\nA. x\nANSWER: A';
    expect(await cardsIn(file)).toEqual(['Why? | *x | y', 'How?\nA. x = ']);
    expect(await findingsIn(file)).toEqual(['4 keyWithoutChoices']);
  });

  it('takes no key from a broken question', async () => {
    const question = (stem, end) => `${stem}\nA. x\nB. y\n${end}`;
    const file = [
      'Quiz 1\n\n',
      question('1. No key?', ''),
      question('2. Good?', 'ANSWER: A\n'),
      question('3. Both?', 'ANSWER: A, B\n'),
      question('4. Absent?', 'ANSWER: E\n'),
      question('5. Skips?', 'D. z\nANSWER: B'),
    ].join('');
    expect(await cardsIn(file)).toEqual([
      'No key? | x | y',
      'Good? | *x | y',
      'Absent? | x | y',
      'Skips? | x | y | z',
    ]);
    expect(await findingsIn(file)).toEqual([
      '1 notUsed',
      '10 severalRight',
      '14 keyNotAChoice',
      '18 choicesOutOfOrder',
    ]);
  });
});

describe('Quizlet', () => {
  const PAIRS = [
    ['sili', 'chili, a hot pepper'],
    ['x-axis', 'the level line'],
    ['<title>', 'names a page'],
    ['"Dios" mabalos', 'thanks'],
    ['pili', 'a nut'],
  ];
  const SIDES = ['\t', ',', ' - ', ';', '|', '::', ' = ', '###', '=>', ' / '];
  const separators = SIDES.flatMap((sides) =>
    ['\n', '\n\n', ';', '@@'].filter((cards) => cards !== sides).map((cards) => [sides, cards]),
  );

  it.each(separators)('reads %j between sides and %j between cards', async (sides, cards) => {
    const file = PAIRS.map((pair) => pair.join(sides) + cards).join('');
    expect(await cardsIn(file)).toEqual(PAIRS.map((pair) => pair.join(' = ')));
  });

  it.each([
    ['[1, 5]\tclosed\n{}\tempty set\n{T}\ta set', 3],
    ['one\tisa\ntwo\tduwa\nsix\tanom\nquestion\tanswer\nten\tsampulo', 5],
    ['Term\tDefinition\none\tisa', 1],
    ['one\tisa', 1],
    ['Laing, taro leaves that are cooked slowly in coconut milk\n'.repeat(3), 3],
  ])('reads %j as %i cards', async (file, count) =>
    expect(await cardsIn(file)).toHaveLength(count),
  );

  it.each(['10 - 4 = 6\n9 - 3 = 6\n8 - 1 = 7', '10-4=6\n9-3=6\n8-1=7'])(
    'does not split %j at its minus signs',
    async (file) => expect((await read(file)).cards.map(({ key }) => key)).toEqual(['6', '6', '7']),
  );

  it('reads lines that are labelled Q and A', async () => {
    const file = 'Q: What is 2 + 2?\nA: 4\n\nQ2. Name it:\nsili\nA: chili, hot\nQ: Why?';
    expect(await cardsIn(file)).toEqual(['What is 2 + 2? = 4', 'Name it:\nsili = chili, hot']);
    expect(await findingsIn(file)).toEqual(['7 noKey']);
  });

  it('takes "Statement, True or False" for a header', async () => {
    expect(await cardsIn('Statement,True or False\nFish fly,FALSE')).toEqual([
      'Fish fly | True | *False',
    ]);
  });

  it('reports a card with no back', async () => {
    expect(await findingsIn('one\tisa\ntwo\t\nsix\tanom')).toEqual(['2 noKey']);
  });
});

describe('Anki', () => {
  it('follows the file’s settings', async () => {
    const file =
      '#separator:Pipe\n#html:true\n#deck:Bikol\n#guid column:1\n#deck column:2\n#tags column:5\ng1|Bikol::Food|What is <b>laing</b>?<img src="a.png" alt="A bowl">|taro<br>&amp; gata[sound:a.mp3]|tag';
    expect(await read(file)).toMatchObject({
      format: 'anki',
      name: 'Bikol',
      cards: [
        {
          problemText: 'What is laing?',
          key: 'taro\n& gata',
          category: 'Food',
          imageAlt: 'A bowl',
        },
      ],
    });
    expect(await findingsIn(file)).toEqual(['7 soundDropped', '7 missingPicture']);
  });

  it('leaves markup alone where the fields are not HTML', async () => {
    expect(await cardsIn('#separator:tab\n#html:false\n#1: <b>?\tbold')).toEqual([
      '#1: <b>? = bold',
    ]);
  });

  it('reads a file that was saved again with another separator', async () => {
    expect(await cardsIn('#separator:comma\n"a, b";"c"\n"d, e";"f"')).toEqual([
      'a, b = c',
      'd, e = f',
    ]);
  });

  it('makes a card of each cloze', async () => {
    expect(await cardsIn('#html:false\n{{c1::Mayon}} is in {{c2::Albay::province}}.\t')).toEqual([
      '_____ is in Albay. = Mayon',
      'Mayon is in _____ (province). = Albay',
    ]);
  });
});

describe('Lihyara JSON', () => {
  it('takes cards without IDs, and reports broken ones by position', async () => {
    const card = { problemText: 'Why?', expectedAnswer: 7 };
    const file = JSON.stringify([card, card, { ...card, qrId: 'a' }, { ...card, qrId: 'A' }, 5]);
    expect((await read(file)).cards.map(({ qrId }) => qrId)).toEqual(['', '', 'a']);
    expect(await findingsIn(file)).toEqual(['4 duplicateId', '5 notACard']);
  });
});
