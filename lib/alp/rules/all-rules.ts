import type { Rule } from '../model';
import { getObjectsByType } from '../project/queries';
import { acyclicDependencies } from './acyclic-dependencies';
import { blockersDoneFirst } from './blockers-done-first';
import { boundedWorkloads } from './bounded-workloads';
import { completeFeaturesDone } from './complete-features-done';
import { conventionalFiles } from './conventional-files';
import { doneTasksAccepted } from './done-tasks-accepted';
import { harmlessFixes } from './harmless-fixes';
import { knownQualifiers } from './known-qualifiers';
import { oneRootObject } from './one-root-object';
import { permittedDirectories } from './permitted-directories';
import { runnableChecks } from './runnable-checks';
import { semanticVersions } from './semantic-versions';
import { sharedAgentAccess } from './shared-agent-access';
import type * as typeRules from './type-rules';

/** The rules run after references are resolved. Of two findings at one place, the earlier rule's comes first. */
export function listRules(getTypeRules: () => typeof typeRules): Rule[] {
  const about =
    (types: readonly string[], name: keyof typeof typeRules): Rule =>
    (model, report) => {
      if (types.some((type) => getObjectsByType(model, type).length > 0)) getTypeRules()[name](model, report);
    };
  return [
    oneRootObject,
    about(['type'], 'usableTypeDefinitions'),
    sharedAgentAccess,
    knownQualifiers,
    acyclicDependencies,
    blockersDoneFirst,
    about(['state'], 'legalTransitions'),
    completeFeaturesDone,
    doneTasksAccepted,
    about(['policy'], 'boundedGlobs'),
    about(['policy'], 'consistentPolicies'),
    about(['policy'], 'openTimeWindows'),
    about(['policy'], 'tasksObeyPolicies'),
    about(['timeline'], 'scheduledTimelines'),
    boundedWorkloads,
    permittedDirectories,
    about(['workflow'], 'satisfiableWaits'),
    about(['workflow'], 'countableRetries'),
    about(['workflow'], 'oneFailStrategy'),
    runnableChecks,
    about(['verification'], 'knownWorkingDirectories'),
    about(['lifecycle', 'event'], 'legalStageMoves'),
    about(['memory'], 'uniqueMemoryKeys'),
    semanticVersions,
    about(['contract'], 'passableContracts'),
    conventionalFiles,
    (model, report) => harmlessFixes(model, report, getTypeRules),
  ];
}
