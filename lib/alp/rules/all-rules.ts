import type { Rule } from '../model';
import { acyclicDependencies } from './acyclic-dependencies';
import { blockersDoneFirst } from './blockers-done-first';
import { boundedGlobs } from './bounded-globs';
import { boundedWorkloads } from './bounded-workloads';
import { completeFeaturesDone } from './complete-features-done';
import { consistentPolicies } from './consistent-policies';
import { conventionalFiles } from './conventional-files';
import { countableRetries } from './countable-retries';
import { doneTasksAccepted } from './done-tasks-accepted';
import { harmlessFixes } from './harmless-fixes';
import { knownQualifiers } from './known-qualifiers';
import { knownWorkingDirectories } from './known-working-directories';
import { legalStageMoves } from './legal-stage-moves';
import { legalTransitions } from './legal-transitions';
import { oneFailStrategy } from './one-fail-strategy';
import { oneRootObject } from './one-root-object';
import { openTimeWindows } from './open-time-windows';
import { passableContracts } from './passable-contracts';
import { permittedDirectories } from './permitted-directories';
import { runnableChecks } from './runnable-checks';
import { satisfiableWaits } from './satisfiable-waits';
import { scheduledTimelines } from './scheduled-timelines';
import { semanticVersions } from './semantic-versions';
import { sharedAgentAccess } from './shared-agent-access';
import { tasksObeyPolicies } from './tasks-obey-policies';
import { uniqueMemoryKeys } from './unique-memory-keys';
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
  boundedWorkloads,
  permittedDirectories,
  satisfiableWaits,
  countableRetries,
  oneFailStrategy,
  runnableChecks,
  knownWorkingDirectories,
  legalStageMoves,
  uniqueMemoryKeys,
  semanticVersions,
  passableContracts,
  conventionalFiles,
  harmlessFixes,
];
