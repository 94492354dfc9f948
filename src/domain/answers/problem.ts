import { nameIn, type MathName } from './matching/matchName';
import { quantityIn } from './matching/rivals';
import { stemOf } from './matching/spelling';
import { PERCENT, readUnit, type Unit } from './reading/units';
import { isFiller, wordsIn } from './reading/vocabulary';

/** The thing that a problem asks for, which the words round an answer must not contradict. */
export interface Asked {
  /** The question's own words, from its "what" or "how" on. */
  words: string[];
  /** The nouns asked about: "adult tickets". */
  subject: string[];
  /** Other words that fit it: "length" for "how long", "bamboo" where the sticks are bamboo. */
  related: string[];
  /** The `sin A` of "What is sin A?" */
  name?: MathName;
  /** The points named where the subject is: the A and M of "a rope joins A to M". */
  points: string[];
  /** What the problem calls the numbers that it gives: "total" in "her total is 9", "use" in "uses 5". */
  givens: string[];
  /** The two things that are asked for as one: "one bag and one hat together". */
  pair: string[];
  /** An expression is only to be rewritten, which says nothing of its letters' values. */
  isRewriting: boolean;
  isCount: boolean;
  /** The answer has several parts, so the question may name several things. */
  hasParts: boolean;
  /** What the answer's unit may measure, where the question says. */
  dimensions?: string[];
  /** The units that the problem uses. */
  units: Unit[];
}

const ASKS = /\b(?:what|which|how|where|who|ilan|ano|magkano)\b/i;
const ORDERS =
  /\b(?:find|solve|give|compute|calculate|determine|evaluate|simplify|write|state|name|express|convert|add|subtract|multiply|divide|factor|expand)\b/i;
const COUNTS = /^(?:how many|ilan)(?: more| fewer)?|^\w+ (?:is )?the (?:total )?number of/i;
const REWRITES = /\b(?:simplify|simplest form|expand)\b/i;
const PRONOUN = /^(?:he|she|it|they|his|her|its|their)$/;
const MEASURE =
  /(?<=\d ?|\bin |\b[a-z] )(?:(?:square|cubic) )?[a-z]+(?:\^\d)?(?:\/[a-z]+)?|[°₱$€]/gi;
const FIGURE = /(?<!∠)\b[A-Z]{3,}\b/;
const BEFORE_NUMBER = /\b\w+(?= (?:is |was )?[₱$€]?\d)/g;
const PAIR = /(\w+) and (?:(?:one|an?|the) )?(\w+) together/;
const MONEY = ['peso', 'dollar', 'euro'];

/** What a question implies without naming it: its wording, words that fit, and dimensions. */
const IMPLIED: [RegExp, string, string[]?][] = [
  [/^how long/i, 'length distance hypotenuse time duration haba', ['length', 'time', 'calendar']],
  [/^how (?:far|deep)/i, 'distance length depth away apart layo', ['length']],
  [/^how (?:much )?(?:tall|high)/i, 'height tall high above up ground', ['length']],
  [/^how old|^ilang taon/i, 'age old years gulang', ['calendar']],
  [/^how fast/i, 'speed rate', ['length/time']],
  [/^how heavy/i, 'weight mass', ['mass']],
  [
    /^how much .*\b(?:pay|cost|save|spend|earn)|\b(?:price|cost)\b/i,
    'price cost paid payment share spent money person',
    MONEY,
  ],
  [/∠|\bangles?\b/i, 'angle', ['angle']],
  [/\b(?:sin|cos|tan)\b/i, 'ratio', []],
  [/^where|\b(?:point|vertex)\b/i, 'point coordinates vertex ordered pair'],
  [/\b(?:equation|slope|intercept)\b/i, 'line'],
  [/\badd\b|\+|\bin all\b|together/i, 'sum'],
  [/\bsubtract/i, 'difference'],
  [/\bmultiply/i, 'product'],
  [/\bdivide/i, 'quotient'],
  [/\bfactor/i, 'factored completely'],
  [/\b(?:solve|solutions?)\b/i, 'root set ss'],
  [/\bper ?cent/i, 'percentage rate'],
  [/\b(?:length|height|width|distance)\b/i, 'long'],
];

