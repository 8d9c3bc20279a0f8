import { expect, test } from 'vitest';
import { PROJECT } from '../testing/analysis';
import { useCommands } from '../testing/commands';
import { temporaryTree } from '../testing/disk';
import { bomb, sealed } from '../testing/links';
import { PAST_LIMITS } from '../testing/past-limits';

const { playground } = useCommands();
const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=1024' };

test.each(PAST_LIMITS)('check refuses %s within a heap of 1 GB', (_, code, files) => {
  const root = temporaryTree({ '.alp/project.alp': PROJECT, ...files() });
  const { status, stdout } = playground(root, ['check', '--format', 'json'], { env });
  const limits = JSON.parse(stdout).diagnostics.filter(({ category }) => category === 'LimitError');
  expect([status, ...limits.map((found) => found.code)]).toEqual([1, code]);
});

test('fmt refuses a file of millions of blocks within a heap of 1 GB', () => {
  const { status, stderr } = playground(temporaryTree({ 'a.alp': '@\n'.repeat(8e6) }), ['fmt', 'a.alp'], {
    env,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('[file-too-large]')]);
});

test('unpack refuses a short link that would expand past the limit', () => {
  const { status, stderr } = playground(temporaryTree(), ['unpack', sealed(bomb(30_000)), 'out'], { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining('too large')]);
});
