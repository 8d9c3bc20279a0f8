import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { buildBaseline, judgeEngine } from './engine';
import { readSuite } from './suite';

function caseOf(text, change = {}) {
  const { kind, expected } = buildBaseline(analyze({ files: { 'a.alp': text } }), 'file');
  const baseline = kind === 'valid' ? expected : { ...expected, ...change };
  return readSuite({ [`${kind}/a.alp`]: text, [`${kind}/a.json`]: JSON.stringify(baseline) })[0];
}

test('a baseline holds the objects, or the first error', () => {
  expect(caseOf('@task a\n').expected).toEqual([{ _type: 'task', id: 'a' }]);
  const files = { '.alp/project.alp': '@project a\n\tname: A\n' };
  expect(buildBaseline(analyze({ files }), 'folder')).toEqual({
    kind: 'invalid',
    expected: {
      category: 'IndentationError',
      file: '.alp/project.alp',
      line: 2,
      column: 1,
      code: 'tab-indentation',
    },
  });
});

test.each([
  ['@task a\n', {}, undefined],
  ['@task a\n\tname: A\n', {}, undefined],
  ['@task a\n\tname: A\n', { line: 1 }, 'wrong-line'],
  ['@task a\n\tname: A\n', { code: 'other' }, 'differs'],
])('the engine on %j, baseline changed by %j: %s', (text, change, fault) => {
  expect(judgeEngine(caseOf(text, change), { strict: true }).verdict.failure?.fault).toBe(fault);
});
