import { type Finding, finding, quote } from '../../core';
import type { Evaluation } from '../alpel/evaluate';
import { toLimitFinding } from '../alpel/limit-finding';
import { describeValue, isTruthy } from '../alpel/values';
import type { BuildSetting, Condition } from '../objects/context';
import type { Evaluator } from './evaluator';

function evaluateCondition(
  evaluator: Evaluator,
  { directive, subject }: Condition,
  { project, tree }: BuildSetting,
): Evaluation | undefined {
  const parsed = directive.value?.expressions?.[0];
  if (!parsed) return undefined;
  return parsed.expression
    ? evaluator.evaluate(parsed.expression, { project, tree, subject })
    : { fault: parsed.fault };
}

/** Whether an `!if` keeps its block. An invalid condition keeps it, so that references to the block do not fail too. */
export function keepsBlock(
  evaluator: Evaluator,
  condition: Condition,
  setting: BuildSetting,
  report: (found: Finding) => void,
): boolean {
  const outcome = evaluateCondition(evaluator, condition, setting);
  if (!outcome?.fault) return !outcome || isTruthy(outcome.value);
  const { fault } = outcome;
  if (fault.reason !== 'unknown-name') {
    report(toLimitFinding(fault) ?? finding('invalid-condition', fault, fault.message));
    return true;
  }
  const message = `${fault.message} The \`!if\` counts as false, and its block is left out.`;
  report(finding('unknown-name-in-condition', fault, message));
  return false;
}

export function checkAssertion(
  evaluator: Evaluator,
  condition: Condition,
  setting: BuildSetting,
): Finding | undefined {
  const outcome = evaluateCondition(evaluator, condition, setting);
  const { value: operand } = condition.directive;
  if (!outcome || !operand) return undefined;
  const { fault, value } = outcome;
  if (fault)
    return (
      toLimitFinding(fault) ??
      finding('assertion-failed', fault, `This \`!assert\` cannot be evaluated. ${fault.message}`)
    );
  if (isTruthy(value)) return undefined;

  const expression = operand.expressions?.[0]?.expression;
  const left =
    expression?.kind === 'Binary' &&
    expression.operator !== '&&' &&
    expression.operator !== '||' &&
    expression.left.kind !== 'Literal'
      ? expression.left
      : undefined;
  const leftValue = left && evaluator.evaluate(left, { ...setting, subject: condition.subject })?.value;
  const found =
    left && leftValue !== undefined
      ? `that ${quote(setting.tree.source.slice(left.start, left.end))} is ${describeValue(leftValue)}`
      : describeValue(value);
  const message = `Expected ${quote(operand.value)} to be true, found ${found}. Change what it tests, or the \`!assert\`.`;
  return finding('assertion-failed', operand, message);
}
