import type { Location } from '../../../core';
import type { AlpObject, Model } from '../../model';
import { getIndex } from '../../project/queries';
import { getSpanLocation, type ObjectLink, toObjectLink } from '../places';
import { BLOCKED, getObjectStatus } from '../progress';
import { type Edge, isOrdering } from './edges';
import { findDependencyCycles, getDependencyGraph, isInCycle, isMet } from './graph';
import { findBlockingEdges, listDownstream, listReadyTasks, listUpstream } from './readiness';
import { findCriticalPath, getEstimateSeconds, getWaves, listWork } from './waves';

/** The order of work as plain data. Every number that stands for an object is its index. */
export interface WorkPlan {
  /** Every task, and every object at the end of an edge. */
  nodes: PlanNode[];
  edges: PlanEdge[];
  waves: number[][];
  /** The objects that are in or after a cycle, and so in no wave. */
  unordered: number[];
  criticalPath: number[];
  /** Each object needs the next, and the last needs the first. */
  cycles: number[][];
  ready: number[];
}

export interface PlanNode extends ObjectLink {
  name: string | undefined;
  /** A marker such as `[x]`, or undefined for an object that has no status. */
  status: string | undefined;
  priority: string | undefined;
  /** In seconds. */
  estimate: number | undefined;
}

export interface PlanEdge {
  /** What is needed. */
  from: number;
  /** What needs it. */
  to: number;
  type: string;
  /** True when the edge orders work and is not met yet. */
  holds: boolean;
  inCycle: boolean;
  place: Location;
}

export interface DependencyStatus {
  /** The reason that is written after the object's `[!]`. */
  blockedBecause: string | undefined;
  blockers: PlanEdge[];
  upstream: number[];
  downstream: number[];
}

export function buildWorkPlan(model: Model): WorkPlan {
  const { edges } = getDependencyGraph(model);
  const { waves, unordered } = getWaves(model);
  return {
    nodes: listWork(model, edges).map((object) => toNode(model, object)),
    edges: edges.map((edge) => toPlanEdge(model, edge)),
    waves: waves.map((wave) => toObjectIndexes(model, wave)),
    unordered: toObjectIndexes(model, unordered),
    criticalPath: findCriticalPath(model),
    cycles: findDependencyCycles(model).map((cycle) => cycle.map(({ to }) => to)),
    ready: toObjectIndexes(model, listReadyTasks(model)),
  };
}

/** Tells why an object is blocked, what it depends on and what a change to it affects. */
export function getDependencyStatus(model: Model, object: AlpObject): DependencyStatus {
  const isBlocked = getObjectStatus(object) === BLOCKED;
  return {
    blockedBecause: isBlocked ? String(object.data.status).slice(BLOCKED.length).trim() : undefined,
    blockers: findBlockingEdges(model, object).map((edge) => toPlanEdge(model, edge)),
    upstream: listUpstream(model, object),
    downstream: listDownstream(model, object),
  };
}

function toNode(model: Model, object: AlpObject): PlanNode {
  const { name, priority } = object.data;
  return {
    ...toObjectLink(model, object),
    name: typeof name === 'string' ? name : undefined,
    status: getObjectStatus(object),
    priority: typeof priority === 'string' ? priority : undefined,
    estimate: getEstimateSeconds(object),
  };
}

function toPlanEdge(model: Model, edge: Edge): PlanEdge {
  return {
    from: edge.from,
    to: edge.to,
    type: edge.type,
    holds: isOrdering(edge) && !isMet(edge),
    inCycle: isOrdering(edge) && isInCycle(getDependencyGraph(model), edge),
    place: getSpanLocation(model, edge.declaredBy, edge.reference.node),
  };
}

function toObjectIndexes(model: Model, objects: readonly AlpObject[]): number[] {
  return objects.map((object) => getIndex(model, object));
}
