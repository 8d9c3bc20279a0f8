import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../testing/expressions';
import { parseExpression } from './parse';
import { getSubexpressions } from './walk';

const parse = (text) => parseExpression(text, (index) => index);

function outline(text, node = parse(text).expression) {
  const children = getSubexpressions(node).map((child) => outline(text, child));
  if (children.length === 0) return text.slice(node.start, node.end);
  return `(${node.operator ?? node.name ?? node.parameter ?? node.kind} ${children.join(' ')})`;
}

test.each([
  ['a || b && c == 1 + 2 * -d.e', '(|| a (&& b (== c (+ 1 (* 2 (- (e d)))))))'],
  ['1 - 2 - 3', '(- (- 1 2) 3)'],
  ['!(a in b) && c contains "in"', '(&& (! (in a b)) (contains c "in"))'],
  ['contains(a, b).in[0]', '(Index (in (Call contains a b)) 0)'],
  ['a.map(x => x + 1)', '(Call (map a) (x (+ x 1)))'],
  ["{ a: [1,\r\n 2,], 'b c': null }", '(ObjectLiteral (ListLiteral 1 2) null)'],
])('%j', (text, tree) => expect(outline(text)).toBe(tree));

test('ranges are in the file, and cover brackets', () => {
  expect(parseExpression(' (a) + 1', (index) => 100 + index * 2).expression).toMatchObject({
    start: 102,
    end: 116,
    left: { start: 104, end: 106 },
  });
  expect(parseExpression('a ~', (index) => 100 + index).fault).toMatchObject({ start: 102, end: 103 });
});

test.each([
  [' ', ' ', 'Expected an expression, found nothing.'],
  ['a ==', '==', 'Expected a value after `==`, found the end of the expression.'],
  ['a = 1', '=', '`=` has no meaning in an expression. Compare with `==`; an expression cannot assign.'],
  ['a === 1', '===', '`===` has no meaning in an expression. Write `==`, which never converts.'],
  ['a == “b”', '“', '`“` has no meaning in an expression. Put text in straight quotes.'],
  ['😀', '😀', '`😀` has no meaning in an expression. If it is text, put it in quotes.'],
  ['a and b', 'and', 'Expected an operator after `a`, found `and`. Write `&&`.'],
  ['not a', 'a', 'Expected an operator after `not`, found `a`. Write `!` for "not".'],
  ['any code', 'code', 'Expected an operator after `any`, found `code`. If this is text, put it in quotes.'],
  ["a ''", "''", "Expected an operator after `a`, found `''`."],
  ["a == 'b", "'", "This text is never closed: expected `'` before the end of the expression."],
  ['f([1]', '(', 'This `(` is never closed: expected `)` before the end of the expression.'],
  ['[1 2]', '2', 'Expected `,` or `]` after `1`, found `2`.'],
  ['{ a 1 }', '1', 'Expected `:` after `a`, found `1`.'],
  ['a.+', '+', "Expected a member's name after `.`, found `+`."],
  ['v > 1.2.3', '1.2.3', '`1.2.3` is not a number. If it is text, put it in quotes.'],
  ['1e999', '1e999', '`1e999` is too large for a number.'],
  [
    'x => x',
    '=>',
    'Expected an operator after `x`, found `=>`. A function takes one parameter, and stands only inside `map( )` or `filter( )`.',
  ],
])('%j is a syntax error', (text, at, message) =>
  expect(run(text)).toEqual({ reason: 'syntax', at, message }),
);

test.each([
  ['(', ')'],
  ['[', ']'],
  ['!', ''],
  ['f(', ')'],
  ['{a:', '}'],
  ['a[', ']'],
  ['f(x=>', ')'],
])('%s nests 64 deep and no more', (open, close) => {
  const nested = (depth) => parse(`${open.repeat(depth)}1${close.repeat(depth)}`).fault?.reason;
  expect([64, 65, 100_000].map(nested)).toEqual([undefined, 'nesting', 'nesting']);
});

test.each(['+1', '.b', '[0]', '()'])('a chain of %s is bounded', (link) => {
  const chained = (length) => parse(`a${link.repeat(length)}`).fault?.reason;
  expect([500, 501, 100_000].map(chained)).toEqual([undefined, 'nesting', 'nesting']);
});

test('chains within brackets add up', () => {
  const tail = '+1'.repeat(300);
  expect(parse(`[(1${tail}), 1]${tail}`).fault.reason).toBe('nesting');
});

test('any text gives a tree or an error inside it', () => {
  const unit = fc.constantFrom(...'a1.,:()[]{}\'"\\!-+=<>& ', '=>', ' in ', '😀');
  const property = fc.property(fc.string({ unit }), (text) => {
    const { expression, fault } = parse(text);
    const { start, end } = expression ?? fault;
    return start >= 0 && start <= end && end <= text.length;
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
