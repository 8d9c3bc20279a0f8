import { getValueLocation } from '../../alp/engines/places';
import { getObjectStatus } from '../../alp/engines/progress';
import { createModelEvaluator, type Inputs } from '../../alp/evaluation/evaluator';
import type { AlpObject, Model } from '../../alp/model';
import { cached, count, isJsonObject, quote } from '../../core';
import type { Diagram, DiagramEdge, DiagramNode, Explanation, Layer, Line, Status } from '../diagram';
import { oneLine } from '../layout/caption';
import { createKeyGenerator, getNodeTitle, toNodeStatus, toObjectEntry } from './objects';
import { readWorkflowSteps, type Step } from './steps';

/** Steps that run side by side, or one step. */
interface Stage {
  group: string | undefined;
  steps: Step[];
  /** The keys of the nodes from which edges to later steps start. */
  exits: string[];
}

const OUTCOMES = [
  ['on_success', 'dash-dot'],
  ['on_failure', 'dotted'],
  ['on_skip', 'hollow'],
] as const;

/** A row for each step or parallel group, in the order they run. */
export function buildWorkflowDiagram(model: Model, workflow: AlpObject, inputs: Inputs): Diagram {
  const steps = readWorkflowSteps(model, workflow, createModelEvaluator(model, inputs));
  const makeKey = createKeyGenerator();
  const keys = steps.map(({ name }) => makeKey(`step ${name}`));
  const keyAt = ({ index }: Step): string => keys[index] ?? '';
  const named = new Map(steps.toReversed().map((step) => [step.name, step]));
  const groups = new Map<string | Step, Stage>();
  const waiters = new Map<string | undefined, Step[]>();
  for (const step of steps) {
    const group = step.text('parallel_group');
    cached(groups, group ?? step, () => ({ group, steps: [], exits: [] })).steps.push(step);
    cached(waiters, step.text('wait_for'), () => []).push(step);
  }
  const stages = [...groups.values()];

  const layers: Layer[] = [];
  const nodes: DiagramNode[] = [];
  const edges: DiagramEdge[] = [];
  const link = (sources: readonly string[], to: string, type: string, line: Line): void => {
    for (const from of sources) edges.push({ from, to, type, line });
  };

  for (const [at, stage] of stages.entries()) {
    const { group } = stage;
    const layer = layers.push({ heading: group && oneLine(`parallel: ${group}`), keepsOrder: true }) - 1;
    for (const step of stage.steps) {
      const place = getValueLocation(model, workflow, 'steps', step.index);
      const lines = describeStep(step, named, groups).map(oneLine);
      const title = oneLine(step.name);
      nodes.push({ key: keyAt(step), place, layer, title, lines, status: getStepStatus(step) });
    }
    stage.exits = stage.steps.map(keyAt);
    // When several steps follow several others, they meet in one node instead of needing an edge for every pair.
    const followers = new Set([...(stages[at + 1]?.steps ?? []), ...((group && waiters.get(group)) || [])]);
    if (stage.steps.length < 2 || followers.size < 2) continue;
    const key = makeKey(`group ${group}`);
    nodes.push({ key, layer: layers.push({}) - 1, title: oneLine(`${group} has finished`), lines: [] });
    link(stage.exits, key, 'then', 'solid');
    stage.exits = [key];
  }

  for (const [at, stage] of stages.entries()) {
    for (const step of stage.steps) {
      const awaited = groups.get(step.text('wait_for') ?? '');
      if (awaited !== stages[at - 1]) link(stages[at - 1]?.exits ?? [], keyAt(step), 'then', 'solid');
      link(awaited?.exits ?? [], keyAt(step), 'wait_for', 'dashed');
      for (const [field, line] of OUTCOMES) {
        const next = named.get(step.text(field) ?? '');
        if (next) link([keyAt(step)], keyAt(next), field, line);
      }
    }
  }

  const explain = ({ key }: DiagramNode): Explanation => {
    const step = steps[keys.indexOf(key)];
    return step
      ? explainStep(model, step)
      : { verdict: 'Every step of the group has ended here.', lists: [] };
  };
  const note = summarizeWorkflow(workflow, steps);
  return { flow: 'down', layers, nodes, edges, noun: 'node', note, explain };
}

function describeStep(
  step: Step,
  named: ReadonlyMap<string, Step>,
  groups: ReadonlyMap<unknown, Stage>,
): string[] {
  const { task, agent, text } = step;
  const awaited = text('wait_for');
  const condition = text('condition');
  return [
    task && `task ${getNodeTitle(task)}`,
    agent && `by ${getNodeTitle(agent)}`,
    awaited && !groups.has(awaited) && `no group ${awaited} to wait for`,
    // An outcome that names a step is drawn as an edge instead.
    ...OUTCOMES.map(([field]) => {
      const action = text(field);
      return action && !named.has(action) && `${field}: ${action}`;
    }),
    condition && `if ${condition}`,
  ].filter((line) => typeof line === 'string');
}

function getStepStatus({ holds, task }: Step): Status | undefined {
  if (holds === undefined) return task && toNodeStatus(getObjectStatus(task));
  if (holds === true) return { words: 'true now: it runs', tone: 'ready' };
  return holds === false
    ? { words: 'false now: skipped', tone: 'skipped' }
    : { words: 'cannot be evaluated', tone: 'blocked' };
}

function explainStep(model: Model, { index, holds, task, agent, text }: Step): Explanation {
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

function summarizeWorkflow({ data }: AlpObject, steps: readonly Step[]): string {
  const retries = isJsonObject(data.retry_strategy) ? data.retry_strategy.max_retries : undefined;
  const limit =
    data.fail_strategy === 'retry' && typeof retries === 'number'
      ? `, at most ${count(retries, 'time')}`
      : '';
  const strategy =
    typeof data.fail_strategy === 'string' ? ` When one fails: ${quote(data.fail_strategy)}${limit}.` : '';
  return `${count(steps.length, 'step')}.${strategy}`;
}
