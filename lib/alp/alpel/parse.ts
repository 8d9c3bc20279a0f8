import { LIMITS, printsAsTyped, quote, type Span } from '../../core';
import type { BinaryOperator, Expression, ParsedExpression } from './ast';
import { Failure } from './failure';
import { readToken, type Token } from './tokens';

/** Each link of `a + b + …` or `a.b.…` deepens the tree, and whatever walks the tree may recurse. */
const MAX_CHAIN_LENGTH = 500;

/** The binary operators by precedence, lowest first. */
const PRECEDENCE: readonly (readonly BinaryOperator[])[] = [
  ['||'],
  ['&&'],
  ['==', '!=', '<', '<=', '>', '>=', 'in', 'contains'],
  ['+', '-'],
  ['*', '/'],
];
const OPERATORS = new Map<string, { operator: BinaryOperator; level: number }>(
  PRECEDENCE.flatMap((operators, level) =>
    operators.map((operator) => [operator, { operator, level }] as const),
  ),
);
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const FOREIGN_WORDS = new Map([
  ['and', '&&'],
  ['or', '||'],
  ['is', '=='],
]);

/** `toOffset` maps an index in `text`, from 0 to its length, to an offset in the file. Never throws. */
export function parseExpression(text: string, toOffset: (index: number) => number): ParsedExpression {
  try {
    return { expression: new Parser(text, toOffset).whole() };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    const { reason, message, at = { start: 0, end: text.length } } = thrown;
    return { fault: { reason, message, start: toOffset(at.start), end: toOffset(at.end) } };
  }
}

class Parser {
  #token: Token;
  #previous: Token | undefined;
  #nesting = 0;
  /** The height of the tree that was parsed last. */
  #height = 0;

  constructor(
    private readonly text: string,
    private readonly toOffset: (index: number) => number,
  ) {
    this.#token = readToken(text, 0);
  }

