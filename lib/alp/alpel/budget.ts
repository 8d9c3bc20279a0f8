import { count, inMebibytes, LIMITS, utf8Length } from '../../core';
import { Failure } from './failure';
import { asText, isValueMap, type Value } from './values';

// Work that JavaScript does natively costs less than a step of the evaluator.
const CHARACTERS_PER_STEP = 64;
const ITEMS_PER_STEP = 8;
const COMPARISONS_PER_STEP = 2048;

interface ValueSize {
  /** The size of the value's JSON in UTF-8. */
  bytes: number;
  depth: number;
}

/** Adds up the steps of many evaluations. */
export interface Meter {
  steps: number;
}

/** What one evaluation may still spend. Steps stand in for time, so that every machine gives the same verdict. */
export class Budget {
  #steps = 0;
  /** Caches the size of each list and map, since one value may hold the same list many times. */
  #sizes: Map<object, ValueSize> | undefined;

  constructor(private readonly meter: Meter = { steps: 0 }) {}

  spend(steps: number): void {
    this.meter.steps += Math.min(steps, LIMITS.expressionSteps);
    this.#steps += steps;
    if (this.#steps <= LIMITS.expressionSteps) return;
    throw new Failure('budget', `An expression may take at most ${count(LIMITS.expressionSteps, 'step')}.`);
  }

  spendOnText(length: number): void {
    this.spend(length / CHARACTERS_PER_STEP);
  }

  spendOnItems(length: number): void {
    this.spend(length / ITEMS_PER_STEP);
  }

  /** Charges for the worst case, which compares all of `part` at every position of `text`. */
  spendOnSearch(text: string, part: string): void {
    this.spendOnText(text.length);
    this.spend((Math.max(0, text.length - part.length) * part.length) / COMPARISONS_PER_STEP);
  }

  /** Checks the size limit and charges for a text. Call it before building the text. */
  reserveText(length: number): void {
    checkSize(length);
    this.spendOnText(length);
  }

  /** Returns the value, or throws if it is too large or too deep to be a result. */
  checkResult<Checked extends Value>(value: Checked): Checked {
    const text = asText(value);
    if (text === undefined) this.#measure(value, 0);
    // No UTF-16 unit takes more than three bytes.
    else if (text.length * 3 > LIMITS.expressionResult) checkSize(this.#countBytes(text));
    return value;
  }

  #countBytes(text: string): number {
    this.reserveText(text.length);
    return /[^ -~]/.test(text) ? utf8Length(text) : text.length;
  }

  #measure(value: Value, level: number): ValueSize {
    if (!Array.isArray(value) && !isValueMap(value)) {
      const text = asText(value);
      checkSize(text?.length ?? 0);
      return { bytes: this.#countBytes(JSON.stringify(text ?? value)), depth: 0 };
    }
    checkDepth(level + 1);
    this.#sizes ??= new Map();
    const known = this.#sizes.get(value);
    if (known) return known;

    // A key and its `:` take as much room as an item and its `,`.
    const parts = Array.isArray(value) ? value : Object.entries(value).flat();
    this.spendOnItems(parts.length);
    const extent = { bytes: parts.length === 0 ? 2 : 1, depth: 1 };
    for (const part of parts) {
      const { bytes, depth } = this.#measure(part, level + 1);
      extent.bytes += bytes + 1;
      extent.depth = Math.max(extent.depth, depth + 1);
      checkSize(extent.bytes);
    }
    checkDepth(extent.depth);
    this.#sizes.set(value, extent);
    return extent;
  }
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.expressionResult) return;
  throw new Failure('budget', `An expression may give at most ${inMebibytes(LIMITS.expressionResult)}.`);
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting)
    throw new Failure('nesting', `A value may nest at most ${LIMITS.nesting} deep.`);
}
