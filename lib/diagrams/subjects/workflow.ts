import { getObjectLabel, getValueLocation } from '../../alp/engines/places';
import { getObjectStatus } from '../../alp/engines/progress';
import {
  evaluateStepCondition,
  type Group,
  getAwaitedGroup,
  getLeader,
  readWorkflow,
  type Step,
  type Workflow,
} from '../../alp/engines/workflow';
import { createModelEvaluator, type Inputs } from '../../alp/evaluation/evaluator';
import type { AlpObject, Model } from '../../alp/model';
import { cached, count, quote } from '../../core';
import type { Diagram, DiagramEdge, DiagramNode, Explanation, Layer, Line, Status } from '../diagram';
import { oneLine } from '../layout/caption';
import { createKeyGenerator, toNodeStatus, toObjectEntry } from './objects';

/** Whether a step's condition is true now, or a message if it cannot be evaluated. Undefined without a condition. */
type Holds = boolean | string | undefined;

interface WorkflowGraph {
  layers: Layer[];
  nodes: DiagramNode[];
  edges: DiagramEdge[];
  stepsByKey: ReadonlyMap<string, Step>;
}

const OUTCOMES = ['on_success', 'on_failure', 'on_skip'] as const;
const LINES = { on_success: 'dash-dot', on_failure: 'dotted', on_skip: 'hollow' } as const;

/** A jump into a larger group is drawn only to its target, so that edges do not grow as jumps times steps. */
const MAX_JUMP_GROUP_SIZE = 16;

type Outcome = (typeof OUTCOMES)[number];

/** A workflow's graph, with what each step's condition comes to now. */
export function buildWorkflowDiagram(model: Model, object: AlpObject, inputs: Inputs): Diagram {
  const workflow = readWorkflow(model, object);
  const evaluator = createModelEvaluator(model, inputs);
  const holds = workflow.steps.map((step) => evaluateStepCondition(workflow, step, evaluator));
  const { layers, edges, stepsByKey, ...graph } = buildWorkflowGraph(model, workflow, oneLine);
  const nodes = graph.nodes.map((node) => {
    const step = stepsByKey.get(node.key);
    return step ? { ...node, status: getStepStatus(step, holds[step.index]) } : node;
  });
  const explain = ({ key }: DiagramNode): Explanation => {
    const step = stepsByKey.get(key);
    return step
      ? explainStep(model, step, holds[step.index])
      : { verdict: 'Every step of the group has ended here.', lists: [] };
  };
  return { flow: 'down', layers, nodes, edges, noun: 'node', note: summarizeWorkflow(workflow), explain };
}

/** A row for each step or parallel group, and an edge to each step from whatever it waits for in a run. */
export function buildWorkflowGraph(
  model: Model,
  workflow: Workflow,
  toLabel: (text: string) => string,
): WorkflowGraph {
  const { object, steps } = workflow;
  const makeKey = createKeyGenerator();
  const keys = steps.map(({ name }) => makeKey(`step ${name}`));
  const keyAt = ({ index }: Step): string => keys[index] ?? '';
  // A step starts with the first of its group, so it also waits for what that one waits for.
  const listAwaited = (step: Step): Group[] => [
    ...new Set([getLeader(step), step].flatMap((each) => getAwaitedGroup(workflow, each) ?? [])),
  ];
  const waiters = new Map<Group, Step[]>();
  for (const step of steps)
    for (const group of listAwaited(step)) cached(waiters, group, () => []).push(step);

  const layers: Layer[] = [];
  const nodes: DiagramNode[] = [];
  const edges: DiagramEdge[] = [];
  const link = (sources: readonly string[], to: string, type: string, line: Line): void => {
    for (const from of sources) edges.push({ from, to, type, line });
  };

  /** The keys of the nodes from which a group's edges to its waiters start. */
  const exits = new Map<Group, string[]>();
  const leaders = steps.filter((step) => getLeader(step) === step);
  for (const leader of leaders) {
    const { group } = leader;
    const layer = layers.push({ heading: group && toLabel(`parallel: ${group.name}`), keepsOrder: true }) - 1;
    for (const step of group?.steps ?? [leader]) {
      const place = getValueLocation(model, object, 'steps', step.index);
      const lines = describeStep(step, workflow).map(toLabel);
      nodes.push({ key: keyAt(step), place, layer, title: toLabel(step.name), lines });
    }
    if (!group) continue;
    exits.set(group, group.steps.map(keyAt));
    // When several steps wait for several others, they meet in one node instead of needing an edge for every pair.
    if (group.steps.length < 2 || (waiters.get(group) ?? []).length < 2) continue;
    const key = makeKey(`group ${group.name}`);
    nodes.push({ key, layer: layers.push({}) - 1, title: toLabel(`${group.name} has finished`), lines: [] });
    link(group.steps.map(keyAt), key, 'then', 'solid');
    exits.set(group, [key]);
  }

  for (const leader of leaders) {
    const before = steps[leader.index - 1];
    for (const step of leader.group?.steps ?? [leader]) {
      const awaited = listAwaited(step);
      if (before && !awaited.some((group) => group === before.group))
        for (const { type, line } of listWaysOn(workflow, before))
          link([keyAt(before)], keyAt(step), type, line);
      for (const group of awaited) link(exits.get(group) ?? [], keyAt(step), 'wait_for', 'dashed');
      for (const field of OUTCOMES)
        for (const next of listJumpStarts(workflow, step, field))
          link([keyAt(step)], keyAt(next), field, LINES[field]);
    }
  }
  return { layers, nodes, edges, stepsByKey: new Map(steps.map((step) => [keyAt(step), step])) };
}

