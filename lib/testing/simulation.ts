import { prepareRun } from '../alp/simulation/simulate';
import { analyzeWork, block, list, task } from './work';

/** Plays the blocks of a lone file, or a tree. `textAt` gives the source at a place. */
export function play(input, { fail, ...options } = {}) {
  const analysis = analyzeWork(input);
  return { ...prepareRun(analysis, options).play(fail), textAt: analysis.textAt };
}

/** The status and the seconds, then each event as `at subject event`. */
export const outline = ({ status, seconds, events }) =>
  `${status} ${seconds}: ${events.map(({ at, subject, event }) => `${at} ${subject} ${event}`).join(', ')}`;

/** Each event's reason, with the source at its place. */
export const explanations = ({ events, textAt }) =>
  events.map(({ reason, place }) => `${reason} ${textAt(place).replace(/^\d+ /, '')}`);

/** The workflow `w`. */
export const workflow = (steps, ...lines) =>
  block('workflow', 'w', 'name: W', 'goal: G', ...lines, list('steps', ...steps));

export const timed = (id, seconds, ...lines) => task(id, `estimated_time: ${seconds}s`, ...lines);
