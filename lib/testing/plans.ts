import { planToTasks } from '../aegis/operations/plan-to-tasks';
import { context, operate } from './aegis';

export const PLAN_PATH = '.context/plan/planning_document.md';

/** Runs Plan to tasks on a plan, in a new tree or in the given one. */
export const runPlan = (plan, files = context()) => operate(planToTasks, { ...files, [PLAN_PATH]: plan });
