import { acyclicDependencies } from './acyclic-dependencies';
import { blockersDoneFirst } from './blockers-done-first';
import { boundedGlobs } from './bounded-globs';
import { completeFeaturesDone } from './complete-features-done';
import { consistentPolicies } from './consistent-policies';
import { doneTasksAccepted } from './done-tasks-accepted';
import { knownQualifiers } from './known-qualifiers';
import { legalTransitions } from './legal-transitions';
import { openTimeWindows } from './open-time-windows';
import type { Rule } from './rule';
import { scheduledTimelines } from './scheduled-timelines';
import { tasksObeyPolicies } from './tasks-obey-policies';

/** The checks of order, lifecycle, policy and timelines. They need references resolved. */
export const WORK_RULES: readonly Rule[] = [
  knownQualifiers,
  acyclicDependencies,
  blockersDoneFirst,
  legalTransitions,
  completeFeaturesDone,
  doneTasksAccepted,
  boundedGlobs,
  consistentPolicies,
  openTimeWindows,
  tasksObeyPolicies,
  scheduledTimelines,
];
