import { type Json, parseInstant } from '../../core';
import type { AlpObject, Model } from '../model';
import { findActor } from './actor';
import { findExpiry } from './expiry';
import { findFieldTargets, isAbsent, listApplicable, listTextItems, toJsonList } from './fields';
import { findContainers, tasksByFeature } from './membership';
import { getDependencyGraph } from './order/graph';
import { buildWorkPlan, type WorkPlan } from './order/plan';
import { type ObjectLink, toObjectLink } from './places';

export const CONTEXT_SCOPES = ['minimal', 'normal', 'full'] as const;
export type ContextScope = (typeof CONTEXT_SCOPES)[number];

/** An object with its content, as an agent would get it. */
export interface ContextItem extends ObjectLink {
  data: Json;
}

/** What an agent is given for a task. A field that the scope leaves out is empty. */
export interface TaskContext {
  scope: ContextScope;
  task: ContextItem;
  criteria: string[];
  /** The task's `verify` items, and the `@verification`s nested in it or scoped to it. */
  checks: Json[];
  dependencies: ContextItem[];
  features: ContextItem[];
  owner: ContextItem | undefined;
  contexts: ContextItem[];
  rules: ContextItem[];
  decisions: ContextItem[];
  memory: ContextItem[];
  /** Memory that is in scope, but hidden by a narrower entry with the same key. */
  overriddenMemory: ContextItem[];
  /** Memory that is in scope, but past its `ttl`. */
  expiredMemory: ContextItem[];
  /** True when some of the memory can expire, and no `now` was given to tell whether it has. */
  needsClock: boolean;
  relatedFeatures: ContextItem[];
  graph: WorkPlan | undefined;
}

/** The distance from the task to the `scope` of a rule, decision or memory. */
const DISTANCE = { task: 0, feature: 1, project: 2, workspace: 3, elsewhere: 4 };

export interface ContextOptions {
  /** By default, the one that `!context-scope` gives the task. */
  scope?: ContextScope | undefined;
  /** An ISO time. Without one, no memory expires. */
  now?: string | undefined;
}

export function buildTaskContext(model: Model, task: AlpObject, options: ContextOptions = {}): TaskContext {
  const { scope = findDeclaredScope(model, task), now = '' } = options;
  const clock = parseInstant(now);
  const isExpired = (object: AlpObject): boolean =>
    clock !== undefined && clock > (findExpiry(object) ?? Infinity);
  const isCurrent = (object: AlpObject): boolean => !isExpired(object);
  const item = (object: AlpObject): ContextItem => ({ ...toObjectLink(model, object), data: object.data });
  const items = (objects: AlpObject[]): ContextItem[] => [...new Set(objects)].map(item);
  const currentItems = (objects: AlpObject[]): ContextItem[] => items(objects.filter(isCurrent));
  const all = (type: string): AlpObject[] =>
    scope === 'minimal' ? [] : listApplicable(model, task.project, type);

  const features = scope === 'minimal' ? [] : findContainers(tasksByFeature(model), task);
  const contexts = all('context').filter((context) =>
    findFieldTargets(model, context, 'task').includes(task),
  );
  const named = (field: string): AlpObject[] =>
    contexts.flatMap((context) => findFieldTargets(model, context, field));
  const distance = (object: AlpObject): number => measureDistance(model, object, task, features);
  const isInScope = (object: AlpObject): boolean => distance(object) < DISTANCE.elsewhere;

  const isCritical = ({ data }: AlpObject): boolean => data.importance === 'critical';
  const recalled = all('memory').filter((entry) => scope === 'full' || isInScope(entry) || isCritical(entry));
  const memory = [...recalled, ...named('knowledge')];
  // An entry that has expired no longer hides a wider one with its key.
  const overridden =
    scope === 'full' ? new Set<AlpObject>() : findOverridden(memory.filter(isCurrent), distance);
  const dependencies = [
    ...getDependencyGraph(model).edges.flatMap(({ needed, dependent }) =>
      dependent === task ? [needed] : [],
    ),
    ...named('dependencies'),
  ];
  const reached = [...memory, ...dependencies];
  const verifications = listApplicable(model, task.project, 'verification').filter(
    (check) => check.parent === task || findFieldTargets(model, check, 'scope').includes(task),
  );
  const owner = scope === 'minimal' ? undefined : findActor(model, task)?.target;

  return {
    scope,
    task: item(task),
    criteria: listTextItems(task.data.accept).map(({ text }) => text),
    checks: [...toJsonList(task.data.verify), ...verifications.map(({ data }) => data)],
    dependencies: currentItems(dependencies),
    features: items(features),
    owner: owner && item(owner),
    contexts: items(contexts),
    rules: currentItems([...all('rule').filter(isInScope), ...named('rules')]),
    decisions: currentItems([...all('decision').filter(isInScope), ...named('decisions')]),
    memory: currentItems(memory.filter((entry) => !overridden.has(entry))),
    overriddenMemory: items([...overridden]),
    expiredMemory: items(reached.filter(isExpired)),
    needsClock: clock === undefined && reached.some((object) => findExpiry(object) !== undefined),
    relatedFeatures: scope === 'full' ? items(relatedFeatures(model, task, features)) : [],
    graph: scope === 'full' ? buildWorkPlan(model) : undefined,
  };
}

