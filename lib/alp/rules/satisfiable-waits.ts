import { didYouMean, digraph, findComponents, finding, isJsonObject, nearest, quote } from '../../core';
import { isSettledText, toJsonList } from '../engines/fields';
import {
  type Group,
  getAwaitedGroup,
  getLeader,
  readWorkflow,
  type Step,
  type Workflow,
} from '../engines/workflow';
import type { Rule } from '../model';
import { locate, relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';
import { changeWord } from './text-spans';

const findWaiting = createObjectFilter(
  ({ type, data }) =>
    type === 'workflow' && toJsonList(data.steps).some((step) => isJsonObject(step) && 'wait_for' in step),
);

/** Engines, "Parallel Steps": a step's `wait_for` names a group that can end before the step starts. */
export const satisfiableWaits: Rule = (model, report) => {
  for (const object of findWaiting(model)) {
    const workflow = readWorkflow(model, object);
    const isCircular = findCircularWaits(workflow);
    for (const step of workflow.steps) {
      const name = step.text('wait_for');
      const group = getAwaitedGroup(workflow, step);
      if (!isSettledText(name) || (group && !isCircular(step, group))) continue;
      const at = locate(object, 'steps', step.index, 'wait_for');
      if (group) {
        const isOwn = group === step.group;
        const message = `This step waits for ${quote(name)}, ${isOwn ? 'its own group' : 'a group that cannot end before it'}, so it never starts. Wait for an earlier group.`;
        const member = isOwn ? step : group.steps.at(-1);
        const path = ['steps', member?.index ?? 0, 'parallel_group'];
        const related = [
          relatedValue(object, path, `${isOwn ? 'It' : 'A later step'} joins the group here.`),
        ];
        report(object, { ...finding('circular-wait', at, message), related });
        continue;
      }
      const unknown = finding(
        'unknown-group',
        at,
        `Expected a \`parallel_group\` named ${quote(name)}, found none.`,
      );
      unknown.complete = (found) => {
        const accepts = (other: string) => getLastIndex(workflow.groups.get(other)) < step.index;
        const named = workflow.named.get(name);
        const meant =
          named?.group && accepts(named.group.name)
            ? named.group.name
            : nearest(name, workflow.groups, { accepts });
        const advice = named ? 'That is the name of a step.' : 'The step waits for nothing.';
        const fix = changeWord(model, object, at, name, meant);
        return {
          ...found,
          message: `${found.message} ${didYouMean(meant, advice)}`,
          fixes: fix ? [fix] : [],
        };
      };
      report(object, unknown);
    }
  }
};

function getLastIndex(group: Group | undefined): number {
  return group?.steps.at(-1)?.index ?? 0;
}

/**
 * Returns a test of whether a wait stalls a run. The graph has a node for each step, and after those a node for each
 * group. Only a wait for a group with a step that is not earlier can close a cycle, so only such a wait is blamed.
 */
function findCircularWaits(workflow: Workflow): (step: Step, group: Group) => boolean {
  const { length } = workflow.steps;
  const getNode = (group: Group) => length + getLastIndex(group);
  const from: number[] = [];
  const to: number[] = [];
  const link = (first: number, second: number): void => {
    from.push(first);
    to.push(second);
  };
  for (const step of workflow.steps) {
    const { index, group } = step;
    const leader = getLeader(step);
    const awaited = getAwaitedGroup(workflow, step);
    if (index > 0) link(leader === step ? index - 1 : leader.index, index);
    if (group) link(index, getNode(group));
    if (awaited) link(getNode(awaited), index);
  }
  const component = findComponents(digraph(2 * length, Int32Array.from(from), Int32Array.from(to)));
  return ({ index }, group) => getLastIndex(group) >= index && component[index] === component[getNode(group)];
}
