import type { Span } from '../../../core/text/span';
import { quote } from '../../../core/text/wording';
import type { Budget } from '../budget';
import { Failure } from '../failure';
import { asText, describeValue, resolveNumeral, type Scope, type Value } from '../values';

export interface LibraryFunction {
  /** With its namespace, as in `date.now`. */
  name: string;
  /** A last one that starts with `...` stands for one or more. */
  parameters: readonly string[];
  /** One sentence. */
  doc: string;
  run(call: Call): Value;
}

export type Lambda = (item: Value) => Value;

export interface Argument {
  value: Value | Lambda;
  at: Span;
}

export function define(
  name: string,
  parameters: readonly string[],
  doc: string,
  run: LibraryFunction['run'],
): LibraryFunction {
  return { name, parameters, doc, run };
}

export function signatureOf({ name, parameters }: LibraryFunction): string {
  return `${name}(${parameters.join(', ')})`;
}

/** A function's arguments, read by the type that it needs. A method's receiver is the first. */
export class Call {
  readonly budget: Budget;
  readonly scope: Scope;
  readonly #name: string;
  readonly #arguments: readonly Argument[];

  constructor(name: string, given: readonly Argument[], budget: Budget, scope: Scope) {
    this.#name = name;
    this.#arguments = given;
    this.budget = budget;
    this.scope = scope;
  }

  values(): Value[] {
    return this.#arguments.map((_, index) => this.value(index));
  }

  value(index: number): Value {
    const value = this.#arguments[index]?.value ?? null;
    if (typeof value === 'function') throw this.wrong(index, 'a value');
    return value;
  }

  /** Pays for reading it once. */
  text(index: number): string {
    const text = asText(this.value(index));
    if (text === undefined) throw this.wrong(index, 'text');
    this.budget.spendOnText(text.length);
    return text;
  }

  number(index: number): number {
    const value = resolveNumeral(this.value(index));
    if (typeof value !== 'number') throw this.wrong(index, 'a number');
    return value;
  }

  /** An absent list is an empty one. Pays for reading it once. */
  list(index: number): Value[] {
    const value = this.value(index) ?? [];
    if (!Array.isArray(value)) throw this.wrong(index, 'a list');
    this.budget.spendOnItems(value.length);
    return value;
  }

  lambda(index: number): Lambda {
    const value = this.#arguments[index]?.value;
    if (typeof value !== 'function') throw this.wrong(index, 'a function such as `x => x.id`');
    return value;
  }

  wrong(index: number, expected: string): Failure {
    const { value = null, at } = this.#arguments[index] ?? {};
    const found = typeof value === 'function' ? 'a function' : describeValue(value);
    return new Failure('evaluation', `${quote(this.#name)} expects ${expected}, found ${found}.`, at);
  }
}
