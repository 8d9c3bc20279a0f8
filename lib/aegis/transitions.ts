import { quote } from '../core';
import { getAreaName } from './areas';
import type { TaskStatus } from './kinds';
import { pathForStatus } from './layout';
import { getLinkTarget } from './links';
import type { AegisRecord, AegisTree } from './model';
import { getRecordLabel } from './record';

const TRANSITIONS: Readonly<Record<TaskStatus, readonly TaskStatus[]>> = {
  planned: ['active'],
  active: ['hold', 'completed'],
  hold: ['active'],
  completed: [],
};

const TRANSITION_HINTS: Readonly<Record<TaskStatus, string>> = {
  planned: 'A planned task can only become active.',
  active: 'An active task can only go on hold or be completed.',
  hold: 'A task on hold can only become active again.',
  completed: 'A completed task stays completed; make a new task for further work.',
};

const MAX_BLOCKERS_SHOWN = 5;

/** Describes a status so that it can follow "is" in a message. */
export function statusPhrase(status: TaskStatus | undefined): string {
  return status === 'hold' ? 'on hold' : (status ?? 'of no known status');
}

/** Lists what keeps a task from starting, each as a clause. An unresolved dependency counts as unfinished. */
export function listTaskBlockers(tree: AegisTree, task: AegisRecord): string[] {
  const clauses = (tree.links.get(task) ?? []).flatMap((link) => {
    const { reference, targets } = link;
    if (reference.field !== 'dependencies') return [];
    const target = getLinkTarget(link);
    if (target === undefined)
      return `${quote(reference.text)} ${targets.length > 0 ? 'fits several files' : 'was not found'}`;
    const needed = tree.files.get(target)?.record;
    if (needed?.kind !== 'task' || needed.status === 'completed') return [];
    const place = needed.area && needed.area !== task.area ? ` of ${quote(getAreaName(needed.area))}` : '';
    return `${quote(getRecordLabel(needed))}${place} is ${statusPhrase(needed.status)}`;
  });
  return [...new Set(clauses)];
}

/** Why the rules forbid a move, if they do. */
export function explainRefusedMove(tree: AegisTree, task: AegisRecord, to: TaskStatus): string | undefined {
  const name = quote(getRecordLabel(task));
  const { status } = task;
  if (task.isBroken) return `The front matter of ${name} cannot be read. Fix it first.`;
  if (!status) return `${name} has no known status. Give it one first.`;
  if (status === to) return `${name} is already ${statusPhrase(to)}.`;
  if (!TRANSITIONS[status].includes(to))
    return `${name} cannot go from ${status} to ${to}. ${TRANSITION_HINTS[status]}`;
  const blockers = status === 'planned' ? listTaskBlockers(tree, task) : [];
  if (blockers.length > 0)
    return `${name} cannot start until its dependencies are completed: ${blockers.slice(0, MAX_BLOCKERS_SHOWN).join(', ')}${blockers.length > MAX_BLOCKERS_SHOWN ? ', and more' : ''}.`;
  const path = pathForStatus(tree.folder, task.path, to);
  return path !== task.path && tree.files.has(path)
    ? `${path} exists already. Rename one of the two files first.`
    : undefined;
}