export function askedIn(problem: string): Asked {
  const question = questionIn(problem);
  const words = wordsIn(question);
  const counted = COUNTS.test(question);
  const subject = subjectOf(question.replace(COUNTS, ''), counted);
  const [noun = ''] = subject;
  const isCount = counted && !readUnit(noun) && !/^(?:square|cubic)$/.test(noun);
  const aboutSubject = sentencesOf(problem)
    .map(wordsIn)
    .filter((sentence) => sentence.includes(noun))
    .flat();
  const labels = problem.toLowerCase().match(BEFORE_NUMBER) ?? [];
  const implied = IMPLIED.filter(([wording]) => wording.test(question));

  return {
    words,
    subject,
    related: [
      ...implied.flatMap(([, fitting]) => fitting.split(' ')),
      ...(aboutSubject.includes('around') ? ['perimeter'] : []),
      ...subject.flatMap((word) => describersOf(word, problem)),
      ...(words.some((word) => PRONOUN.test(word)) ? actorsIn(problem) : []),
      ...wordsIn(FIGURE.exec(problem)?.[0] ?? ''),
    ],
    name: counted ? undefined : nameIn(question).name,
    points: aboutSubject.filter(({ length }) => length === 1),
    givens: labels.flatMap((word) => [word, word.replace(/[ds]$/, '')]),
    pair: PAIR.exec(words.join(' '))?.slice(1) ?? [],
    isRewriting: REWRITES.test(problem) && !problem.includes('='),
    isCount,
    hasParts: false,
    dimensions: isCount ? [] : (quantityIn(subject)?.dimensions ?? implied[0]?.[2]),
    units: (problem.match(MEASURE) ?? [])
      .filter((word) => !/^(?:a|in)$/i.test(word))
      .flatMap((word) => readUnit(word) ?? []),
  };
}

/** The sentences that ask or order, without a condition before its "what". */
function questionIn(problem: string): string {
  const sentences = sentencesOf(problem);
  const asking = sentences.filter((sentence) => sentence.endsWith('?'));
  const ordering = sentences.filter((sentence) => ORDERS.test(sentence));
  const chosen = [asking, ordering, sentences.slice(-1)].find(({ length }) => length > 0) ?? [];
  const text = chosen.join(' ');
  return text.slice(Math.max(0, text.search(asking.length > 0 ? ASKS : ORDERS)));
}

/** The first run of telling words. "Of" continues it, except in "how many cups of rice". */
function subjectOf(question: string, isCounted: boolean): string[] {
  const words = wordsIn(question.replace(ORDERS, '').replace(/^how \w+/i, ''));
  const start = words.findIndex((word) => !isFiller(word));
  const rest = start < 0 ? [] : words.slice(start);
  const end = rest.findIndex(
    (word) =>
      (isFiller(word) || word === 'than') && (isCounted || !/^(?:of|the|an?|its|each)$/.test(word)),
  );
  return rest.slice(0, end < 0 ? undefined : end).filter((word) => !isFiller(word));
}