/** Lists the ways in which a run goes on from a step to what is listed after it. With a jump, success is not one. */
export function listWaysOn(workflow: Workflow, step: Step): Pick<DiagramEdge, 'type' | 'line'>[] {
  if (!findJump(workflow, step, 'on_success')) return [{ type: 'then', line: 'solid' }];
  const outcomes: Outcome[] = [];
  if (workflow.strategy?.value === 'skip' && !findJump(workflow, step, 'on_failure'))
    outcomes.push('on_failure');
  if (step.text('condition') !== undefined) outcomes.push('on_skip');
  return outcomes.map((type) => ({ type, line: LINES[type] }));
}

/** A run only shows `on_skip`, even when it names a step. */
function findJump({ named }: Workflow, step: Step, field: Outcome): Step | undefined {
  return field === 'on_skip' ? undefined : named.get(step.text(field) ?? '');
}

/** A jump starts its target and, from outside the target's group, that group's later steps. */
function listJumpStarts(workflow: Workflow, step: Step, field: Outcome): Step[] {
  const target = findJump(workflow, step, field);
  if (!target) return [];
  const { group, index } = target;
  if (!group || group === step.group || group.steps.length > MAX_JUMP_GROUP_SIZE) return [target];
  return group.steps.filter((other) => other.index >= index);
}

function describeStep(step: Step, workflow: Workflow): string[] {
  const { task, agent, text } = step;
  const awaited = text('wait_for');
  const condition = text('condition');
  return [
    task && `task ${getObjectLabel(task)}`,
    agent && `by ${getObjectLabel(agent)}`,
    awaited && !workflow.groups.has(awaited) && `no group ${awaited} to wait for`,
    // A jump is drawn as an edge instead.
    ...OUTCOMES.map((field) => {
      const action = text(field);
      return action && !findJump(workflow, step, field) && `${field}: ${action}`;
    }),
    condition && `if ${condition}`,
  ].filter((line) => typeof line === 'string');
}

function getStepStatus({ task }: Step, holds: Holds): Status | undefined {
  if (holds === undefined) return task && toNodeStatus(getObjectStatus(task));
  if (holds === true) return { words: 'true now: it runs', tone: 'ready' };
  return holds === false
    ? { words: 'false now: skipped', tone: 'skipped' }
    : { words: 'cannot be evaluated', tone: 'blocked' };
}

function explainStep(model: Model, { index, task, agent, text }: Step, holds: Holds): Explanation {
  const say = (field: string, sentence: (value: string) => string): string | undefined => {
    const value = text(field);
    return value && sentence(quote(value));
  };
  const truth = holds ? 'is true now, so it runs.' : 'is false now, so it is skipped.';
  const outcome = typeof holds === 'string' ? `cannot be evaluated. ${holds}` : truth;
  const sentences = [
    `Step ${index + 1}.`,
    say('parallel_group', (group) => `It runs beside the other steps of ${group}.`),
    say('wait_for', (group) => `It waits for the group ${group}.`),
    say('condition', (test) => `${test} ${outcome}`),
    ...OUTCOMES.map((field) => say(field, (action) => `On ${field.slice('on_'.length)}: ${action}.`)),
  ];
  const lists = Object.entries({ Task: task, Agent: agent }).map(([title, object]) => ({
    title,
    entries: object ? [toObjectEntry(model, object)] : [],
  }));
  return { verdict: sentences.filter(Boolean).join(' '), lists };
}

export function summarizeWorkflow({ steps, strategy, maxRetries }: Workflow): string {
  const limit =
    strategy?.value === 'retry' && maxRetries ? `, at most ${count(maxRetries.value, 'time')}` : '';
  return `${count(steps.length, 'step')}.${strategy ? ` When one fails: ${quote(strategy.value)}${limit}.` : ''}`;
}
