import { cached, isJsonObject, type JsonObject, type Location, memoized } from '../../core';
import type { AlpObject, Model, Project } from '../model';
import { getObjectsByType } from '../project/queries';
import { findActor } from './actor';
import { findFieldTargets } from './fields';
import { toObjectLink } from './places';
import { readCount, readField, type Setting } from './settings';

/** An agent is the same object throughout a model, so it can be a key. */
export interface Agent {
  name: string;
  /** Absent for an owner that is named and not declared. */
  object?: AlpObject;
  place?: Location;
}

/** One of an agent's limits. */
export interface Limit extends Setting<number> {
  /** The `@agent`, or the `@agent-override` that tightens it in one project. */
  declaredBy: AlpObject;
}

const getAgents = memoized((_model: Model) => new Map<AlpObject | string, Agent>());

export function getAgent(model: Model, object: AlpObject): Agent {
  return cached(getAgents(model), object, () => {
    const { label, place } = toObjectLink(model, object);
    return { name: label, object, place };
  });
}

export function findOwner(model: Model, task: AlpObject): Agent | undefined {
  const actor = findActor(model, task);
  if (actor?.target) return getAgent(model, actor.target);
  return actor && cached(getAgents(model), actor.id, () => ({ name: actor.id }));
}

const getOverrides = memoized((model: Model) => {
  const overrides = new Map<AlpObject, Map<Project, AlpObject>>();
  for (const override of getObjectsByType(model, 'agent-override'))
    for (const agent of findFieldTargets(model, override, 'agent'))
      cached(overrides, agent, () => new Map()).set(override.project, override);
  return overrides;
});

/** A map of an agent's limits. */
export interface LimitSource {
  declaredBy: AlpObject;
  /** Where the map is in the data of `declaredBy`. */
  path: string[];
}

/** Lists what limits an agent in a project: that project's override, then the agent's own `limits`. */
export function listLimitSources(
  model: Model,
  agent: Agent | undefined,
  project: Project | undefined,
): LimitSource[] {
  if (!agent?.object) return [];
  const own = { declaredBy: agent.object, path: ['limits'] };
  const override = project && getOverrides(model).get(agent.object)?.get(project);
  return override ? [{ declaredBy: override, path: [] }, own] : [own];
}

/** Reads one limit from each of an agent's `listLimitSources` that sets it. */
export function listLimits(
  model: Model,
  agent: Agent | undefined,
  project: Project | undefined,
  field: 'max_concurrent_tasks' | 'max_iterations',
): Limit[] {
  return listLimitSources(model, agent, project).flatMap(({ declaredBy, path }) => {
    const setting = readField(model, declaredBy, [...path, field], readCount);
    return setting ? { ...setting, declaredBy } : [];
  });
}

/** The limits that an `@agent` or an `@agent-override` states. */
export function getStatedLimits({ type, data }: AlpObject): JsonObject {
  const limits = type === 'agent' ? data.limits : type === 'agent-override' ? data : undefined;
  return isJsonObject(limits) ? limits : {};
}
