export { playRun } from './answer';
export { findRunTargets } from './targets';
