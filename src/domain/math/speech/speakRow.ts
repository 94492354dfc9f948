import {
  coreOf,
  hasCommas,
  isMinusOne,
  isParenthesised,
  isSign,
  onlyNode,
  wholeNumber,
  withoutParentheses,
} from '../notation/tree';
import type * as Tree from '../notation/tree';
import { speakMoney, speakNumber, speakUnit } from './amounts';
import {
  canDropParentheses,
  isAbsolute,
  isArgument,
  isLeadingScripts,
  isSingle,
  isTerm,
  joint,
  type Place,
} from './joints';
import { DENOMINATOR_NAMES, FUNCTION_WORDS, plural, POWER_NAMES, SIGN_NAMES } from './names';
import { speakLetter, spell, type Voice } from './voice';

/** A long part says where it ends, unless nothing follows it. */
const LAST_ENDS = /(?:, end (?:fraction|exponent|subscript|root|absolute value|set|matrix))+$/;

/** The words for a whole expression. */
export function speakExpression(row: Tree.Row, voice: Voice): string {
  const inner = withoutParentheses(row);
  // Brackets around everything are the sentence's, and a voice marks them with a pause.
  if (inner !== row && onlyNode(inner)?.kind !== 'table') {
    return `(${speakRow(inner, voice).replace(LAST_ENDS, '')})`;
  }
  const words = speakRow(row, voice);
  return voice.endsClause ? words.replace(LAST_ENDS, '') : words;
}

function speakRow(row: Tree.Row, voice: Voice): string {
  let words = '';
  row.forEach((node, index) => {
    if (node.kind === 'gap') return;
    const [isAfterGap, isBeforeGap] = [-1, 1].map((side) => row[index + side]?.kind === 'gap');
    const previous = row[index - (isAfterGap ? 2 : 1)];
    const next = row[index + (isBeforeGap ? 2 : 1)];
    if (previous) words += joint(previous, node, Boolean(isAfterGap));
    words += speakNode(node, { previous, next, isSetApart: isAfterGap || isBeforeGap }, voice);
  });
  return words;
}

function speakNode(node: Tree.MathNode, place: Place, voice: Voice): string {
  switch (node.kind) {
    case 'number': {
      // The zero of 04′ only pads it.
      const isPadded = place.next?.kind === 'unit' && /^0\d$/.test(node.digits);
      return isPadded ? node.digits.slice(1) : speakNumber(node);
    }
    case 'letter':
      return namesPoint(place) ? spell(node.letter) : speakLetter(node.letter, voice);
    case 'points':
      return spell(node.letters);
    case 'word':
      return node.text;
    case 'blank':
      return node.text === '?' ? 'what' : 'blank';
    case 'gap':
      return '';
    case 'sign':
      if (node.sign === '|' && voice.bar) return voice.bar;
      if (node.isUnary && isSign(node, '−', '+'))
        return node.sign === '−' ? 'negative' : 'positive';
      return SIGN_NAMES[node.sign];
    case 'unit':
      return speakUnit(node, place.previous, voice.isAdjective);
    case 'money':
      return speakMoney(node, speakRow(node.amount, voice), voice.isAdjective);
    case 'group':
      return speakGroup(node, place, voice);
    case 'fraction':
      return speakFraction(node, voice);
    case 'mixed':
      return `${node.whole.digits} and ${speakFraction(node.fraction, voice)}`;
    case 'root':
      return speakRoot(node, voice);
    case 'scripts':
      return speakScripts(node, place, voice);
    case 'call':
      return speakCall(node, voice);
    case 'accent':
      return speakAccent(node, voice);
    case 'table':
      return speakTable(node, voice);
  }
}

function namesPoint({ previous }: Place): boolean {
  return isSign(previous, '∠', 'm∠', '△', '⊙');
}

function inParentheses(words: string): string {
  return `open paren ${words} close paren`;
}

function speakGroup(group: Tree.GroupNode, place: Place, voice: Voice): string {
  const { open, close, body } = group;
  // The bar of `P(A | B)` is "given", and that of `{x | x > 0}` is "such that".
  const words = speakRow(body, { ...voice, bar: open === '{' ? 'such that' : 'given' });
  if (open === '|') {
    return isSingle(body)
      ? `the absolute value of ${words}`
      : `the absolute value of the quantity ${words}, end absolute value`;
  }
  const listsMembers =
    body.length === 1 || hasCommas(body) || body.some((node) => isSign(node, '|'));
  if (open === '{' && listsMembers) return `the set ${words}, end set`;
  if (onlyNode(body)?.kind === 'table' || canDropParentheses(group, place)) return words;
  return [SIGN_NAMES[open], words, SIGN_NAMES[close]].filter(Boolean).join(' ');
}

function speakFraction(fraction: Tree.FractionNode, voice: Voice): string {
  const [top, bottom] = [wholeNumber(fraction.numerator), wholeNumber(fraction.denominator)];
  const part = top && bottom && top < bottom && DENOMINATOR_NAMES[bottom];
  if (part) return `${top} ${top === 1 ? part : plural(part)}`;

  const numerator = speakRow(fraction.numerator, voice);
  const denominator = speakRow(fraction.denominator, voice);
  const isShort =
    isTerm(fraction.numerator) && (isTerm(fraction.denominator) || isSingle(fraction.denominator));
  if (!isShort) return `the fraction ${numerator}, all over ${denominator}, end fraction`;
  const pause = fraction.numerator.at(-1)?.kind === 'root' ? ',' : '';
  return `${numerator}${pause} over ${denominator}`;
}

