import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../core/limits';
import { utf8Length } from '../../core/text/strings';
import { FakeObject, run } from '../../testing/expressions';
import { METHODS } from './library';
import { Host, toText } from './values';

const INHERITED = [
  'constructor',
  '__proto__',
  'prototype',
  'toString',
  'valueOf',
  'length',
  'members',
  'member',
];
const TOO_LONG = 'An expression may take at most 100,000 steps.';
const TOO_LARGE = 'An expression may give at most 1 MiB.';

const frozen = (value) => {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
};
const NAMES = frozen({
  task: new FakeObject({ id: 'a', tags: ['x'] }),
  env: { CI: '1' },
  big: 'é"'.repeat(100_000),
  many: [...Array(2000).keys()],
});

test.each(['task', 'env', '[1]', "'a'", '1', 'true', "import('m')"])(
  '%s shows nothing inherited',
  (value) => {
    const results = INHERITED.map((name) => run(`(${value})['${name}']`, NAMES, { modules: { m: {} } }));
    expect(results).toEqual(INHERITED.map(() => ({ value: null })));
  },
);

test.each([
  'globalThis',
  'process',
  'constructor',
  '__proto__',
  'constructor()',
  "'a'.constructor()",
  "import('__proto__')",
])('%s is unknown', (text) => expect(run(text, NAMES).reason).toBe('unknown-name'));

test('`__proto__` is a key like any other', () => {
  expect(run('{ __proto__: { a: 1 } }.a').value).toBeNull();
  expect(toText(run('{ __proto__: 1 }').value)).toBe('{"__proto__":1}');
});

test.each(
  [
    ['many.map(x => many.map(y => 1).size)', TOO_LONG],
    ['many.filter(x => -1 in many)', TOO_LONG],
    ['many.filter(x => crypto.sha256(big))', TOO_LONG],
    ['many.filter(x => big + x)', TOO_LONG],
    [`big contains '${'é"'.repeat(25_000)}x'`, TOO_LONG],
    [`big.replace('é', big)`, TOO_LARGE],
    ['many.join(big)', TOO_LARGE],
    ['many.map(x => big)', TOO_LARGE],
    ['big + big + big + big', TOO_LARGE],
    [`[1]${'.map(x => [x, x])'.repeat(40)}`, TOO_LARGE],
    [`['a']${'.map(x => x + x)'.repeat(40)}`, TOO_LARGE],
    [`[1]${'.map(x => [x])'.repeat(70)}`, 'A value may nest at most 64 deep.'],
  ].map(([text, message]) => [text.slice(0, 40), text, message]),
)('%s runs out', (_, text, message) => {
  expect(run(text, NAMES).message).toBe(message);
});

test('the limits are exact, and leave room for real work', () => {
  const text = 'a'.repeat(LIMITS.expressionResult);
  expect(run('text', { text }).value).toBe(text);
  expect(run("text + 'a'", { text }).message).toBe(TOO_LARGE);
  const tasks = Array.from({ length: 10_000 }, (_, n) => new FakeObject({ id: `task-${n}`, n }));
  expect(run('tasks.filter(t => t.n >= 0).map(t => t.id)', { tasks }).value).toHaveLength(10_000);
});

function isPlain(value) {
  if (value === null || value instanceof Host || ['string', 'boolean'].includes(typeof value)) return true;
  if (typeof value === 'number') return Number.isFinite(value);
  const isContainer = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isContainer && value !== Object.prototype && Object.values(value).every(isPlain);
}

test('no expression escapes the sandbox or its budget', () => {
  const key = fc.constantFrom(...INHERITED, 'id', 'tags', 'size');
  const atom = fc.constantFrom(
    ...Object.keys(NAMES),
    'x',
    "''",
    "'é'",
    "'__proto__'",
    '0',
    '1e308',
    'null',
    "'2024-01-01'",
  );
  const operator = fc.constantFrom('+', '+', '-', '*', '/', '==', '<', 'in', '&&', '||');
  const { expression } = fc.letrec((tie) => {
    const inner = tie('expression');
    const shape = (parts, build) => fc.tuple(...parts).map((given) => build(...given));
    const call = (subject, [name, { parameters }], a, b) =>
      `(${subject}).${name}(${[a, b].slice(0, parameters.length - 1).join()})`;
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        atom,
        shape([inner, operator, inner], (a, sign, b) => `(${a} ${sign} ${b})`),
        shape([inner, key], (a, name) => `(${a}).${name}`),
        shape([inner, inner], (a, b) => `[${a}, ${b}]`),
        shape([key, inner], (name, a) => `{ ${name}: ${a} }`),
        shape([inner], (body) => `many.map(x => ${body})`),
        shape([inner, fc.constantFrom(...METHODS), inner, inner], call),
      ),
    };
  });
  const outcomes = new Set();
  const property = fc.property(expression, (text) => {
    const { value, reason } = run(text, { ...NAMES, x: 'x' });
    outcomes.add(reason ?? 'value');
    return reason !== undefined || (isPlain(value) && utf8Length(toText(value)) <= LIMITS.expressionResult);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['value', 'evaluation', 'budget']));
  expect(outcomes).not.toContain('syntax');
  expect(Object.keys(Object.prototype)).toEqual([]);
});
