import { expect, test } from 'vitest';
import { analyzeToModel, task } from '../../testing/analysis';
import { locate } from './locate';

test.each([
  ['block', '', '  ', []],
  ['map', '  metadata:\n', '    ', ['metadata']],
])('each of 2,000 keys of a %s is found without a search through them all', (_, head, indent, path) => {
  const keys = Array.from({ length: 2000 }, (_, index) => `k${index}`);
  const text = `${task('a')}${head}${indent}k0: replaced\n${keys.map((key) => `${indent}${key}: ${key}\n`).join('')}`;
  const [object] = analyzeToModel(text).objects;
  let reads = 0;
  for (const node of head ? object.node.children.at(-1).value.entries : object.node.children) {
    const { key } = node;
    const get = () => {
      reads++;
      return key;
    };
    Object.defineProperty(node, 'key', { get });
  }
  const spans = keys.map((key) => locate(object, ...path, key));
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(keys);
  expect(reads).toBeLessThan(5 * keys.length);
});
