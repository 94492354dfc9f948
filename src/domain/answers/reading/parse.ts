import {
  isWhole,
  numeral,
  times,
  unsigned,
  type Expression,
  type FunctionName,
  type Numeral,
} from '../algebra/expression';
import type { Conventions } from './conventions';
import { tokenise, type Token } from './tokens';

const DEGREE: Expression = { type: 'symbol', name: '°' };
const TAKES_ANGLE = /^(?:sin|cos|tan|csc|sec|cot)$/;
const INVERSES: Partial<Record<FunctionName, FunctionName>> = {
  sin: 'arcsin',
  cos: 'arccos',
  tan: 'arctan',
};

class NotAnExpression extends Error {}

export function parseExpression(text: string, conventions: Conventions): Expression | undefined {
  const tokens = tokenise(text, conventions);
  if (!tokens) return undefined;
  try {
    return new Parser(tokens).parse();
  } catch (error) {
    if (error instanceof NotAnExpression) return undefined;
    throw error;
  }
}

/** Recursive descent that never backtracks, so each token is read once. */
class Parser {
  private position = 0;
  private isBetweenBars = false;

  constructor(private readonly tokens: Token[]) {}

  parse(): Expression {
    const expression = this.sum();
    if (this.peek()) throw new NotAnExpression();
    return expression;
  }

  private sum(): Expression {
    const first = this.term();
    const terms = [first];
    while (this.isAt('+') || this.isAt('-')) terms.push(this.term());
    return terms.length === 1 ? first : { type: 'sum', terms };
  }

  private term(): Expression {
    const readPower = (): Expression => this.power();
    return this.signed(() => {
      let term = this.power();
      for (;;) {
        if (this.take('/')) term = { type: 'quotient', top: term, bottom: this.denominator(term) };
        else if (this.take('*')) term = times(term, this.signed(readPower));
        else if (this.isAtFactor()) term = times(term, this.power());
        else return term;
      }
    });
  }

  private signed(read: () => Expression): Expression {
    if (this.take('-')) return { type: 'negation', operand: this.signed(read) };
    return this.take('+') ? this.signed(read) : read();
  }

  /** As the app typesets it: `6x²/3x` has `3x` below the bar, but `1/2x` is half of x. */
  private denominator(top: Expression): Expression {
    return this.signed(() => {
      const first = this.power();
      return isWhole(top) && isWhole(first) ? first : this.withTouchingFactors(first);
    });
  }

  private withTouchingFactors(first: Expression): Expression {
    let product = first;
    while (this.isAtFactor() && !this.peek()?.followsSpace) product = times(product, this.power());
    return product;
  }

  private power(): Expression {
    const base = this.atom();
    if (this.take('°')) return times(base, DEGREE);
    if (!this.take('^')) return base;
    return { type: 'power', base, exponent: this.exponent() };
  }

  private exponent(): Expression {
    return this.signed(() => {
      // In `x^2 1/2` the exponent is not a mixed number.
      const base = this.takeNumeral() ?? this.atom();
      return this.take('^') ? { type: 'power', base, exponent: this.exponent() } : base;
    });
  }

  private atom(): Expression {
    const number = this.takeNumeral();
    if (number) return this.mixedNumber(number) ?? number;
    if (this.take('(')) return this.enclosed(')');
    if (this.take('|')) return { type: 'call', name: 'abs', argument: this.enclosed('|') };

    const token = this.tokens[this.position++];
    if (token?.type === 'symbol') return { type: 'symbol', name: token.name };
    if (token?.type === 'function') return this.call(token.name);
    throw new NotAnExpression();
  }

  private mixedNumber(whole: Numeral): Expression | undefined {
    const top = this.peek();
    const bottom = this.peek(2);
    if (top?.type !== 'numeral' || !this.isAt('/', 1) || bottom?.type !== 'numeral')
      return undefined;
    if (![whole, top, bottom].every(isWhole)) return undefined;
    this.position += 3;
    return { type: 'mixed', whole: whole.value, top: top.value, bottom: bottom.value };
  }

  private enclosed(closing: ')' | '|'): Expression {
    const wasBetweenBars = this.isBetweenBars;
    this.isBetweenBars = closing === '|';
    const inside = this.sum();
    this.isBetweenBars = wasBetweenBars;
    if (!this.take(closing)) throw new NotAnExpression();
    return inside;
  }

  private call(name: FunctionName): Expression {
    if (name === 'sqrt' || name === 'cbrt') return { type: 'call', name, argument: this.atom() };

    const base = name === 'log' && this.take('_') ? this.exponent() : undefined;
    const exponent = this.take('^') ? this.exponent() : undefined;
    const argument = this.argument();
    const inverse = INVERSES[name];
    if (inverse && exponent?.type === 'negation' && isWhole(unsigned(exponent))) {
      return { type: 'call', name: inverse, argument };
    }

    // School problems mean degrees by `cos 32`.
    const isInDegrees = TAKES_ANGLE.test(name) && argument.type === 'numeral';
    let call: Expression = {
      type: 'call',
      name,
      argument: isInDegrees ? times(argument, DEGREE) : argument,
    };
    if (base)
      call = { type: 'quotient', top: call, bottom: { type: 'call', name, argument: base } };
    return exponent ? { type: 'power', base: call, exponent } : call;
  }

  /** `sin 2x` is sin(2x), and `sinxcosx` is two calls. */
  private argument(): Expression {
    if (this.isAt('(')) return this.atom();
    let argument = this.power();
    while (this.peek()?.type === 'symbol' && !this.peek()?.followsSpace) {
      argument = times(argument, this.power());
    }
    return argument;
  }

  /** A bare number is a factor only after a bracket: `2 3` and `x2` are slips, not products. */
  private isAtFactor(): boolean {
    const token = this.peek();
    if (token?.type === 'numeral') return this.isAt(')', -1) && !token.followsSpace;
    if (token?.type === 'sign') return this.isAt('(') || (this.isAt('|') && !this.isBetweenBars);
    return token !== undefined;
  }

  private peek(offset = 0): Token | undefined {
    return this.tokens[this.position + offset];
  }

  private isAt(sign: string, offset = 0): boolean {
    const token = this.peek(offset);
    return token?.type === 'sign' && token.sign === sign;
  }

  private take(sign: string): boolean {
    const isThere = this.isAt(sign);
    if (isThere) this.position++;
    return isThere;
  }

  private takeNumeral(): Numeral | undefined {
    const token = this.peek();
    if (token?.type !== 'numeral') return undefined;
    this.position++;
    return numeral(token.value, token.places);
  }
}
