// Reads a lesson's goals, and judges a tree against them.

export type { Goal, GoalResult } from './goal';
export { judgeGoals } from './judge-goals';
export { readGoals, readShape } from './read-goals';
