import { buildTaskContext } from '../alp/engines/context';
import { checkContract } from '../alp/engines/contract';
import { getDependencyGraph } from '../alp/engines/order/graph';
import { listReadyTasks } from '../alp/engines/order/readiness';
import { decide } from '../alp/engines/policy/decision';
import type { AlpObject, Model } from '../alp/model';
import type { Snapshot } from '../analysis';
import { quote, reachableFrom } from '../core';
import type { Check, Obstacle } from './goal';

export function checkNeeds(
  { id, on, qualifier }: Check<'needs'>,
  { analysis: { model } }: Snapshot,
): Obstacle {
  const { edges, order } = getDependencyGraph(model);
  if (qualifier !== undefined) {
    const between = edges.filter(({ dependent, needed }) => dependent.id === id && needed.id === on);
    const other = between.find(({ type }) => type !== qualifier);
    if (other) return `The edge from ${quote(on)} to ${quote(id)} is ${quote(other.type)}.`;
    return between.length > 0 ? undefined : `No edge runs from ${quote(on)} to ${quote(id)}.`;
  }
  const waits = model.objects.some(
    (needed, index) =>
      needed.id === on && reachableFrom(order, index).some((node) => model.objects[node]?.id === id),
  );
  return waits ? undefined : `${quote(id)} does not wait for ${quote(on)}.`;
}

export function checkReady({ id }: Check<'ready'>, { analysis: { model } }: Snapshot): Obstacle {
  return listReadyTasks(model).some((task) => task.id === id)
    ? undefined
    : `${quote(id)} is not ready to start.`;
}

export function checkContext(check: Check<'context'>, { analysis: { model }, settings }: Snapshot): Obstacle {
  return checkNamedObject(model, 'task', check.task, (task) => {
    const { dependencies, features, contexts, rules, decisions, memory } = buildTaskContext(model, task, {
      now: settings.now,
    });
    const given = [dependencies, features, contexts, rules, decisions, memory]
      .flat()
      .map(({ index }) => model.objects[index]?.id);
    const missing = check.includes?.find((id) => !given.includes(id));
    if (missing) return `The context of ${quote(check.task)} lacks ${quote(missing)}.`;
    const extra = check.excludes?.find((id) => given.includes(id));
    return extra && `The context of ${quote(check.task)} holds ${quote(extra)}.`;
  });
}

export function checkPolicy(check: Check<'policy'>, { analysis: { model } }: Snapshot): Obstacle {
  const { agent, path, command = '' } = check;
  const project = model.objects.find(({ type }) => type === 'policy')?.project;
  if (!project) return 'There is no `@policy`.';
  const kind = path === undefined ? 'command' : 'path';
  const { verdict, reason } = decide(model, { project, agent, kind, text: path ?? command });
  return verdict === check.verdict
    ? undefined
    : `${quote(path ?? command)} comes out as ${verdict}. ${reason}`;
}

export function checkOperation(
  check: Check<'contract'>,
  { analysis: { model }, settings }: Snapshot,
): Obstacle {
  return checkNamedObject(model, 'contract', check.id, (contract) => {
    const request = { operation: check.operation, now: settings.now };
    const { outcome, reason } = checkContract(model, contract, request);
    return outcome === check.outcome ? undefined : `The outcome is ${quote(outcome)}. ${reason}`;
  });
}

function checkNamedObject(
  model: Model,
  type: string,
  id: string,
  judge: (object: AlpObject) => Obstacle,
): Obstacle {
  const object = model.objects.find((found) => found.type === type && found.id === id);
  return object ? judge(object) : `There is no ${quote(`@${type}`)} with the id ${quote(id)}.`;
}
