import { expect, test } from 'vitest';
import { aegisTask, context } from '../../testing/aegis';
import { brief, PROJECT } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const TASK = '.context/tasks/planned/a.md';

test.each(['.', '.context', TASK])('`check %s` sees the whole tree, with the plan at its root', (path) => {
  const root = temporaryTree({
    ...context(),
    [TASK]: aegisTask('TASK-001', { priority: 'soon', references: '[STATE-001, planning_document.md]' }),
    'planning_document.md': '# Plan\n',
    '.alp/project.alp': PROJECT,
  });
  const check = (...flags) => {
    const { status, stdout } = playground(root, ['check', path, '--format', 'json', ...flags]);
    return [status, ...JSON.parse(stdout).diagnostics.map(brief)];
  };
  expect(check()).toEqual([0, `${TASK} 8:11 warning aegis-unlisted-value`]);
  expect(check('--strict')).toEqual([1, `${TASK} 8:11 error aegis-unlisted-value`]);
});
