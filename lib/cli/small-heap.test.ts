// @module-tag slow

import { expect, test } from 'vitest';
import { PROJECT } from '../testing/analysis';
import { useCommands } from '../testing/commands';
import { temporaryTree } from '../testing/disk';
import { bomb, withChecksum } from '../testing/links';
import { PAST_LIMITS } from '../testing/past-limits';

const { playground } = useCommands();
const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=1024' };

test.each(PAST_LIMITS)('check refuses %s within a heap of 1 GB', (_, code, files) => {
  const root = temporaryTree({ '.alp/project.alp': PROJECT, ...files() });
  const { status, stdout } = playground(root, ['check', '--format', 'json'], { env });
  const limits = JSON.parse(stdout).diagnostics.filter(({ category }) => category === 'LimitError');
  expect([status, ...limits.map((found) => found.code)]).toEqual([1, code]);
});

const filling = (text) => text.repeat(16e6 / text.length);

// One for each kind of part that takes much memory for little text.
test.each([
  ['directives', filling('!timeout: 1m\n')],
  ['imports', filling('!import: "project.alp"\n')],
  ['inline maps', filling('@type t\n  type_name: t\n  properties:\n    - { name: a, type: String }\n')],
  ['edges in a cycle', filling(`@task a\n  depends_on:\n${'    - -> a\n'.repeat(1e5)}`)],
  ['patterns to ignore', filling('*a*b\n'), '.alpignore'],
])('check refuses a tree that is full of %s within a heap of 1 GB', { timeout: 120_000 }, (_, text, only) => {
  const paths = only ? [only] : ['a', 'b', 'c', 'd'].map((name) => `.alp/${name}.alp`);
  const files = { '.alp/project.alp': PROJECT, ...Object.fromEntries(paths.map((path) => [path, text])) };
  const { status, stdout } = playground(temporaryTree(files), ['check'], { env });
  expect([status, stdout]).toEqual([1, expect.stringContaining('[tree-too-large]')]);
});

test('check refuses a huge .alpignore above the project within a heap of 1 GB', () => {
  const root = temporaryTree({ 'app/.alp/project.alp': PROJECT, '.alpignore': filling('*a*b\n') });
  const { status, stderr } = playground(root, ['check', 'app/.alp/project.alp'], { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining('too many patterns to apply in .alpignore')]);
});

test('fmt refuses a file of millions of blocks within a heap of 1 GB', () => {
  const { status, stderr } = playground(temporaryTree({ 'a.alp': '@\n'.repeat(8e6) }), ['fmt', 'a.alp'], {
    env,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('[file-too-large]')]);
});

test('unpack refuses a short link that would expand past the limit', () => {
  const { status, stderr } = playground(temporaryTree(), ['unpack', withChecksum(bomb(30_000)), 'out'], {
    env,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('too large')]);
});
