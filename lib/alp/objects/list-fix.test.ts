import { expect, test } from 'vitest';
import { fixed, run } from '../../testing/analysis';

const block = (lines) => `@task\n  id: a\n${lines}\n`;

test.each([
  ['  depends_on: -> b', '  depends_on:\n    - -> b'],
  ['  tags:   a, b // note\n  name: A', '  tags:\n    - a, b // note\n  name: A'],
  ['  tags: x', '  tags:\n    - x'],
  ['  tags: a: b', '  tags:\n    - "a: b"'],
  ['  accept: [ ] It works', '  accept:\n    - [ ] It works'],
  ['  tags: one\n  name: [WIP]\n  blocks: []', '  tags:\n    - one\n  name: [WIP]\n  blocks: []'],
])('makes %j a list on a `- ` line', (before, after) => {
  const { objects } = run(block(before));
  expect(fixed(block(before), 'expected-list')).toBe(block(after));
  expect(run(block(after)).objects).toEqual(objects);
});

test('follows a block that has lists in brackets, except for a reference', () => {
  expect(fixed(block('  blocks: [-> b]\n  tags: one'), 'expected-list')).toContain('  tags: [one]\n');
  expect(fixed(block('  tags: [one]\n  blocks: -> b'), 'expected-list')).toContain('  blocks:\n    - -> b\n');
});

test('indents the item under the key of a nested block', () => {
  expect(fixed('@feature f\n  @task a\n    blocks: -> b\n', 'expected-list')).toBe(
    '@feature f\n  @task a\n    blocks:\n      - -> b\n',
  );
});

test('writes brackets inside a list item, where no list is portable', () => {
  expect(fixed('@policy p\n  allow_during:\n    - days: monday\n', 'expected-list')).toContain(
    'days: [monday]',
  );
});

test.each([
  ['in a map, which the official parser reads now', '@agent a\n  limits:\n    allowed_directories: src\n'],
  ['after a tab', '@task a\n\ttags: one\n'],
  ['above a deeper line', '@task a\n  tags: one\n   name: A\n'],
])('is not offered %s', (_, text) => {
  const found = run(text).diagnostics.filter(({ code }) => code === 'expected-list');
  expect(found.map(({ fixes }) => fixes)).toEqual([undefined]);
});
