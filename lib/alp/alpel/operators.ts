import { compareText, getOwn, parseVersion, quote } from '../../core';
import type { BinaryOperator } from './ast';
import { type Budget, checkDepth } from './budget';
import { Failure } from './failure';
import {
  asText,
  describeValue,
  Host,
  isValueMap,
  Numeral,
  resolveNumeral,
  toText,
  type Value,
} from './values';

const VERSION = /^v?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?(?:$|[-+][A-Za-z\d])/;
const VERSION_PARTS = ['major', 'minor', 'patch'];
const STEPS_TO_PARSE_VERSIONS = 8;

export function readMemberValue(value: Value, name: string, budget: Budget): Value {
  if (value instanceof Host) return chargeForValue(value.member(name), budget);
  if (Array.isArray(value)) return name === 'size' ? value.length : null;
  if (isValueMap(value)) return getOwn(value, name) ?? null;
  const part = VERSION_PARTS.indexOf(name);
  const version = part !== -1 && typeof value === 'string' ? VERSION.exec(value) : null;
  return version && Number(version[part + 1] ?? 0);
}

/** Charges for a list that the scope or a `Host` returned, since it may have been built on request. */
export function chargeForValue(value: Value, budget: Budget): Value {
  if (Array.isArray(value)) budget.spendOnItems(value.length);
  return value;
}

export function readIndexedValue(value: Value, index: Value, budget: Budget): Value {
  const place = Array.isArray(value) ? resolveNumeral(index) : index;
  if (typeof place === 'number') return Array.isArray(value) ? (value[place] ?? null) : null;
  if (index === null) return null;
  const name = asText(index);
  if (name === undefined) {
    throw new Failure('evaluation', `Expected a number or text in \`[ ]\`, found ${describeValue(index)}.`);
  }
  budget.spendOnText(name.length);
  return readMemberValue(value, name, budget);
}

export function applyOperator(
  operator: Exclude<BinaryOperator, '&&' | '||'>,
  left: Value,
  right: Value,
  budget: Budget,
): Value {
  switch (operator) {
    case '==':
      return equals(left, right, budget);
    case '!=':
      return !equals(left, right, budget);
    case 'in':
      return contains(right, left, budget);
    case 'contains':
      return contains(left, right, budget);
  }
  if (operator === '+' && (isText(left) || isText(right))) return concatenate(left, right, budget);
  const [a, b] = [resolveNumeral(left), resolveNumeral(right)];
  switch (operator) {
    case '<':
      return order(operator, a, b, budget) < 0;
    case '<=':
      return order(operator, a, b, budget) <= 0;
    case '>':
      return order(operator, a, b, budget) > 0;
    case '>=':
      return order(operator, a, b, budget) >= 0;
  }
  if (typeof a === 'number' && typeof b === 'number') return calculate(operator, a, b);
  if (operator === '+') return concatenate(a, b, budget);
  throw mismatch(operator, 'two numbers', a, b);
}

function isText(value: Value): boolean {
  return !(value instanceof Numeral) && asText(value) !== undefined;
}

function calculate(operator: '+' | '-' | '*' | '/', a: number, b: number): number {
  if (operator === '/' && b === 0) throw new Failure('evaluation', 'Division by zero.');
  const result = operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : a / b;
  if (!Number.isFinite(result)) throw new Failure('evaluation', 'The result is too large for a number.');
  return result + 0; // Turns -0 into 0.
}

function concatenate(left: Value, right: Value, budget: Budget): Value {
  if (Array.isArray(left) && Array.isArray(right)) {
    budget.spendOnItems(left.length + right.length);
    return budget.checkResult([...left, ...right]);
  }
  const sides = [left, right];
  const isWord = (side: Value): boolean => typeof side !== 'object' || side instanceof Host;
  if (!sides.every(isWord) || sides.every((side) => asText(side) === undefined)) {
    throw mismatch('+', 'two numbers, two lists, or text', left, right);
  }
  const [a, b] = [toText(left), toText(right)];
  budget.reserveText(a.length + b.length);
  return a + b;
}

/** Compares two values, and two version strings as versions. A null gives NaN, which fails every comparison. */
function order(operator: string, left: Value, right: Value, budget: Budget): number {
  if (left === null || right === null) return Number.NaN;
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof left !== 'string' || typeof right !== 'string') {
    throw mismatch(operator, 'two numbers or two texts', left, right);
  }
  budget.spendOnText(Math.min(left.length, right.length));
  const [a, b] = [parseVersion(left), parseVersion(right)];
  if (a || b) budget.spend(STEPS_TO_PARSE_VERSIONS);
  return a && b ? a.compare(b) : compareText(left, right);
}

function equals(a: Value, b: Value, budget: Budget, depth = 0): boolean {
  budget.spendOnItems(1);
  if (typeof a === 'string' || typeof b === 'string') {
    const [left, right] = [asText(a), asText(b)];
    if (left?.length === right?.length) budget.spendOnText(left?.length ?? 0);
    return left === right;
  }
  if (a instanceof Numeral || b instanceof Numeral) {
    const [left, right] = [a, b].map((side) => (side instanceof Numeral ? (side.number ?? side.text) : side));
    if (typeof left === 'string') budget.spendOnText(left.length);
    return left === right;
  }
  if (a === b) return true;
  checkDepth(depth);
  const same = (item: Value, other: Value | undefined): boolean =>
    other !== undefined && equals(item, other, budget, depth + 1);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  if (!isValueMap(a) || !isValueMap(b)) return false;
  const entries = Object.entries(a);
  const size = Object.keys(b).length;
  budget.spend(entries.length + size);
  return entries.length === size && entries.every(([key, item]) => same(item, getOwn(b, key)));
}

/** Whether a list has an item, a text a substring, or a map or object a key. Null contains nothing. */
export function contains(whole: Value, part: Value, budget: Budget): boolean {
  if (whole === null) return false;
  if (Array.isArray(whole)) return whole.some((item) => equals(item, part, budget));
  if (typeof whole === 'number' || typeof whole === 'boolean' || whole instanceof Numeral) {
    const message = `Expected a list, text or a map to look in, found ${describeValue(whole)}.`;
    throw new Failure('evaluation', message);
  }
  const text = asText(part);
  if (text === undefined) return false;
  budget.spendOnText(text.length);
  // An object contains its own id, so that a field with one reference acts like a list of references.
  if (whole instanceof Host) return whole.toText() === text || readMemberValue(whole, text, budget) !== null;
  if (typeof whole !== 'string') return Object.hasOwn(whole, text);
  budget.spendOnSearch(whole, text);
  return whole.includes(text);
}

function mismatch(operator: string, expected: string, left: Value, right: Value): Failure {
  const found = `${describeValue(left)} and ${describeValue(right)}`;
  return new Failure('evaluation', `${quote(operator)} expects ${expected}, found ${found}.`);
}
