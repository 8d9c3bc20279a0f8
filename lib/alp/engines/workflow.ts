import { cached, isJsonObject, type Json } from '../../core';
import { parseExpression } from '../alpel/parse';
import { isTruthy } from '../alpel/values';
import type { Evaluator } from '../evaluation/evaluator';
import type { AlpObject, Model } from '../model';
import { locate } from '../objects/locate';
import { findTarget } from '../project/queries';
import { toJsonList } from './fields';
import { findDirective, readCount, readField, type Setting } from './settings';

export interface Workflow {
  object: AlpObject;
  steps: Step[];
  /** The first step of each name. */
  named: ReadonlyMap<string, Step>;
  groups: ReadonlyMap<string, Group>;
  /** Undefined when the workflow states none. */
  strategy: Setting<Strategy> | undefined;
  maxRetries: Setting<number> | undefined;
}

export interface Step {
  index: number;
  name: string;
  task: AlpObject | undefined;
  agent: AlpObject | undefined;
  group: Group | undefined;
  /** Returns one of the step's fields as text. */
  text(field: string): string | undefined;
}

/** The steps that share a `parallel_group`, in the order that they are listed. */
export interface Group {
  name: string;
  steps: Step[];
}

const STRATEGIES = ['stop', 'skip', 'rollback', 'retry'] as const;

export type Strategy = (typeof STRATEGIES)[number];

/** Reads a workflow's steps, whether they are written as text or as maps, with its groups and its strategy. */
export function readWorkflow(model: Model, object: AlpObject): Workflow {
  const targets = new Map(
    object.references.map((reference) => [reference.node.start, findTarget(model, object, reference)]),
  );
  const groups = new Map<string, Group>();
  const steps = toJsonList(object.data.steps).map((item, index) => {
    const text = (field: string): string | undefined => {
      const value = isJsonObject(item) ? item[field] : field === 'name' ? item : undefined;
      return value === undefined || typeof value === 'object' || value === '' ? undefined : String(value);
    };
    const target = (field: string): AlpObject | undefined =>
      isJsonObject(item) && item[field]
        ? targets.get(locate(object, 'steps', index, field).start)
        : undefined;
    const task = target('task');
    const name = text('name') ?? task?.id ?? `Step ${index + 1}`;
    const groupName = text('parallel_group');
    const group = groupName ? cached(groups, groupName, () => ({ name: groupName, steps: [] })) : undefined;
    const step = { index, name, task, agent: target('agent'), group, text };
    group?.steps.push(step);
    return step;
  });
  return {
    object,
    steps,
    named: new Map(steps.toReversed().map((step) => [step.name, step])),
    groups,
    strategy: readStrategy(model, object),
    maxRetries: readField(model, object, ['retry_strategy', 'max_retries'], readCount),
  };
}

export function toStrategy(value: Json | undefined): Strategy | undefined {
  return STRATEGIES.find((strategy) => strategy === value);
}

/** The directive outranks the property. */
export function readStrategy(model: Model, workflow: AlpObject): Setting<Strategy> | undefined {
  return (
    findDirective(model, workflow, 'fail-strategy', toStrategy) ??
    readField(model, workflow, ['fail_strategy'], toStrategy)
  );
}

/** The first step of a step's group, with which it starts; or else the step itself. */
export function getLeader(step: Step): Step {
  return step.group?.steps[0] ?? step;
}

/** The group that a step's `wait_for` names, if there is one. */
export function getAwaitedGroup({ groups }: Workflow, step: Step): Group | undefined {
  return groups.get(step.text('wait_for') ?? '');
}

/**
 * Whether a step's condition is true, or a message if it cannot be evaluated. Undefined without a condition.
 * Names resolve in the step's task, so that `feature` is the task's feature, and otherwise in the workflow.
 */
export function evaluateStepCondition(
  { object }: Workflow,
  { task, text }: Step,
  evaluator: Evaluator,
): boolean | string | undefined {
  const condition = text('condition');
  if (condition === undefined) return undefined;
  const { expression, fault } = parseExpression(condition, (index) => index);
  if (!expression) return fault.message;
  const place = evaluator.getSubjectPlace(object);
  let outcome = evaluator.evaluate(expression, { ...place, subject: task ?? object });
  if (task && outcome?.fault?.reason === 'unknown-name') outcome = evaluator.evaluate(expression, place);
  if (!outcome) return 'The conditions before it used up the steps allowed.';
  return outcome.fault ? outcome.fault.message : isTruthy(outcome.value);
}
