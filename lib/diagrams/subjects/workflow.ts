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

const OUTCOMES = [
  ['on_success', 'dash-dot'],
  ['on_failure', 'dotted'],
  ['on_skip', 'hollow'],
] as const;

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
  const { object, steps, named } = workflow;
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
        link([keyAt(before)], keyAt(step), 'then', 'solid');
      for (const group of awaited) link(exits.get(group) ?? [], keyAt(step), 'wait_for', 'dashed');
      for (const [field, line] of OUTCOMES) {
        const next = named.get(step.text(field) ?? '');
        if (next) link([keyAt(step)], keyAt(next), field, line);
      }
    }
  }
  return { layers, nodes, edges, stepsByKey: new Map(steps.map((step) => [keyAt(step), step])) };
}

function describeStep(step: Step, { named, groups }: Workflow): string[] {
  const { task, agent, text } = step;
  const awaited = text('wait_for');
  const condition = text('condition');
  return [
    task && `task ${getObjectLabel(task)}`,
    agent && `by ${getObjectLabel(agent)}`,
    awaited && !groups.has(awaited) && `no group ${awaited} to wait for`,
    // An outcome that names a step is drawn as an edge instead.
    ...OUTCOMES.map(([field]) => {
      const action = text(field);
      return action && !named.has(action) && `${field}: ${action}`;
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
    ...OUTCOMES.map(([field]) => say(field, (action) => `On ${field.slice('on_'.length)}: ${action}.`)),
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
