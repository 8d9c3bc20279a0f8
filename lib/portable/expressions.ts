import type { Expression } from '../alp/alpel/ast';
import { evaluate } from '../alp/alpel/evaluate';
import type { Embedded, Scalar } from '../alp/syntax/tree';
import type { Reading } from './demands';
import { COMPARISONS, parseAsOfficial } from './expression-syntax';

/** All that an expression can see in the official parser: the lines of its own block that come before it. */
export interface OfficialScope {
  type: string | undefined;
  fields: Map<string, Reading>;
  /** Set once the reading of a field could not be predicted. */
  isUncertain?: true;
}

type Value = null | boolean | number | string | readonly Value[] | ReadonlyMap<string, Value>;

/** The official evaluator gives an error, which counts as false or as empty text. */
const FAILS = Symbol('fails');
/** The result is not predicted. Callers assume the worst. */
const UNKNOWN = Symbol('unknown');
export type Outcome = { value: Value } | 'fails' | 'unknown';

/** It has this `alp_version`, whatever the file declares. */
const ALP_VERSION = '2.0.0';
/** A block of one of these types lends its fields as bare names. A field of such a name is always visible. */
const SUBJECTS = ['project', 'task', 'feature', 'agent', 'env', 'state'];
/** These functions give the same results as ours for arguments of the right types. */
const SHARED_FUNCTIONS = /^(string\.\w+|crypto\.\w+|math\.(round|floor|ceil|abs|min|max)|date\.formatDate)$/;
/** Longer expressions and texts are not predicted, which bounds the recursion and the work. */
const MAX_SOURCE_LENGTH = 1000;
const MAX_VALUE_LENGTH = 10_000;

export function predictExpression(node: Scalar, embedded: Embedded, scope: OfficialScope): Outcome {
  const source =
    embedded.kind === 'Expression' ? node.value : node.value.slice(embedded.from + 2, embedded.to - 1);
  if (!embedded.expression || source.length > MAX_SOURCE_LENGTH) return 'unknown';
  const expression = parseAsOfficial(source);
  if (typeof expression === 'string') return expression;
  try {
    return { value: predict(expression, scope) };
  } catch (thrown) {
    if (thrown !== FAILS && thrown !== UNKNOWN) throw thrown;
    return thrown === FAILS ? 'fails' : 'unknown';
  }
}

export function isTruthy(value: Value): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Fills in each `${ }` of a value as the official parser does. Returns undefined when that is not predicted. */
export function predictInterpolation(node: Scalar, scope: OfficialScope): string | undefined {
  let text = '';
  let done = 0;
  for (const embedded of node.expressions ?? []) {
    // It ends an interpolation at the first closing brace.
    if (node.value.indexOf('}', embedded.from) + 1 !== embedded.to) return undefined;
    const outcome = predictExpression(node, embedded, scope);
    const value = typeof outcome === 'string' ? null : outcome.value;
    if (outcome === 'unknown' || value instanceof Map || text.length > MAX_VALUE_LENGTH) return undefined;
    text +=
      node.value.slice(done, embedded.from) + (Array.isArray(value) ? JSON.stringify(value) : (value ?? ''));
    done = embedded.to;
  }
  return text + node.value.slice(done);
}

function predict(node: Expression, scope: OfficialScope): Value {
  const read = (part: Expression): Value => predict(part, scope);
  switch (node.kind) {
    case 'Literal':
      return node.value;
    case 'Name':
      return checkLength(lookUp(node.name, scope));
    case 'ListLiteral':
      return node.items.map((item) => requireFlat(read(item)));
    case 'ObjectLiteral':
      return new Map(node.entries.map(({ key, value }) => [key, read(value)]));
    case 'Member':
      return checkLength(readMember(read(node.object), node.name));
    case 'Index':
      return checkLength(readMember(read(node.object), String(read(node.index))));
    case 'Unary':
      return node.operator === '!' ? !isTruthy(read(node.operand)) : -requireNumber(read(node.operand));
    case 'Binary':
      if (node.operator === '&&') return Boolean(read(node.left) && read(node.right));
      if (node.operator === '||') return Boolean(read(node.left) || read(node.right));
      return checkLength(applyOperator(node.operator, read(node.left), read(node.right)));
    case 'Call':
      return checkLength(call(node, scope));
    default:
      throw UNKNOWN;
  }
}

function checkLength(value: Value): Value {
  const texts = Array.isArray(value) ? value : [value];
  let length = 0;
  for (const text of texts) {
    length += 1 + (typeof text === 'string' ? text.length : 0);
    if (length > MAX_VALUE_LENGTH) throw UNKNOWN;
  }
  return value;
}

function requireNumber(value: Value): number {
  if (typeof value !== 'number') throw FAILS;
  return value;
}

function requireFlat(value: Value): null | boolean | number | string {
  if (typeof value === 'object' && value !== null) throw UNKNOWN;
  return value;
}

