import { parseExpression } from '../../alp/alpel/parse';
import { isTruthy } from '../../alp/alpel/values';
import { toJsonList } from '../../alp/engines/fields';
import type { Evaluator } from '../../alp/evaluation/evaluator';
import type { AlpObject, Model } from '../../alp/model';
import { locate } from '../../alp/objects/locate';
import { findTarget } from '../../alp/project/queries';
import { isJsonObject } from '../../core';

export interface Step {
  index: number;
  name: string;
  task: AlpObject | undefined;
  agent: AlpObject | undefined;
  /** Whether the condition is true now, or a message if it cannot be evaluated. Undefined without a condition. */
  holds: boolean | string | undefined;
  /** Returns one of the step's fields as text. */
  text(field: string): string | undefined;
}

/** A workflow's steps, whether they are written as text or as maps. */
export function readWorkflowSteps(model: Model, workflow: AlpObject, evaluator: Evaluator): Step[] {
  const targets = new Map(
    workflow.references.map((reference) => [reference.node.start, findTarget(model, workflow, reference)]),
  );
  return toJsonList(workflow.data.steps).map((item, index) => {
    const text = (field: string): string | undefined => {
      const value = isJsonObject(item) ? item[field] : field === 'name' ? item : undefined;
      return value === undefined || typeof value === 'object' || value === '' ? undefined : String(value);
    };
    const target = (field: string): AlpObject | undefined =>
      isJsonObject(item) && item[field]
        ? targets.get(locate(workflow, 'steps', index, field).start)
        : undefined;
    const task = target('task');
    const condition = text('condition');
    const name = text('name') ?? task?.id ?? `Step ${index + 1}`;
    const holds =
      condition === undefined ? undefined : evaluateStepCondition(condition, evaluator, workflow, task);
    return { index, name, task, agent: target('agent'), holds, text };
  });
}

/** Resolves names in the step's task, so that `feature` is the task's feature, and otherwise in the workflow. */
function evaluateStepCondition(
  condition: string,
  evaluator: Evaluator,
  workflow: AlpObject,
  task?: AlpObject,
): boolean | string {
  const { expression, fault } = parseExpression(condition, (index) => index);
  if (!expression) return fault.message;
  const place = evaluator.getSubjectPlace(workflow);
  let outcome = evaluator.evaluate(expression, { ...place, subject: task ?? workflow });
  if (task && outcome?.fault?.reason === 'unknown-name') outcome = evaluator.evaluate(expression, place);
  if (!outcome) return 'The conditions before it used up the steps allowed.';
  return outcome.fault ? outcome.fault.message : isTruthy(outcome.value);
}