/** The nearest `!context-scope`: the task's, its enclosing block's, or its file's. */
function findDeclaredScope(model: Model, task: AlpObject): ContextScope {
  const inFile = model.files
    .get(task.file)
    ?.tree.children.flatMap((node) =>
      node.kind === 'Directive' && node.name === 'context-scope' ? [node] : [],
    );
  const declared = task.data.context_scope ?? task.parent?.data.context_scope ?? inFile?.at(-1)?.value?.value;
  return CONTEXT_SCOPES.find((scope) => scope === declared) ?? 'normal';
}

function measureDistance(
  model: Model,
  object: AlpObject,
  task: AlpObject,
  features: readonly AlpObject[],
): number {
  const isUnscoped = isAbsent(object.data.scope);
  const within = isUnscoped ? object.parent : findFieldTargets(model, object, 'scope')[0];
  if (within === task) return DISTANCE.task;
  if (within && features.includes(within)) return DISTANCE.feature;
  const isGeneral = within ? within.type === 'project' || within.type === 'workspace' : isUnscoped;
  const { project } = within ?? object;
  if (isGeneral && project === task.project) return DISTANCE.project;
  return isGeneral && project === task.project.workspace ? DISTANCE.workspace : DISTANCE.elsewhere;
}

function findOverridden(
  memory: readonly AlpObject[],
  distance: (entry: AlpObject) => number,
): Set<AlpObject> {
  const keyed = memory.filter(({ data }) => typeof data.key === 'string');
  const narrowest = new Map<Json | undefined, number>();
  for (const entry of keyed) {
    narrowest.set(entry.data.key, Math.min(distance(entry), narrowest.get(entry.data.key) ?? Infinity));
  }
  return new Set(keyed.filter((entry) => distance(entry) !== narrowest.get(entry.data.key)));
}

/** The other features that one edge joins to the task or its feature, directly or through a task of theirs. */
function relatedFeatures(model: Model, task: AlpObject, features: readonly AlpObject[]): AlpObject[] {
  const own = new Set([task, ...features]);
  const neighbours = new Set(
    getDependencyGraph(model).edges.flatMap(({ needed, dependent }) =>
      own.has(needed) ? dependent : own.has(dependent) ? needed : [],
    ),
  );
  const isRelated = (feature: AlpObject): boolean =>
    [feature, ...(tasksByFeature(model).get(feature) ?? [])].some((object) => neighbours.has(object));
  return model.objects.filter((object) => object.type === 'feature' && !own.has(object) && isRelated(object));
}