function lookUp(name: string, { type = '', fields, isUncertain }: OfficialScope): Value {
  if (name === 'alp_version') return ALP_VERSION;
  if (isUncertain) throw UNKNOWN;
  // JavaScript's own members leak into its scope.
  if (name in {} || name === '_type' || ['date', 'math', 'crypto', 'string'].includes(name)) throw UNKNOWN;
  const field = fields.get(name);
  if (field !== undefined && SUBJECTS.includes(name)) return field;
  if (name === type) return fields;
  if (SUBJECTS.some((subject) => fields.get(subject) instanceof Map)) throw UNKNOWN;
  if (field !== undefined && SUBJECTS.includes(type) && !fields.has(type)) return field;
  throw FAILS;
}

function readMember(owner: Value, name: string): Value {
  if (typeof owner !== 'object' || owner === null) return null;
  if (owner instanceof Map) {
    if (name in {} || ['size', 'isEmpty', '_type'].includes(name)) throw UNKNOWN;
    return owner.get(name) ?? null;
  }
  const list = owner as readonly Value[];
  if (name === 'size' || name === 'length') return list.length;
  if (name === 'isEmpty') return list.length === 0;
  if (!/^\d+$/.test(name)) throw UNKNOWN;
  return list[Number(name)] ?? null;
}

function isEqual(left: Value, right: Value): boolean {
  return left === right && (left === null || typeof left !== 'object');
}

function contains(whole: Value, part: Value): boolean {
  if (Array.isArray(whole)) return whole.some((item) => isEqual(item, part));
  return typeof whole === 'string' && typeof part === 'string' && whole.includes(part);
}

function applyOperator(operator: string, left: Value, right: Value): Value {
  if (operator === '==' || operator === '!=') return isEqual(left, right) === (operator === '==');
  if (operator === 'in') return contains(right, left);
  if (operator === '+' && typeof left === 'string') return left + String(requireFlat(right));
  if (COMPARISONS.includes(operator)) {
    // Versions are ordered as text, and text is converted when it meets a number.
    const order = (value: Value): string | number =>
      typeof value === 'string' ? value : requireNumber(value);
    const [a, b] = [order(left), order(right)];
    return operator.includes(a < b ? '<' : a > b ? '>' : '=');
  }
  if (typeof left === 'string' && operator === '-') throw UNKNOWN;
  const [a, b] = [requireNumber(left), requireNumber(right)];
  return operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : a / b;
}

function call(node: Extract<Expression, { kind: 'Call' }>, scope: OfficialScope): Value {
  const { callee } = node;
  if (callee.kind !== 'Name' && callee.kind !== 'Member') throw UNKNOWN;
  const values = node.arguments.map((argument) => predict(argument, scope));
  const namespace = callee.kind === 'Member' && callee.object.kind === 'Name' ? callee.object.name : '';
  if (SHARED_FUNCTIONS.test(`${namespace}.${callee.name}`)) return callShared(node, values);

  if (callee.kind === 'Member') values.unshift(predict(callee.object, scope));
  const [subject = null, argument = null] = values;
  if (subject instanceof Map) throw UNKNOWN;
  const length = typeof subject === 'string' || Array.isArray(subject) ? subject.length : 0;
  switch (callee.name) {
    case 'length':
      return length;
    case 'size':
      return Array.isArray(subject) ? length : 0;
    case 'isEmpty':
      return length === 0;
    case 'contains':
      return contains(subject, argument);
    case 'startsWith':
      return typeof subject === 'string' && typeof argument === 'string' && subject.startsWith(argument);
    case 'toUpper':
    case 'toLower':
      if (typeof subject !== 'string') throw UNKNOWN;
      return callee.name === 'toUpper' ? subject.toUpperCase() : subject.toLowerCase();
    case 'hasStatus':
      return false;
    default:
      throw FAILS;
  }
}

/** Runs one of our own functions on the arguments that the official evaluator would pass. */
function callShared(node: Extract<Expression, { kind: 'Call' }>, values: Value[]): Value {
  const isExtreme = node.callee.kind === 'Member' && ['min', 'max'].includes(node.callee.name);
  const isFormat = node.callee.kind === 'Member' && node.callee.name === 'formatDate';
  if (
    (isExtreme && values.length !== 2) ||
    (isFormat && values[1] === 'iso') ||
    values.includes(null) ||
    values[1] === ''
  )
    throw UNKNOWN;
  const given = values.map((value) => (Array.isArray(value) ? value.map(requireFlat) : requireFlat(value)));
  const names = node.arguments.map((at, index): Expression => ({ ...at, kind: 'Name', name: String(index) }));
  const { value } = evaluate(
    { ...node, arguments: names },
    { lookup: (name) => given[Number(name)], names: () => [], now: undefined, modules: undefined },
  );
  if (value === undefined) throw UNKNOWN;
  return value as Value;
}
