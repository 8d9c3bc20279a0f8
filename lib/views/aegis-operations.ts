// One module, so that a browser fetches the operations in one piece.

export { moveTask } from '../aegis/operations/move-task';
export { newRecord } from '../aegis/operations/new-record';
export { newTree } from '../aegis/operations/new-tree';
export { planToTasks } from '../aegis/operations/plan-to-tasks';
export { convertToAlp } from '../convert';
