import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lines, problems, task } from '../../../lib/testing/analysis';
import { listPageSections } from '../../_reference/sections';
import { listPages } from './pages';

test.each(['cases.json', 'requirements.json'])(
  'each ruling that %s names is a heading of the page',
  (file) => {
    const page = listPages().find(({ route }) => route === '/reference/rulings/');
    const anchors = listPageSections(page).map(({ route }) => route.split('#')[1]);
    const entries = Object.values(JSON.parse(readFileSync(`fixtures/compliance/${file}`, 'utf8')));
    const named = entries.flatMap(({ ruling }) => ruling || []);
    expect(named).not.toEqual([]);
    expect(named.filter((anchor) => !anchors.includes(anchor))).toEqual([]);
  },
);

// The rulings that no example on a page can show, as their input is invisible or too long.
// The limits on steps and chains are tested beside the evaluator and the ALPEL parser.

const repeated = (text, times, separator) => Array(times).fill(text).join(separator);
const macro = (items, name) =>
  lines(
    '@macro m',
    `  iterate_over: [${repeated('1', items, ', ')}]`,
    '  template:',
    '    @lifecycle',
    `      name: "${name}"`,
  );

test('a byte order mark takes no column', () => {
  expect(problems('@repo Till\n')).toEqual(['1:7 error invalid-id']);
  expect(problems('\uFEFF@repo Till\n')).toEqual(['1:1 warning byte-order-mark', '1:7 error invalid-id']);
});

test('a lone CR ends a line, and a file of them has one error for it', () => {
  expect(problems('@repo a\r  name: A\r@repo B\r')).toEqual([
    '1:8 error stray-carriage-return',
    '3:7 error invalid-id',
  ]);
});

test('a command matches by whole words', () => {
  const verifying = (command) =>
    problems(lines('@policy p', '  allow_commands: [npm test]', task('a', '  @verify', `    - ${command}`)));
  expect(verifying('npm test -u')).toEqual([]);
  expect(verifying('npm tests')).toEqual(['8:7 error policy-violation']);
});

test('the macros of a tree share 16 MiB of template text', () => {
  const mebibyte = 'a'.repeat(2 ** 20);
  expect(problems(macro(15, mebibyte))).toEqual([]);
  expect(problems(macro(16, mebibyte))).toEqual([
    expect.stringContaining('error too-many-generated-objects'),
  ]);
});

test('too many warnings do not reject a file', () => {
  const found = problems(Array.from({ length: 1001 }, (_, index) => `@task t${index}\n`).join(''));
  expect(found.filter((problem) => !problem.includes('warning'))).toEqual([
    expect.stringContaining('info too-many-diagnostics'),
  ]);
});