/** "Bamboo" for "sticks", or "milk" for "cups", where the problem tells of no other kind. */
function describersOf(noun: string, problem: string): string[] {
  const words = problem.match(/[\p{L}']+|[^\s\p{L}]+/gu) ?? [];
  const isTelling = (word = ''): boolean =>
    /^[a-z]{3,}$/.test(word) && !isFiller(word) && !/^(?:many|much|more)$/.test(word);
  const kinds = words.flatMap((word, at) => {
    if (stemOf(word) !== stemOf(noun)) return [];
    const contents = words[at + 1] === 'of' ? words.slice(at + 2, at + 4) : [];
    return [...words.slice(at - 1, at), ...contents].filter(isTelling).join(' ') || [];
  });
  return new Set(kinds).size === 1 ? wordsIn(kinds.join(' ')) : [];
}

function sentencesOf(problem: string): string[] {
  return problem.split(/(?<=[.?!]) /);
}

/** Whom a "she" or an "it" may stand for: the problem's first noun, or a name in it. */
function actorsIn(problem: string): string[] {
  const names = problem.match(/\b[A-Z][a-z]+/g) ?? [];
  return [...subjectOf(problem, true), ...wordsIn(names.join(' '))];
}

/** What a problem's wording says about its answer. */
export const WORDING = {
  rounding:
    /≈|approx|\bnearest\b|\bround(?:ed|ing)?\b(?! (?:trip|table|of))(?<!\b(?:a|the|final|first|each|one) round)|decimal places?|\d ?d\.?p\b|significant|\bestimate|\babout (?:how|what|\d+\.\d)|(?:π|\bpi) ?(?:=|as) ?(?:3\.14|22\/7)|3\.14 for/i,
  conversion: /\bconvert|\b(?:change|express|write|rename) [\d.,/ ]+[a-z°]/i,
  order:
    /\b(?<!any )order\b|arrange|sort|sequence|\bnext\b|\bterms\b|respectively|(?:least|smallest|greatest|largest) to\b/i,
  set: /\b(?:solve|solutions?|roots|zeroe?s|factors|divisors|values|modes|primes?|list|all|set|outcomes|two numbers)\b/i,
  pair: /\b(?:point|coordinates|roots|zeroe?s|solutions|pair)\b/i,
  clock: /^(?!.*\bratio\b).*\b(?:time|clock|when)\b/i,
  spelling: /\bin words\b|\bspell|word form/i,
} as const;

const FUNCTION_NAME = /sin|cos|tan|log|sqrt/g;
const LONE_LETTER = /(?<![\p{L}'°]|\d |[a-z]{2}\/)\p{L}(?![\p{L}∠])/gu;
const ARTICLE = /^[aAI] (?!(?:and|or|in|is|if|to|be|when|equals)\b)[\p{L}\d₱]/u;
/** Letters that touch a number or one another and are part of a sum, as in `2m + 3mn`. */
const LETTERS_IN_SUM = /(?<=[+=*(-] ?\d+)[a-z]{1,3}\b|(?<=\d)[a-z]{1,3}(?= ?[-+=*^)])/g;
const UNIT_REQUEST = /\b(?:in|into|to|many(?: more)?) (?=((?:[a-z°][a-z/^\d]*(?: |\b)){1,4}))/gi;

/** The letters that normalised text uses as variables, in the case it writes them. */
export function variablesIn(text: string): string[] {
  const spaced = text.replace(FUNCTION_NAME, (name, at: number) => {
    const isInWord = /[a-z]{2}/.test(text.slice(at + name.length, at + name.length + 2));
    return isInWord ? name : ' + ';
  });
  const lone = [...spaced.matchAll(LONE_LETTER)].filter(({ 0: letter, index }) => {
    const couldBeUnit = /[mglhs]/i.test(letter) && /\d/.test(spaced.charAt(index - 1));
    return !couldBeUnit && !ARTICLE.test(spaced.slice(index, index + 9));
  });
  const inSums = (spaced.match(LETTERS_IN_SUM) ?? []).filter(
    (run) => run.length === 1 || !readUnit(run),
  );
  return [...lone.map(([letter]) => letter), ...inSums.join('')];
}

/** The unit that the question asks for, looked for in the sentences that ask. */
export function askedUnitIn(problem: string): Unit | undefined {
  const sentences = sentencesOf(problem);
  const firstQuestion = sentences.findIndex((sentence) => sentence.endsWith('?'));
  const asking = sentences.slice(firstQuestion).join(' ');
  if (/\bwhat per ?cent|\bthe percent(?:age)? (?:of )?(?:in|de)crease/i.test(asking))
    return PERCENT;

  for (const [, following = ''] of asking.matchAll(UNIT_REQUEST)) {
    const words = following.trim().split(' ');
    for (let count = words.length; count > 0; count--) {
      const unit = readUnit(words.slice(0, count).join(' '));
      if (unit) return unit;
    }
  }
  return undefined;
}

/** "Quarters" are coins beside dimes, and "How many thirds?" wants a count. */
export function countedPartIn(card: string): string | undefined {
  if (/\b(?:coins?|dimes?|nickels?|penn(?:y|ies))\b/i.test(card)) return 'quarter';
  return /\bmany (\w+)s\b/i.exec(card)?.[1]?.toLowerCase();
}
