import {
  buildTaskContext,
  type ContextItem,
  type ContextScope,
  type TaskContext,
} from '../../alp/engines/context';
import type { Snapshot } from '../../analysis';
import { count, isJsonObject, type Json, type Location, printJson } from '../../core';
import { type ChoiceQuery, chooseObject } from './choice';
import { previewJson } from './preview-json';

export interface ContextQuery extends ChoiceQuery {
  /** By default, the one that `!context-scope` gives the task. */
  scope?: ContextScope | undefined;
}

export interface ContextEntry {
  label: string;
  /** Present when the entry is an object. */
  source?: { place: Location; json: string };
}

const MAX_ENTRIES = 30;

/** What an agent would be given for a task. Undefined when the tree has none. */
export function tryContext({ analysis: { model }, settings: { now } }: Snapshot, query: ContextQuery) {
  const found = chooseObject(model, 'task', query);
  if (!found) return undefined;
  const declared = buildTaskContext(model, found.object, { now });
  const { scope = declared.scope } = query;
  const context = scope === declared.scope ? declared : buildTaskContext(model, found.object, { scope, now });
  return {
    tasks: found.choice,
    scope,
    declaredScope: declared.scope,
    needsClock: context.needsClock,
    sections: buildSections(context),
  };
}

/** The whole context as JSON, with each object as its data. */
export function contextText(
  { analysis: { model }, settings: { now } }: Snapshot,
  query: ContextQuery,
): string {
  const found = chooseObject(model, 'task', query);
  if (!found) throw new Error('There is no task.');
  const context = buildTaskContext(model, found.object, { scope: query.scope, now });
  const { scope, task, criteria, checks, owner, graph } = context;
  const lists = LISTS.map(([key]) => [key, context[key].map(({ data }) => data)]);
  const labels = new Map(graph?.nodes.map(({ index, label }) => [index, label]));
  const edges = graph?.edges.map(({ from, to, type }) => ({
    from: labels.get(from),
    to: labels.get(to),
    type,
  }));
  const own = { scope, task: task.data, criteria, checks, owner: owner?.data };
  return printJson({ ...own, ...Object.fromEntries(lists), graph: edges });
}

const LISTS = [
  ['dependencies', 'Dependencies'],
  ['features', 'Feature'],
  ['contexts', 'Contexts'],
  ['rules', 'Rules'],
  ['decisions', 'Decisions'],
  ['memory', 'Memory'],
  ['relatedFeatures', 'Related features'],
] as const;

/** Builds the sections that are not empty. */
function buildSections(context: TaskContext) {
  const { task, criteria, checks, owner, overriddenMemory, expiredMemory, graph } = context;
  return [
    section('Task', [task], objectEntry),
    section('Acceptance criteria', criteria, (label) => ({ label })),
    section('Checks', checks, (check) => ({ label: describeCheck(check) })),
    section('Owner', owner ? [owner] : [], objectEntry),
    ...LISTS.map(([key, title]) => section(title, context[key], objectEntry)),
    section('Graph', graph ? [graph] : [], ({ nodes, edges, waves }) => ({
      label: `${count(nodes.length, 'object')}, ${count(edges.length, 'edge')}, ${count(waves.length, 'wave')}`,
    })),
    section('Left out: memory that a narrower scope overrides', overriddenMemory, objectEntry),
    section('Left out: memory that has expired', expiredMemory, objectEntry),
  ].filter(({ total }) => total > 0);
}

function section<Item>(title: string, items: readonly Item[], toEntry: (item: Item) => ContextEntry) {
  return { title, total: items.length, entries: items.slice(0, MAX_ENTRIES).map(toEntry) };
}

function objectEntry({ label, place, data }: ContextItem): ContextEntry {
  return { label, source: { place, json: previewJson(data) } };
}

function describeCheck(check: Json): string {
  const command = isJsonObject(check) ? (check.command ?? check.id) : check;
  return typeof command === 'string' ? command : JSON.stringify(check);
}
