import { roleOf, type Bracket } from '../notation/signs';
import type * as Tree from '../notation/tree';
import { isAttached, type UnitFactor } from '../notation/units';
import { isTall } from './measure';

/** MathML as plain data. Every tag and attribute comes from this file, never from a deck. */
export interface MathElement {
  tag: string;
  attributes?: Record<string, string>;
  children: MathElement[] | string;
  /** What the drawing alone would not tell a screen reader. */
  means?: 'argument' | 'overline' | 'points';
}

const ACCENT_MARKS: Record<Exclude<Tree.Accent, 'bar'>, string> = {
  arrow: '→',
  line: '↔',
  arc: '⌢',
  hat: 'ˆ',
  tilde: '˜',
  dot: '˙',
  'double dot': '¨',
};

// One pixel at 18 px. The font's own thickness falls between pixels, and bars would differ.
const FRACTION_BAR = { linethickness: '0.0556em' };

const SPACES = { none: '0em', thin: '0.17em', operator: '0.25em', relation: '0.3em' };

function element(
  tag: string,
  children: MathElement['children'],
  attributes?: MathElement['attributes'],
): MathElement {
  return { tag, attributes, children };
}

export function space(width: keyof typeof SPACES): MathElement {
  return element('mspace', [], { width: SPACES[width] });
}

function operator(text: string, before = SPACES.none, after = before): MathElement {
  // Spacing is explicit: an expression is cut into several <math>, so position cannot imply it.
  return element('mo', text, { lspace: before, rspace: after, stretchy: 'false' });
}

function group(children: MathElement[]): MathElement {
  return element('mrow', children);
}

export function rowElement(row: Tree.Row): MathElement {
  return group(row.map((node, index) => toElement(node, row[index - 1])));
}

export function toElement(node: Tree.MathNode, previous?: Tree.MathNode): MathElement {
  switch (node.kind) {
    case 'number':
      return numberElement(node);
    case 'letter':
      return letterElement(node.letter);
    case 'points':
      return { ...element('mi', node.letters), means: 'points' };
    case 'word':
    case 'blank':
      return element('mtext', node.text);
    case 'gap':
      return space('operator');
    case 'sign':
      return signElement(node);
    case 'unit':
      return unitElement(node, previous !== undefined);
    case 'money':
      return group([currencyElement(node), rowElement(node.amount)]);
    case 'group': {
      const isStretchy = node.body.some(isTall);
      const fenced = group([
        fence(node.open, isStretchy),
        rowElement(node.body),
        fence(node.close, isStretchy),
      ]);
      return node.isArgument ? { ...fenced, means: 'argument' } : fenced;
    }
    case 'fraction':
      return element(
        'mfrac',
        [rowElement(node.numerator), rowElement(node.denominator)],
        FRACTION_BAR,
      );
    case 'mixed':
      return group([numberElement(node.whole), toElement(node.fraction)]);
    case 'root':
      return node.index
        ? element('mroot', [rowElement(node.radicand), rowElement(node.index)])
        : element('msqrt', [rowElement(node.radicand)]);
    case 'scripts':
      return withScripts(toElement(node.base, previous), node);
    case 'call':
      return group([callHead(node, previous), { ...rowElement(node.argument), means: 'argument' }]);
    case 'accent':
      return accentElement(node);
    case 'table':
      return tableElement(node);
  }
}

function numberElement({ digits, barred, trailsOff }: Tree.NumberNode): MathElement {
  const number = element('mn', trailsOff ? `${digits}…` : digits);
  return barred ? group([number, overlined([element('mn', barred)])]) : number;
}

/** Italics come from the style sheet, so that variables are set in the text's own typeface. */
function letterElement(letter: string): MathElement {
  if (/[a-z]/.test(letter))
    return element('mi', letter, { mathvariant: 'normal', class: 'variable' });
  return element('mi', letter, { mathvariant: 'normal' });
}

function signElement({ sign, isUnary }: Tree.SignNode): MathElement {
  if (sign === 'm∠') return group([letterElement('m'), operator('∠')]);
  if (sign === '/' || isUnary) return operator(sign);
  const role = roleOf(sign);
  if (role === 'separator') return operator(sign, SPACES.none, SPACES.relation);
  return role === 'operator' || role === 'relation' ? operator(sign, SPACES[role]) : operator(sign);
}

function unitElement({ unit, per }: Tree.UnitNode, followsAmount: boolean): MathElement {
  const parts: MathElement[] = [];
  if (followsAmount && !isAttached(unit)) parts.push(space('operator'));
  if (unit) parts.push(factorElement(unit));
  if (per) parts.push(element('mtext', '/'), factorElement(per));
  return group(parts);
}

function factorElement({ symbol, power }: UnitFactor): MathElement {
  const name = element('mtext', symbol);
  return power ? element('msup', [name, element('mn', String(power))]) : name;
}

export function currencyElement({ currency }: Tree.MoneyNode): MathElement {
  const symbol = element('mtext', currency);
  return currency.length > 1 ? group([symbol, space('operator')]) : symbol;
}

function fence(bracket: Bracket, isStretchy: boolean): MathElement {
  const attributes = { lspace: SPACES.none, rspace: SPACES.none, symmetric: 'true' };
  return element('mo', bracket, { ...attributes, stretchy: String(isStretchy) });
}

/** A bracket on its own, for a group that is cut across lines. */
export function looseFence(bracket: Bracket, isTallGroup: boolean): MathElement {
  if (!isTallGroup) return fence(bracket, false);
  const strut = element('mspace', [], { height: '1.25em', depth: '0.7em' });
  return group([fence(bracket, true), strut]);
}

export function withScripts(base: MathElement, { above, below }: Tree.Scripts): MathElement {
  if (above && below) return element('msubsup', [base, rowElement(below), rowElement(above)]);
  if (above) return element('msup', [base, rowElement(above)]);
  return below ? element('msub', [base, rowElement(below)]) : base;
}

/** A function's name, with its scripts and the spaces around it. */
export function callHead(call: Tree.CallNode, previous?: Tree.MathNode): MathElement {
  const parts = [withScripts(element('mi', call.name), call)];
  if (previous && previous.kind !== 'sign' && previous.kind !== 'gap') parts.unshift(space('thin'));
  if (call.argument[0]?.kind !== 'group') parts.push(space('thin'));
  return group(parts);
}

/** MathML Core has no overline that stretches in every engine, so a border draws it. */
function overlined(children: MathElement[]): MathElement {
  return { ...element('mrow', children, { class: 'overlined' }), means: 'overline' };
}

function accentElement({ accent, base }: Tree.AccentNode): MathElement {
  if (accent === 'bar') return overlined([rowElement(base)]);
  const isWide = base[0]?.kind === 'points';
  const mark = element('mo', ACCENT_MARKS[accent], { stretchy: String(isWide) });
  return element('mover', [rowElement(base), mark], { accent: String(!isWide) });
}

function tableElement({ form, rows }: Tree.TableNode): MathElement {
  const lines = rows.map((cells) =>
    element(
      'mtr',
      cells.map((cell) => element('mtd', [rowElement(cell)])),
    ),
  );
  const table = element('mtable', lines, { class: form });
  return form === 'cases' ? group([fence('{', true), table]) : table;
}
