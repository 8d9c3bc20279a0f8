import { toJsonList } from '../../alp/engines/fields';
import { FEATURE_LIFECYCLE, nextProjectStates, PAUSES, PROJECT_LIFECYCLE } from '../../alp/engines/lifecycle';
import { tasksByFeature } from '../../alp/engines/membership';
import { getValueLocation } from '../../alp/engines/places';
import { DONE, getObjectStatus } from '../../alp/engines/progress';
import type { AlpObject, Model } from '../../alp/model';
import { LIFECYCLE_STAGES, PROJECT_STATES } from '../../alp/schema/docs/states';
import { count, isJsonObject, type Location, quote, quoteAll } from '../../core';
import {
  type Diagram,
  type DiagramEdge,
  type DiagramNode,
  type Explanation,
  type Status,
  toNodeEntry,
} from '../diagram';
import { toObjectEntry } from './objects';

interface StateMachine {
  /** The states, a row at a time. */
  rows: readonly (readonly string[])[];
  moves: ReadonlyMap<string, readonly string[]>;
  meanings: Readonly<Record<string, string>>;
  current: string | undefined;
  /** Where the current state is written. */
  place: Location;
  remark: string;
  lists?: Explanation['lists'];
}

export function buildFeatureDiagram(model: Model, feature: AlpObject): Diagram {
  const stage = feature.data.lifecycle_stage;
  const tasks = [...(tasksByFeature(model).get(feature) ?? [])];
  const done = tasks.filter((task) => getObjectStatus(task) === DONE).length;
  return buildStateDiagram({
    rows: [...FEATURE_LIFECYCLE.keys()].map((state) => [state]),
    moves: FEATURE_LIFECYCLE,
    meanings: LIFECYCLE_STAGES,
    current: typeof stage === 'string' && FEATURE_LIFECYCLE.has(stage) ? stage : undefined,
    place: getValueLocation(model, feature, 'lifecycle_stage'),
    remark: tasks.length > 0 ? `${done.toLocaleString('en-US')} of ${count(tasks.length, 'task')} done.` : '',
    lists: [{ title: 'Tasks of the feature', entries: tasks.map((task) => toObjectEntry(model, task)) }],
  });
}

/** Draws a `@project` or `@state`. Any state may pause, but pauses are linked only to the current or last active one. */
export function buildProjectDiagram(model: Model, object: AlpObject): Diagram {
  const { data } = object;
  const field = object.type === 'state' ? 'current' : 'state';
  const path = [...PROJECT_LIFECYCLE.keys()].filter((state) => !PAUSES.includes(state));
  const current = [...PROJECT_LIFECYCLE.keys()].find((state) => state === data[field]);
  const visited = toJsonList(data.history).flatMap((step) =>
    isJsonObject(step) ? [step.from, step.to] : [],
  );
  const left = [...visited, data.previous, current]
    .filter((state) => typeof state === 'string')
    .findLast((state) => path.includes(state));

  const rows = path.map((state) => [state]);
  const pauseRow = left ? path.indexOf(left) + 1 : path.length;
  rows[pauseRow] = PAUSES.toSpliced(1, 0, ...(rows[pauseRow] ?? []));
  const movesFrom = (state: string): readonly string[] => {
    const next = nextProjectStates(state, left).filter((other) => other !== state);
    if (PAUSES.includes(state)) return state === current ? next : [];
    return state === left ? next : next.filter((other) => !PAUSES.includes(other));
  };
  return buildStateDiagram({
    rows,
    moves: new Map(rows.flat().map((state) => [state, movesFrom(state)])),
    meanings: PROJECT_STATES,
    current,
    place: getValueLocation(model, object, field),
    remark: 'Any state may pause, and resumes where it left.',
  });
}

function buildStateDiagram({
  rows,
  moves,
  meanings,
  current,
  place,
  remark,
  lists = [],
}: StateMachine): Diagram {
  const allowed = moves.get(current ?? '') ?? [];
  const statusAt = (state: string): Status | undefined => {
    if (state === current) return { words: 'now', tone: 'active' };
    return allowed.includes(state) ? { words: 'next', tone: 'ready' } : undefined;
  };
  const nodes = rows.flatMap((row, layer) =>
    row.map((state): DiagramNode => {
      const mark = state === current ? 'now' : undefined;
      return { key: state, place, layer, title: state, lines: [], status: statusAt(state), mark };
    }),
  );
  const listNextNodes = ({ key }: DiagramNode) => nodes.filter((node) => moves.get(key)?.includes(node.key));
  const edges = nodes.flatMap((from) =>
    listNextNodes(from).map((to): DiagramEdge => {
      const ends = { from: from.key, to: to.key, mark: from.mark };
      if (PAUSES.includes(to.key)) return { ...ends, type: 'pause', line: 'dotted' };
      return to.layer > from.layer
        ? { ...ends, type: 'forward', line: 'solid' }
        : { ...ends, type: 'back', line: 'dashed' };
    }),
  );

  const onward = allowed.length > 0 ? `may move to ${quoteAll(allowed, 'or')}` : 'moves no further';
  const summary = current ? `It is at ${quote(current)} and ${onward}.` : 'It names no valid state.';
  return {
    flow: 'down',
    layers: rows.map(() => ({ keepsOrder: true })),
    nodes,
    edges,
    noun: 'state',
    note: `${summary} ${remark}`.trim(),
    explain: (node) => ({
      verdict: meanings[node.key] ?? '',
      lists: [{ title: 'Leads to', entries: listNextNodes(node).map((next) => toNodeEntry(next)) }, ...lists],
    }),
  };
}
