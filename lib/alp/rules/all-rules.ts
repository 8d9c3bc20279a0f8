import type { Rule } from '../model';
import { acyclicDependencies } from './acyclic-dependencies';
import { blockersDoneFirst } from './blockers-done-first';
import { boundedGlobs } from './bounded-globs';
import { completeFeaturesDone } from './complete-features-done';
import { consistentPolicies } from './consistent-policies';
import { conventionalFiles } from './conventional-files';
import { doneTasksAccepted } from './done-tasks-accepted';
import { harmlessFixes } from './harmless-fixes';
import { knownQualifiers } from './known-qualifiers';
import { legalTransitions } from './legal-transitions';
import { oneRootObject } from './one-root-object';
import { openTimeWindows } from './open-time-windows';
import { scheduledTimelines } from './scheduled-timelines';
import { sharedAgentAccess } from './shared-agent-access';
import { tasksObeyPolicies } from './tasks-obey-policies';
import { usableTypeDefinitions } from './usable-type-definitions';

/** The rules run after references are resolved. Of two findings at one place, the earlier rule's comes first. */
export const RULES: readonly Rule[] = [
  oneRootObject,
  usableTypeDefinitions,
  sharedAgentAccess,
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
  conventionalFiles,
  harmlessFixes,
];