  whole(): Expression {
    if (this.#token.kind === 'end') throw new Failure('syntax', 'Expected an expression, found nothing.');
    const expression = this.#binary(0);
    if (this.#token.text !== '' || this.#token.kind === 'string') throw this.#unexpected('an operator');
    return expression;
  }

  // binary: unary (operator unary)*
  #binary(minLevel: number): Expression {
    const first = this.#token;
    let left = this.#unary();
    for (;;) {
      const next = this.#token.kind === 'string' ? undefined : OPERATORS.get(this.#token.text);
      if (!next || next.level < minLevel) return left;
      const height = this.#height;
      this.#advance();
      const right = this.#binary(next.level + 1);
      left = { kind: 'Binary', operator: next.operator, left, right, ...this.#finish(first, height) };
    }
  }

  // unary: (`!` | `-`) unary | postfix
  #unary(): Expression {
    const first = this.#token;
    const operator = this.#take('!') ? '!' : this.#take('-') ? '-' : undefined;
    if (!operator) return this.#postfix();
    const operand = this.#nested(first, () => this.#unary());
    return { kind: 'Unary', operator, operand, ...this.#finish(first) };
  }

  // postfix: primary (`.` name | `[` binary `]` | `(` arguments `)`)*
  #postfix(): Expression {
    const first = this.#token;
    let object = this.#primary();
    for (;;) {
      const open = this.#token;
      const height = this.#height;
      if (this.#take('.')) {
        if (this.#token.kind !== 'name') throw this.#unexpected("a member's name");
        object = { kind: 'Member', object, name: this.#advance().text, ...this.#finish(first) };
      } else if (this.#take('[')) {
        const index = this.#enclosed(open, ']');
        object = { kind: 'Index', object, index, ...this.#finish(first, height) };
      } else if (this.#take('(')) {
        const given = this.#sequence(open, ')', () => this.#argument());
        object = { kind: 'Call', callee: object, arguments: given, ...this.#finish(first, height) };
      } else {
        return object;
      }
    }
  }

  // primary: literal | name | `(` binary `)` | `[` items `]` | `{` entries `}`
  #primary(): Expression {
    const first = this.#token;
    this.#height = 0;
    if (this.#take('(')) return this.#enclosed(first, ')');
    if (this.#take('[')) {
      const items = this.#sequence(first, ']', () => this.#binary(0));
      return { kind: 'ListLiteral', items, ...this.#finish(first) };
    }
    if (this.#take('{')) {
      const entries = this.#sequence(first, '}', () => this.#entry());
      return { kind: 'ObjectLiteral', entries, ...this.#finish(first) };
    }
    if (first.kind === 'symbol' || first.kind === 'end') throw this.#unexpected('a value');

    const { kind, text } = this.#advance();
    const value = kind === 'string' ? text : kind === 'number' ? Number(text) : CONSTANTS.get(text);
    if (value === Infinity) throw new Failure('syntax', `${quote(text)} is too large for a number.`, first);
    const span = this.#finish(first);
    if (typeof value === 'number' && !printsAsTyped(text))
      return { kind: 'Literal', value, numeral: text, ...span };
    return value === undefined ? { kind: 'Name', name: text, ...span } : { kind: 'Literal', value, ...span };
  }

  // entry: (name | string) `:` binary
  #entry(): { key: string; value: Expression } {
    if (this.#token.kind !== 'name' && this.#token.kind !== 'string') throw this.#unexpected('a key');
    const key = this.#advance().text;
    if (!this.#take(':')) throw this.#unexpected('`:`');
    return { key, value: this.#binary(0) };
  }

  // argument: (name `=>`)? binary
  #argument(): Expression {
    const first = this.#token;
    const argument = this.#binary(0);
    if (argument.kind !== 'Name' || !this.#take('=>')) return argument;
    const body = this.#binary(0);
    return { kind: 'Lambda', parameter: argument.name, body, ...this.#finish(first) };
  }

  #enclosed(open: Token, close: string): Expression {
    const inner = this.#nested(open, () => this.#binary(0));
    this.#close(open, close, quote(close));
    return inner;
  }

  // sequence: (item (`,` item)* `,`?)? close
  #sequence<Item>(open: Token, close: string, item: () => Item): Item[] {
    const items: Item[] = [];
    let height = 0;
    while (!this.#isAt(close) && this.#token.kind !== 'end') {
      items.push(this.#nested(open, item));
      height = Math.max(height, this.#height);
      if (!this.#take(',')) break;
    }
    this.#close(open, close, `\`,\` or ${quote(close)}`);
    this.#height = height;
    return items;
  }

  #close(open: Token, close: string, expected: string): void {
    if (this.#take(close)) return;
    if (this.#token.kind !== 'end') throw this.#unexpected(expected);
    const message = `This ${quote(open.text)} is never closed: expected ${quote(close)} before the end of the expression.`;
    throw new Failure('syntax', message, open);
  }

  #nested<Result>(open: Token, parse: () => Result): Result {
    if (++this.#nesting > LIMITS.nesting) {
      throw new Failure('nesting', `An expression may nest at most ${LIMITS.nesting} deep.`, open);
    }
    const result = parse();
    this.#nesting--;
    return result;
  }

  /** Returns the span of the node that began at `first`. `otherHeight` is the height of its earlier child. */
  #finish(first: Token, otherHeight = 0): Span {
    const last = this.#previous ?? first;
    this.#height = Math.max(this.#height, otherHeight) + 1;
    // The first operand adds to the height but is not an operation.
    if (this.#height - 1 > MAX_CHAIN_LENGTH) {
      const message = `An expression may chain at most ${MAX_CHAIN_LENGTH} operations. To test many values, write \`x in [a, b]\`.`;
      throw new Failure('nesting', message, last);
    }
    return { start: this.toOffset(first.start), end: this.toOffset(last.end) };
  }

  #isAt(symbol: string): boolean {
    return this.#token.kind === 'symbol' && this.#token.text === symbol;
  }

  #take(symbol: string): boolean {
    if (!this.#isAt(symbol)) return false;
    this.#advance();
    return true;
  }

  #advance(): Token {
    const token = this.#token;
    this.#previous = token;
    this.#token = readToken(this.text, token.end);
    return token;
  }

  #unexpected(expected: string): Failure {
    const token = this.#token;
    const before = this.#previous;
    const shown = ({ start, end }: Token): string => quote(this.text.slice(start, end));
    const found = token.kind === 'end' ? 'the end of the expression' : shown(token);
    const message = `Expected ${expected}${before ? ` after ${shown(before)}` : ''}, found ${found}.`;
    const at = (token.kind === 'end' && before) || token;
    return new Failure('syntax', message + getSyntaxAdvice(token, before), at);
  }
}

function getSyntaxAdvice(token: Token, before: Token | undefined): string {
  const operator = token.kind === 'name' ? FOREIGN_WORDS.get(token.text.toLowerCase()) : undefined;
  if (operator) return ` Write ${quote(operator)}.`;
  if ([token, before].some((word) => word?.kind === 'name' && word.text === 'not')) {
    return ' Write `!` for "not".';
  }
  if (token.kind === 'symbol' && token.text === '=>') {
    return ' A function takes one parameter, and stands only inside `map( )` or `filter( )`.';
  }
  return token.kind === 'name' && before?.kind === 'name' ? ' If this is text, put it in quotes.' : '';
}
