import { cached, isJsonObject, memoized } from '../../../core';
import type { AlpObject, Model, Project } from '../../model';
import { peekReferences } from '../../objects/shift-objects';
import { findTarget, getObjectsByType } from '../../project/queries';
import { isAbsent, listTextItems, type TextItem, toJsonList } from '../fields';
import { type ActionKind, type Pattern, readPattern } from './patterns';

export type Entry = Pattern & TextItem & { field: string };

/** A `@policy`, read once for matching. */
export interface Policy {
  object: AlpObject;
  /** `enforcement: warn`. */
  onlyWarns: boolean;
  governsAll: boolean;
  lists: Record<ActionKind, { allow: Entry[]; deny: Entry[]; approve: Entry[] }>;
}

/** The agent that performs an action. `target` is undefined when no `@agent` declares it. */
export interface Actor {
  id: string;
  target?: AlpObject | undefined;
}

export const getPoliciesByProject = memoized((model: Model): ReadonlyMap<Project, readonly Policy[]> => {
  const policies = new Map<Project, Policy[]>();
  for (const object of getObjectsByType(model, 'policy'))
    cached(policies, object.project, () => []).push(readPolicy(object));
  return policies;
});

/** Lists the policies for an agent: the project's, then its workspace's. With no agent, only those for all. */
export function findGoverningPolicies(model: Model, project: Project, agent: Actor | undefined): Policy[] {
  const policies = getPoliciesByProject(model);
  const inherited = (project.workspace && policies.get(project.workspace)) ?? [];
  return [...(policies.get(project) ?? []), ...inherited].filter(
    (policy) => policy.governsAll || (agent && appliesToAgent(model, policy.object, agent)),
  );
}

/** A task's `owner`, else its `agent`. */
export function findActor(model: Model, task: AlpObject): Actor | undefined {
  const field = isAbsent(task.data.owner) ? 'agent' : 'owner';
  const text = task.data[field];
  const reference = peekReferences(task).find((each) => each.field === field);
  if (reference) return { id: reference.id, target: findTarget(model, task, reference) };
  return typeof text === 'string' ? { id: text } : undefined;
}

// In `applies_to`, a plain id matches that agent in every member, and `project::id` matches one agent.
function appliesToAgent(model: Model, policy: AlpObject, agent: Actor): boolean {
  return (
    listTextItems(policy.data.applies_to).some(({ text }) => text === agent.id) ||
    policy.references.some(
      (reference) =>
        reference.field === 'applies_to' &&
        reference.id === agent.id &&
        (reference.project === undefined || findTarget(model, policy, reference) === agent.target),
    )
  );
}

function readPolicy(object: AlpObject): Policy {
  const { data } = object;
  const entries = (kind: ActionKind, field: string, items: TextItem[]): Entry[] =>
    items.map((item) => ({ ...item, field, ...readPattern(kind, item.text, field.startsWith('allow')) }));
  const listsFor = (kind: ActionKind): Policy['lists'][ActionKind] => {
    const approvals = toJsonList(data.require_approval).map((item) =>
      isJsonObject(item) && item.kind === kind ? (item.value ?? null) : null,
    );
    return {
      allow: entries(kind, `allow_${kind}s`, listTextItems(data[`allow_${kind}s`])),
      deny: entries(kind, `deny_${kind}s`, listTextItems(data[`deny_${kind}s`])),
      approve: entries(kind, 'require_approval', listTextItems(approvals)),
    };
  };
  return {
    object,
    onlyWarns: data.enforcement === 'warn',
    governsAll: isAbsent(data.applies_to) || toJsonList(data.applies_to).includes('*'),
    lists: { path: listsFor('path'), command: listsFor('command') },
  };
}
