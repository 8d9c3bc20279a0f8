import { parseExpression } from '../../alp/alpel/parse';
import { isTruthy } from '../../alp/alpel/values';
import { listOf } from '../../alp/engines/fields';
import type { Evaluator } from '../../alp/evaluation/evaluator';
import type { AlpObject, Model } from '../../alp/model';
import { locate } from '../../alp/objects/locate';
import { findTarget } from '../../alp/project/queries';
import { isJsonObject } from '../../core/json';

export interface Step {
  index: number;
  name: string;
  task: AlpObject | undefined;
  agent: AlpObject | undefined;
  /** Whether its condition holds now, or why that cannot be told; undefined when it has none. */
  holds: boolean | string | undefined;
  /** A field as it is written. */
  text(field: string): string | undefined;
}

/** A workflow's steps, whether they are written as text or as maps. */
export function stepsOf(model: Model, workflow: AlpObject, evaluator: Evaluator): Step[] {
  const targets = new Map(
    workflow.references.map((reference) => [reference.node.start, findTarget(model, workflow, reference)]),
  );
  return listOf(workflow.data.steps).map((item, index) => {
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
    return {
      index,
      name: text('name') ?? task?.id ?? `Step ${index + 1}`,
      task,
      agent: target('agent'),
      holds: condition === undefined ? undefined : test(condition, evaluator, workflow, task),
      text,
    };
  });
}

/** Names are those of the step's task, so that `feature` is its feature; failing that, the workflow's. */
function test(
  condition: string,
  evaluator: Evaluator,
  workflow: AlpObject,
  task?: AlpObject,
): boolean | string {
  const { expression, fault } = parseExpression(condition, (index) => index);
  if (!expression) return fault.message;
  const place = evaluator.placeOf(workflow);
  let outcome = evaluator.evaluate(expression, { ...place, subject: task ?? workflow });
  if (task && outcome?.fault?.reason === 'unknown-name') outcome = evaluator.evaluate(expression, place);
  if (!outcome) return 'The conditions before it used up the steps allowed.';
  return outcome.fault ? outcome.fault.message : isTruthy(outcome.value);
}
