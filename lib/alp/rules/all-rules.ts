import type { Model, Rule } from '../model';
import { getObjectsByType } from '../project/queries';
import { acyclicDependencies } from './acyclic-dependencies';
import type * as advancedRules from './advanced-rules';
import { blockersDoneFirst } from './blockers-done-first';
import { boundedWorkloads } from './bounded-workloads';
import { completeFeaturesDone } from './complete-features-done';
import { findConfinedAgents } from './confined-agents';
import { conventionalFiles } from './conventional-files';
import { doneTasksAccepted } from './done-tasks-accepted';
import { type GetAdvancedRules, harmlessFixes } from './harmless-fixes';
import { findInvalidVersions } from './invalid-versions';
import { knownQualifiers } from './known-qualifiers';
import { oneRootObject } from './one-root-object';
import { runnableChecks } from './runnable-checks';
import { sharedAgentAccess } from './shared-agent-access';

/** The rules run after references are resolved. Of two findings at one place, the earlier rule's comes first. */
export function listRules(getAdvancedRules: GetAdvancedRules): Rule[] {
  const when =
    (isNeeded: (model: Model) => boolean, name: keyof typeof advancedRules): Rule =>
    (model, report) => {
      if (isNeeded(model)) getAdvancedRules()[name](model, report);
    };
  return [
    oneRootObject,
    when(has('type'), 'usableTypeDefinitions'),
    sharedAgentAccess,
    knownQualifiers,
    acyclicDependencies,
    blockersDoneFirst,
    when(has('state'), 'legalTransitions'),
    completeFeaturesDone,
    doneTasksAccepted,
    when(has('policy'), 'boundedGlobs'),
    when(has('policy'), 'consistentPolicies'),
    when(has('policy'), 'openTimeWindows'),
    when(has('policy'), 'tasksObeyPolicies'),
    when(has('timeline'), 'scheduledTimelines'),
    boundedWorkloads,
    when((model) => findConfinedAgents(model).length > 0, 'permittedDirectories'),
    when(has('workflow'), 'satisfiableWaits'),
    when(has('workflow'), 'countableRetries'),
    when(has('workflow'), 'oneFailStrategy'),
    runnableChecks,
    when(has('verification'), 'knownWorkingDirectories'),
    when(has('lifecycle', 'event'), 'legalStageMoves'),
    when(has('memory'), 'uniqueMemoryKeys'),
    when((model) => findInvalidVersions(model).length > 0, 'semanticVersions'),
    when(has('contract'), 'passableContracts'),
    conventionalFiles,
    (model, report) => harmlessFixes(model, report, getAdvancedRules),
  ];
}

function has(...types: string[]): (model: Model) => boolean {
  return (model) => types.some((type) => getObjectsByType(model, type).length > 0);
}
