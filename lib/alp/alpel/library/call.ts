import { quote, type Span } from '../../../core';
import type { Budget } from '../budget';
import { Failure } from '../failure';
import { asText, describeValue, resolveNumeral, type Scope, type Value } from '../values';

export interface LibraryFunction {
  /** The full name, such as `date.now`. */
  name: string;
  /** A last parameter that starts with `...` takes one or more arguments. */
  parameters: readonly string[];
  /** One sentence for users. */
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

export function formatSignature({ name, parameters }: LibraryFunction): string {
  return `${name}(${parameters.join(', ')})`;
}

/** Gives a library function its arguments and checks their types. A method's receiver is argument 0. */
export class Call {
  constructor(
    private readonly name: string,
    private readonly args: readonly Argument[],
    readonly budget: Budget,
    readonly scope: Scope,
  ) {}

  values(): Value[] {
    return this.args.map((_, index) => this.value(index));
  }

  value(index: number): Value {
    const value = this.args[index]?.value ?? null;
    if (typeof value === 'function') throw this.typeError(index, 'a value');
    return value;
  }

  /** Reads a text argument, and charges the budget for one pass over it. */
  text(index: number): string {
    const text = asText(this.value(index));
    if (text === undefined) throw this.typeError(index, 'text');
    this.budget.spendOnText(text.length);
    return text;
  }

  number(index: number): number {
    const value = resolveNumeral(this.value(index));
    if (typeof value !== 'number') throw this.typeError(index, 'a number');
    return value;
  }

  /** Reads a list argument, and charges the budget for one pass over it. Null counts as an empty list. */
  list(index: number): Value[] {
    const value = this.value(index) ?? [];
    if (!Array.isArray(value)) throw this.typeError(index, 'a list');
    this.budget.spendOnItems(value.length);
    return value;
  }

  lambda(index: number): Lambda {
    const value = this.args[index]?.value;
    if (typeof value !== 'function') throw this.typeError(index, 'a function such as `x => x.id`');
    return value;
  }

  typeError(index: number, expected: string): Failure {
    const { value = null, at } = this.args[index] ?? {};
    const found = typeof value === 'function' ? 'a function' : describeValue(value);
    return new Failure('evaluation', `${quote(this.name)} expects ${expected}, found ${found}.`, at);
  }
}
