import assert from 'node:assert/strict';
import { planToTasks } from '../../aegis/operations/plan-to-tasks';
import { analyze } from '../../analysis/analyze';
import { convertToAlp } from '../../convert';
import { applyEdits } from '../../core';
import { buildAegisTree, context, NOW, operate } from '../aegis';
import { PLAN_PATH } from '../plans';

/** The ways to list phases. `%` is a phase's number. */
const PHASES = [
  '### Phase %: Part %\n\n1. Draw %\n2. Build it\n   - with care\n\n',
  '## Milestone % - Part % (2 days)\n\n- [ ] Draw %\n- [x] Build it\n\n```sh\n# Phase 9\n```\n',
  '%. **Phase %: Part %**\n   - Draw %\n',
  '**Phase %: Part %**\nDraw it.\n\n',
  '| Phase % | Part % | Draw it |\n',
];

/** Trees with a plan, before Plan to tasks and after it. */
export function listPlans() {
  return PHASES.flatMap((phase) => {
    const head = phase.startsWith('|') ? '| Phase | Name | Work |\n|---|---|---|\n' : '';
    const phases = ['1', '2', '3'].map((number) => phase.replaceAll('%', number));
    const plan = { [PLAN_PATH]: `# Plan\n\n## Phases\n\n${head}${phases.join('')}` };
    const before = { ...context(), ...plan };
    const { [PLAN_PATH]: _, ...after } = operate(planToTasks, before).files;
    return [before, { ...after, ...plan }];
  });
}

const countErrors = (files) =>
  analyze({ files }).diagnostics.filter(({ severity }) => severity === 'error').length;

export function plans(before) {
  if (!(PLAN_PATH in before)) return;
  const { files, preview } = operate(planToTasks, before);
  if (!files) return;
  for (const path of Object.keys(before))
    assert(
      path.includes('/tasks/') ? path in files : files[path] === before[path],
      'A plan changes more than tasks.',
    );
  assert.equal(new Set(preview.map(({ file }) => file)).size, preview.length, 'Two phases share a task.');
  assert(countErrors(files) <= countErrors(before), 'A plan adds an error.');
  assert.deepEqual(operate(planToTasks, files).edits, [], 'A plan changes its own tasks the second time.');
}

export function conversion(files) {
  const tree = Object.keys(files).some((path) => path.startsWith('.context/')) && buildAegisTree(files);
  const { edits = [] } = tree ? convertToAlp(tree, { now: NOW }) : {};
  assert.equal(countErrors(applyEdits({}, edits)), 0, 'A converted tree has an error.');
}
