import { expect, test } from 'vitest';
import { list, task, workCodes, workProblems } from '../../testing/work';

const verified = (item) => [task('a', list('@verify', 'npm test', item).replace(':', ''))];
const empty = (text) => [
  `warning empty-check 7 «${text}» Expected a \`command\` or a \`check\` in this item, found neither, so it verifies nothing.`,
];

test.each([
  ['{ command: make }', []],
  ['{ type: custom, check: It reads well }', []],
  ['type: test', empty('type: test')],
  ['{ type: test, command: " " }', empty('{ type: test, command: " " }')],
  ['""', empty('""')],
])('%s', (item, problems) => expect(workProblems(verified(item))).toEqual(problems));

test('an item is found among many blocks', () => {
  const blocks = [task('a', ...Array(70).fill('@verify\n  - make'), '@verify\n  - type: test')];
  expect(workProblems(blocks)).toEqual([empty('type: test')[0].replace(' 7 ', ' 146 ')]);
});

test.each([
  ['{ type: test, comand: make }', 'misspelled-field'],
  ['type: test\n    command:\n      - make', 'wrong-inner-value'],
])('%j starts no cascade', (item, code) => expect(workCodes(verified(item))).toEqual([code]));
