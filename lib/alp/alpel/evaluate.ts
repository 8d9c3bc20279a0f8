import { count, printsAsTyped, quote, type Span, setOwn } from '../../core';
import type { Expression, ExpressionFault } from './ast';
import { Budget, type Meter } from './budget';
import { Failure } from './failure';
import { FUNCTIONS, formatSignature, type LibraryFunction, METHODS, NAMESPACES } from './library';
import { type Argument, Call } from './library/call';
import { applyOperator, chargeForValue, readIndexedValue, readMemberValue } from './operators';
import { unknownFunction, unknownName } from './unknown';
import {
  describeValue,
  isTruthy,
  Numeral,
  resolveNumeral,
  type Scope,
  type Value,
  type ValueMap,
} from './values';

export type Evaluation = { value: Value; fault?: undefined } | { value?: undefined; fault: ExpressionFault };

type Node<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

/** Evaluates an expression. An exception from the scope or from a `Host` is not caught. */
export function evaluate(expression: Expression, scope: Scope, meter?: Meter): Evaluation {
  const evaluator = new Evaluator(expression, scope, new Budget(meter));
  try {
    return { value: evaluator.result(expression) };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    const { reason, message, at = evaluator.current } = thrown;
    // A spent budget is reported on the whole expression, wherever it ran out.
    const { start, end } = reason === 'budget' ? expression : at;
    return { fault: { reason, message, start, end } };
  }
}

class Evaluator {
  /** The parameters of the lambdas that are running, innermost last. */
  readonly #bound: { name: string; value: Value }[] = [];

  constructor(
    /** The node being evaluated, where a `Failure` without a span is reported. */
    public current: Span,
    private readonly scope: Scope,
    private readonly budget: Budget,
  ) {}

  result(expression: Expression): Value {
    return this.budget.checkResult(this.#value(expression));
  }

  // A chain such as `a.b.c` is evaluated in a loop, so the stack grows only with nesting, even when a `Host` evaluates
  // further expressions.
  #value(expression: Expression): Value {
    const links: Expression[] = [];
    for (let link: Expression | undefined = expression; link; link = this.#getSubject(link)) links.push(link);
    this.budget.spend(links.length);
    return links.reduceRight<Value>((subject, link) => this.#apply(link, subject), null);
  }

  /** The operand that is evaluated first and handed to `#apply`. */
  #getSubject(node: Expression): Expression | undefined {
    if (node.kind === 'Binary') return node.left;
    if (node.kind === 'Unary') return node.operand;
    if (node.kind === 'Member' || node.kind === 'Index') return node.object;
    if (node.kind !== 'Call' || node.callee.kind !== 'Member') return undefined;
    return this.#findNamespace(node.callee) === undefined ? node.callee.object : undefined;
  }

  #apply(node: Expression, subject: Value): Value {
    const { budget } = this;
    this.current = node;
    switch (node.kind) {
      case 'Literal':
        return node.numeral === undefined ? node.value : this.#numeral(node.numeral);
      case 'Name':
        return this.#lookup(node);
      case 'ListLiteral':
        return budget.checkResult(node.items.map((item) => this.#value(item)));
      case 'ObjectLiteral': {
        const map: ValueMap = {};
        for (const { key, value } of node.entries) setOwn(map, key, this.#value(value));
        return budget.checkResult(map);
      }
      case 'Unary':
        return node.operator === '!' ? !isTruthy(subject) : this.#negate(node.operand, subject);
      case 'Binary':
        if (node.operator === '&&') return isTruthy(subject) ? this.#value(node.right) : subject;
        if (node.operator === '||') return isTruthy(subject) ? subject : this.#value(node.right);
        return applyOperator(node.operator, subject, this.#operand(node.right, node), budget);
      case 'Member':
        return readMemberValue(subject, node.name, budget);
      case 'Index':
        return readIndexedValue(subject, this.#operand(node.index, node.index), budget);
      case 'Call':
        return this.#call(node, subject);
      case 'Lambda':
        throw new Failure('evaluation', 'A function stands only inside `map( )` or `filter( )`.');
    }
  }

  #numeral(text: string): Value {
    this.budget.spendOnText(text.length);
    return printsAsTyped(text) ? Number(text) : new Numeral(text);
  }

  #negate(operand: Expression, value: Value): Value {
    // The sign of a literal is part of what was typed, as in `-0` and `-1.50`.
    if (operand.kind === 'Literal' && typeof operand.value === 'number')
      return this.#numeral(`-${operand.numeral ?? operand.value}`);
    const number = resolveNumeral(value);
    if (typeof number === 'number') return 0 - number;
    throw new Failure('evaluation', `\`-\` expects a number, found ${describeValue(value)}.`);
  }

  #operand(operand: Expression, operation: Span): Value {
    const value = this.#value(operand);
    this.current = operation;
    return value;
  }

  #lookup(node: Node<'Name'>): Value {
    const bound = this.#bound.findLast(({ name }) => name === node.name);
    if (bound) return bound.value;
    const value = this.scope.lookup(node.name);
    if (value !== undefined) return chargeForValue(value, this.budget);
    throw unknownName(node.name, [...this.#bound.map(({ name }) => name), ...this.scope.names()], node);
  }

  /** `date.now()` calls the library even where a field is named `date`; `date.trim()` then reads the field. */
  #findNamespace({ object, name }: Node<'Member'>): string | undefined {
    if (object.kind !== 'Name' || !NAMESPACES.has(object.name)) return undefined;
    if (this.#bound.some((parameter) => parameter.name === object.name)) return undefined;
    const isLibrary = FUNCTIONS.has(`${object.name}.${name}`) || this.scope.lookup(object.name) === undefined;
    return isLibrary ? object.name : undefined;
  }

  #call(node: Node<'Call'>, subject: Value): Value {
    const { callee } = node;
    if (callee.kind !== 'Name' && callee.kind !== 'Member') {
      throw new Failure('evaluation', "Expected a function's name before `(`.", callee);
    }
    const namespace = callee.kind === 'Member' ? this.#findNamespace(callee) : undefined;
    const receiver = callee.kind === 'Member' && namespace === undefined ? callee.object : undefined;
    const name = namespace === undefined ? callee.name : `${namespace}.${callee.name}`;
    const entry = (receiver ? METHODS : FUNCTIONS).get(name);
    if (!entry) {
      const at = receiver ? { start: callee.end - name.length, end: callee.end } : callee;
      throw unknownFunction(name, receiver !== undefined, at);
    }

    checkArity(entry, node.arguments.length + (receiver ? 1 : 0), node);
    const given = node.arguments.map((argument) => this.#argument(argument));
    if (receiver) given.unshift({ value: subject, at: receiver });
    this.current = node;
    return this.budget.checkResult(entry.run(new Call(entry.name, given, this.budget, this.scope)));
  }

  #argument(at: Expression): Argument {
    if (at.kind !== 'Lambda') return { value: this.#value(at), at };
    const value = (item: Value): Value => {
      this.#bound.push({ name: at.parameter, value: item });
      const result = this.#value(at.body);
      this.#bound.pop();
      return result;
    };
    return { value, at };
  }
}

function checkArity(entry: LibraryFunction, given: number, at: Span): void {
  const { length } = entry.parameters;
  const takesMore = entry.parameters.at(-1)?.startsWith('...');
  if (given === length || (takesMore && given > length)) return;
  const expected = `${takesMore ? 'at least ' : ''}${count(length, 'argument')}`;
  const message = `${quote(formatSignature(entry))} expects ${expected}, found ${given}.`;
  throw new Failure('evaluation', message, at);
}
