import { TASK_STATUSES, type TaskStatus } from './kinds';
import { getFolderStatus } from './layout';
import type { AegisRecord, AegisTree } from './model';
import { PRIORITIES, type Priority, readPriority } from './priority';
import { fieldText } from './record';
import { HOLD_REASON } from './schema';
import { type RecordSummary, summarizeRecord } from './summary';
import { itemsIn } from './syntax/tree';
import { explainRefusedMove, listTaskBlockers } from './transitions';

export interface Column {
  status: TaskStatus;
  /** By priority, then by path. */
  cards: Card[];
}

export interface Card extends RecordSummary {
  /** What the task is sorted by: the priority nearest to the one written. */
  urgency: Priority;
  phase: string | null;
  holdReason: string | null;
  checklist: { done: number; total: number };
  /** The task's unfinished dependencies, each as a clause such as "`TASK-001` is active". */
  blockers: string[];
  /** Its file is not in the folder that its status names. */
  misplaced: boolean;
  /** For each column, why the rules forbid a move there; null where they allow it. */
  refusals: Record<TaskStatus, string | null>;
}

/** An absent priority, or one that is like none of the known ones, counts as `medium`. */
function getUrgency(task: AegisRecord): Priority {
  return readPriority(fieldText(task, 'priority') ?? '') ?? 'medium';
}

export function byPriority(a: AegisRecord, b: AegisRecord): number {
  return PRIORITIES.indexOf(getUrgency(a)) - PRIORITIES.indexOf(getUrgency(b));
}

/** A task's column is its status. If that is unknown, its folder decides, and the default is `planned`. */
export function buildBoard(tree: AegisTree): Column[] {
  const tasks = [...tree.graph.tasks].sort(byPriority);
  return TASK_STATUSES.map((status) => ({
    status,
    cards: tasks.filter((task) => (task.status ?? 'planned') === status).map((task) => buildCard(tree, task)),
  }));
}

function buildCard(tree: AegisTree, task: AegisRecord): Card {
  const boxes = itemsIn(task.syntax).filter(({ checked }) => checked !== undefined);
  const refusal = (to: TaskStatus): string | null => explainRefusedMove(tree, task, to) ?? null;
  return {
    ...summarizeRecord(task),
    urgency: getUrgency(task),
    phase: fieldText(task, 'phase') ?? null,
    holdReason: fieldText(task, HOLD_REASON) ?? null,
    checklist: { done: boxes.filter(({ checked }) => checked).length, total: boxes.length },
    blockers: listTaskBlockers(tree, task),
    misplaced: !task.status || task.status !== getFolderStatus(tree.folder, task.path),
    refusals: {
      planned: refusal('planned'),
      active: refusal('active'),
      hold: refusal('hold'),
      completed: refusal('completed'),
    },
  };
}