function speakRoot({ index, radicand }: Tree.RootNode, voice: Voice): string {
  const name = rootName(index ? speakRow(index, voice) : '2');
  const words = speakRow(radicand, voice);
  return isSingle(radicand) ? `${name} of ${words}` : `${name} of the quantity ${words}, end root`;
}

function rootName(index: string): string {
  if (index === '2') return 'the square root';
  if (index === '3') return 'the cube root';
  const ordinal = index === 'n' ? 'nth' : DENOMINATOR_NAMES[Number(index)];
  return ordinal ? `the ${ordinal} root` : `the root with index ${index}`;
}

function speakPower(exponent: Tree.Row, voice: Voice): string {
  const name = POWER_NAMES[wholeNumber(exponent) ?? 0];
  if (name) return name;
  const words = speakRow(exponent, voice);
  return isSingle(exponent)
    ? `to the power ${words}`
    : `raised to the exponent ${words}, end exponent`;
}

function speakSubscript(index: Tree.Row, voice: Voice): string {
  const words = speakRow(index, voice);
  return isSingle(index) ? `sub ${words}` : `with subscript ${words}, end subscript`;
}

function speakScripts(node: Tree.ScriptsNode, place: Place, voice: Voice): string {
  const { base, above, below } = node;
  if (isArgument(place.next) && !below && isMinusOne(above))
    return `inverse ${speakNode(base, place, voice)}`;

  const speakBoth = (): (string | undefined)[] =>
    [above, below].map((row) => row && speakRow(row, voice));
  // What is raised before a symbol is no power: the 14 of ¹⁴C.
  if (isLeadingScripts(node)) {
    const [raised, lowered] = speakBoth();
    return [raised && `super ${raised}`, lowered && `sub ${lowered}`].filter(Boolean).join(' ');
  }
  // A reaction's arrow with its conditions.
  if (base.kind === 'sign' && isSign(base, '→', '←', '↔')) {
    return `${SIGN_NAMES[base.sign]}, with ${speakBoth().filter(Boolean).join(' and ')},`;
  }

  const words = [speakBase(base, place, voice)];
  if (isSign(base, '∑', '∏', '∫')) {
    const [to, from] = speakBoth();
    if (to === undefined) words.push(`over ${from} of`);
    else words.push(from === undefined ? `up to ${to} of` : `from ${from} to ${to} of`);
  } else {
    if (below) words.push(speakSubscript(below, voice));
    if (above) words.push(speakPower(above, voice));
  }
  return words.join(' ');
}

/** A power's base always keeps its brackets: they are all that tells `(−3)²` from `−3²`. */
function speakBase(base: Tree.MathNode, place: Place, voice: Voice): string {
  if (isParenthesised(base)) return inParentheses(speakRow(base.body, voice));
  const words = speakNode(base, place, voice);
  const isCompound =
    ['fraction', 'mixed', 'root', 'call', 'scripts'].includes(base.kind) || isAbsolute(base);
  return isCompound ? inParentheses(words) : words;
}

function speakCall({ name, above, below, argument }: Tree.CallNode, voice: Voice): string {
  const isInverse = isMinusOne(above);
  const words = isInverse ? ['inverse', FUNCTION_WORDS[name]] : [FUNCTION_WORDS[name]];
  if (below) words.push(name === 'lim' ? 'as' : 'base', speakRow(below, voice));
  if (above && !isInverse) words.push(speakPower(above, voice));
  if (argument.length === 0) return words.join(' ');

  // Without "of", the base and the argument of log₂ 8 would run together.
  if (below || (above && !POWER_NAMES[wholeNumber(above) ?? 0])) words.push('of');
  return [...words, speakArgument(argument, voice)].join(' ');
}

function speakArgument(argument: Tree.Row, voice: Voice): string {
  const inner = withoutParentheses(argument);
  const words = speakRow(inner, voice);
  const hasOwnBrackets = inner.length === 1 && inner.some((node) => coreOf(node).kind === 'group');
  return isTerm(inner) || isSingle(inner) || hasOwnBrackets ? words : inParentheses(words);
}

function speakAccent({ accent, base }: Tree.AccentNode, voice: Voice): string {
  const words = speakRow(base, voice);
  const marked = isSingle(base) ? words : inParentheses(words);
  const arePoints = onlyNode(base)?.kind === 'points';
  if (accent === 'bar' && arePoints) return `segment ${words}`;
  if (accent === 'arrow') return arePoints ? `ray ${words}` : `vector ${marked}`;
  // The other accents are said by their own names.
  return accent === 'line' || accent === 'arc' ? `${accent} ${marked}` : `${marked} ${accent}`;
}

function speakTable({ form, rows }: Tree.TableNode, voice: Voice): string {
  const lines = rows.map((cells) =>
    cells
      .map((cell) => speakRow(cell, voice))
      .filter(Boolean)
      .join(', '),
  );
  if (form === 'lines' || form === 'cases') return lines.join('; ');
  if (form === 'choose') return inParentheses(lines.join(' choose '));
  const numbered = lines.map((line, index) => `row ${index + 1}: ${line}`);
  return `the matrix ${numbered.join('; ')}, end matrix`;
}
