import {
  type Code,
  closesCycle,
  isJsonObject,
  type Json,
  type JsonObject,
  latentFinding,
  memoized,
  NONE,
} from '../../core';
import { toJsonList } from '../engines/fields';
import { artifactsByTask, findContainers, tasksByFeature } from '../engines/membership';
import { type EdgeVisitor, isOrdering, visitEdges } from '../engines/order/edges';
import { findViolation } from '../engines/policy/judge';
import type { ActionKind } from '../engines/policy/patterns';
import { findActor, findGoverningPolicies, getPoliciesByProject } from '../engines/policy/policy';
import { DONE, getObjectStatus, SKIPPED } from '../engines/progress';
import type { AlpObject, IdIndex, Model, Proposal, Reference, Report } from '../model';
import { isId } from '../objects/identity';
import { findReferencedProject, resolveReference } from '../objects/lookup';
import { findWithType } from '../objects/same-id';
import { createObjectFilter } from '../project/object-tables';
import { findById, getIndex, getObjectsByType } from '../project/queries';
import type * as advancedRules from './advanced-rules';
import { mayOverload } from './bounded-workloads';
import { deniesAccess } from './shared-agent-access';
import { findWaitingReferences, waitingClosesCycle } from './waiting-references';

/** Checking one proposal may read the whole object, so a block with more than this many gets none of their fixes. */
const MAX_PROPOSALS = 100;

type GetAdvancedRules = () => typeof advancedRules;

const findProposing = createObjectFilter(({ proposals }) => proposals !== undefined);

/** The fix of a warning is offered only where it breaks none of the other rules. */
export function harmlessFixes(model: Model, report: Report, getAdvancedRules: GetAdvancedRules): void {
  for (const object of findProposing(model)) {
    const { proposals = [] } = object;
    const isWithinLimit = proposals.length <= MAX_PROPOSALS;
    for (const proposal of proposals) {
      const codes = isWithinLimit
        ? predictProblems(model, object, proposal, getAdvancedRules)
        : (['wrong-type'] as const);
      for (const code of codes) report(object, latentFinding(code, proposal.at));
    }
  }
}

interface Change {
  model: Model;
  /** The objects by id, as they would be after the change. */
  ids: IdIndex;
  before: AlpObject;
  /** The changed object, with only the references that are new. */
  after: AlpObject;
  /** The object's own fields that get a value. */
  fields: JsonObject;
}

/** The codes of the problems that a change would cause, judged by the object and by those that it is linked to. */
export function predictProblems(
  model: Model,
  before: AlpObject,
  proposal: Proposal,
  getAdvancedRules: GetAdvancedRules,
): Code[] {
  const { holder, references, type = before.type } = proposal;
  const fields = holder === before.data ? proposal.fields : {};
  const data = getChangedData(before.data, proposal);
  const after = { ...before, node: before.node, type, data, references: [...references] };
  const change = { model, ids: model.ids, before, after, fields };
  return [...CHECKS.flatMap((check) => check(change) ?? []), ...checkOwnRules(change, getAdvancedRules)];
}

type Check = (change: Change) => Code | Code[] | undefined;

/** The checks of what a reference would newly lead to. */
const LINK_CHECKS: readonly Check[] = [
  checkOrder,
  checkAgentAccess,
  checkFeatures,
  checkPolicies,
  checkWorkloads,
];

const CHECKS: readonly Check[] = [checkStructure, checkTargets, checkId, checkReferrers, ...LINK_CHECKS];

/** Resolves a proposed reference, whose target the model does not hold. */
function resolve({ ids, before }: Change, reference: Reference): AlpObject | undefined {
  return resolveReference(before, reference, reference.expects, ids);
}

/** Finds the targets of the proposed references in the given fields. */
function findTargets(change: Change, ...fields: string[]): AlpObject[] {
  return change.after.references.flatMap(
    (reference) => (fields.includes(reference.field) && resolve(change, reference)) || [],
  );
}

function getChangedData(data: JsonObject, { holder, fields }: Proposal): JsonObject {
  if (Object.keys(fields).length === 0) return data;
  if (holder === data) return { ...data, ...fields };
  return JSON.parse(
    JSON.stringify(data, (_, value) => (value === holder ? { ...holder, ...fields } : value)),
  );
}

/** Returns the changed object with all its references, both new and kept. */
function withAllReferences({ before, after }: Change): AlpObject {
  const replaced = new Set(after.references.map(({ node }) => node));
  return {
    ...after,
    node: after.node,
    references: [...after.references, ...before.references.filter(({ node }) => !replaced.has(node))],
  };
}

/**
 * Some fields decide which files load, or how other blocks are read. The effect of changing one cannot be predicted
 * here, so the likeliest problem is assumed.
 */
function checkStructure({ model, before, after: { type, data }, fields }: Change): Code | undefined {
  const changes = (...names: string[]): boolean => names.some((name) => name in fields);
  const has = (name: string): boolean => toJsonList(data[name]).length > 0;
  if (type === 'workspace' && ['projects', 'workspaces'].some((name) => changes(name) && has(name)))
    return 'invalid-member';
  const changesDependencies = JSON.stringify(data.dependencies) !== JSON.stringify(before.data.dependencies);
  if (type === 'plugin' && (changes('dependencies') || changesDependencies) && has('dependencies'))
    return 'invalid-import';
  if (type === 'plugin' && changes('id', 'version') && getAliasNames(model).has(data.id))
    return 'plugin-version-mismatch';
  if (type !== 'type' || typeof data.type_name !== 'string') return undefined;
  if (changes('type_name') && before.project.types.has(data.type_name)) return 'invalid-type-definition';
  const isInUse = getObjectsByType(model, data.type_name).length > 0;
  return isInUse && (changes('type_name') || (changes('properties') && has('properties')))
    ? 'wrong-type'
    : undefined;
}

/** The names in all that looks like a registry alias, such as `@acme/board`. */
const getAliasNames = memoized(
  ({ files }: Model) =>
    new Set<unknown>(
      [...files.values()].flatMap(({ tree }) => tree.source.match(/(?<=@[\w.-]+\/)[\w.-]+/g) ?? []),
    ),
);

/** Checks that text which the change turns into a reference would have a target. */
function checkTargets(change: Change): Code[] {
  const { before, after } = change;
  const { references, project, data } = after;
  if (data === before.data || project.kind === 'lone') return [];
  const known = new Set(before.references.map(({ node }) => node));
  return references.flatMap((reference) => {
    const found = findReferencedProject(project, reference);
    if (known.has(reference.node) || resolve(change, reference) || found === 'absent') return [];
    return typeof found === 'string' ? found : 'dangling-reference';
  });
}

function checkId({ model, before, after, fields: { id } }: Change): Code | undefined {
  if (typeof id !== 'string' || (id === before.id && after.type === before.type)) return undefined;
  if (!isId(id) && !id.includes('${')) return 'invalid-id';
  if (before.node.inlineId && id !== before.id) return 'conflicting-id';
  const member = after.type === 'project' ? before.project.workspace?.members.get(id) : undefined;
  if (member && member !== before.project) return 'duplicate-member';
  return findWithType(findById(model, before.project, id), after.type) && 'duplicate-id';
}

/** A new id gives a target to the references that already name it, and each such link may break a rule. */
function checkReferrers({ model, before, fields: { id } }: Change): Code[] {
  if (typeof id !== 'string' || id === before.id) return [];
  const waiting = findWaitingReferences(model, id);
  if (waiting.length === 0) return [];
  if (waiting.length > MAX_PROPOSALS) return ['wrong-type'];
  if (waitingClosesCycle(model, before.project, id)) return ['dependency-cycle'];
  const ids: IdIndex = {
    find: (project, wanted) =>
      wanted === id && project === before.project
        ? [...findById(model, project, id), before]
        : model.ids.find(project, wanted),
  };
  return waiting.flatMap(([referrer, reference]) => {
    const change = {
      model,
      ids,
      before: referrer,
      after: { ...referrer, node: referrer.node, references: [reference] },
      fields: {},
    };
    return LINK_CHECKS.flatMap((check) => check(change) ?? []);
  });
}

function checkOrder(change: Change): Code | undefined {
  const { model, before, after } = change;
  const { order, component } = model.order;
  let isCycle = false;
  const visit: EdgeVisitor = (from, to, type) => {
    isCycle ||= isOrdering({ type }) && closesCycle(order, component, from, to);
  };
  const findIndex = (reference: Reference): number => {
    const target = resolve(change, reference);
    return target ? getIndex(model, target) : NONE;
  };
  const changed = after.type === 'dependency' ? withAllReferences(change) : after;
  visitEdges(model, changed, getIndex(model, before), visit, findIndex);
  return isCycle ? 'dependency-cycle' : undefined;
}

function checkAgentAccess(change: Change): Code | undefined {
  const { after, fields } = change;
  const { references, project } = after;
  const members = 'workspace_access' in fields ? [...project.members.values()] : [];
  const isDenied =
    references
      .flatMap((reference) => resolve(change, reference) ?? [])
      .some((target) => deniesAccess(target, project)) ||
    members.some((member) => member && deniesAccess(after, member));
  return isDenied ? 'agent-access-denied' : undefined;
}

/** Looks at each task that would newly belong to a complete feature, or have another status in one. */
function checkFeatures(change: Change): Code[] {
  const { model, before, after } = change;
  const isComplete = ({ data }: AlpObject): boolean => data.lifecycle_stage === 'complete';
  let tasks: AlpObject[] = [];
  if (after.type === 'feature' && isComplete(after)) {
    // A block that is not yet a feature has no known tasks, so the worst is assumed.
    if (before.type !== 'feature') return ['unfinished-task'];
    const own = isComplete(before) ? [] : (tasksByFeature(model).get(before) ?? []);
    tasks = [...findTargets(change, 'tasks'), ...own];
  } else if (after.type === 'task') {
    const own =
      getObjectStatus(after) !== getObjectStatus(before) ? findContainers(tasksByFeature(model), before) : [];
    if (before.type !== 'task' && before.parent) own.push(before.parent);
    if ([...findTargets(change, 'feature'), ...own].some(isComplete)) tasks = [after];
  }
  return tasks
    .map((task) => getObjectStatus(task) ?? DONE)
    .flatMap((status) => (status === DONE ? [] : status === SKIPPED ? 'skipped-task' : 'unfinished-task'));
}

/** The references that decide which policies govern a task, and which paths it writes. */
const POLICY_LINKS = ['owner', 'agent', 'artifacts', 'task'];

function checkPolicies(change: Change): Code | undefined {
  const { model, before, after, fields } = change;
  const isRelevant =
    after.data !== before.data || after.references.some(({ field }) => POLICY_LINKS.includes(field));
  if (!isRelevant || getPoliciesByProject(model).size === 0) return undefined;
  const countDenied = (task: AlpObject, kind: ActionKind, texts: (Json | undefined)[]): number => {
    const { project } = task;
    const actor = findActor(model, task);
    // The changed task is not in the model, so its agent has to be resolved here.
    const named = task.references.find(({ id }) => id === actor?.id);
    const agent = actor && { ...actor, target: actor.target ?? (named && resolve(change, named)) };
    const policies = findGoverningPolicies(model, project, agent);
    return texts.filter(
      (text) =>
        typeof text === 'string' && findViolation(policies, { kind, text, project })?.verdict === 'denied',
    ).length;
  };
  const countInTask = (task: AlpObject): number => {
    const steps = [...toJsonList(task.data.verify), ...toJsonList(task.data.verification)];
    const artifacts = new Set([
      ...(artifactsByTask(model).get(before) ?? []),
      ...(task === before ? [] : findTargets(change, 'artifacts')),
    ]);
    const commands = steps.map((step) => (isJsonObject(step) ? step.command : step));
    const paths = [...artifacts].map(({ data }) => data.path);
    return countDenied(task, 'command', commands) + countDenied(task, 'path', paths);
  };

  let added = 0;
  if (after.type === 'task')
    added = countInTask(withAllReferences(change)) - (before.type === 'task' ? countInTask(before) : 0);
  else if (after.type === 'verification' && after.parent?.type === 'task')
    added = countDenied(after.parent, 'command', [fields.command]);
  else if (after.type === 'artifact') {
    const own = fields.path ? findContainers(artifactsByTask(model), before) : [];
    for (const task of [...findTargets(change, 'task'), ...own])
      added += countDenied(task, 'path', [after.data.path]);
  }
  return added > 0 ? 'policy-violation' : undefined;
}

function checkWorkloads(change: Change): Code | undefined {
  const [named] = findTargets(change, 'owner', 'agent');
  return mayOverload(change.model, change.before, change.after, named) ? 'too-many-started-tasks' : undefined;
}

/** The rules that judge the objects of one type. */
const OWN_RULES = new Map<string, (keyof typeof advancedRules)[]>([
  ['state', ['legalTransitions']],
  ['lifecycle', ['legalStageMoves']],
  ['event', ['legalStageMoves']],
  ['verification', ['knownWorkingDirectories']],
  ['timeline', ['scheduledTimelines']],
  ['type', ['usableTypeDefinitions']],
  ['policy', ['boundedGlobs', 'tasksObeyPolicies']],
]);

function checkOwnRules(change: Change, getAdvancedRules: GetAdvancedRules): Code[] {
  const { model, before, after } = change;
  const rules = OWN_RULES.get(after.type);
  if (!rules) return [];
  const listCodes = (object: AlpObject): Code[] => {
    const codes: Code[] = [];
    // A policy affects every task that it governs, so its rules need all objects.
    const objects = after.type === 'policy' ? model.objects.with(getIndex(model, before), object) : [object];
    const part = { ...model, objects };
    for (const name of rules) getAdvancedRules()[name](part, (_, { code }) => codes.push(code));
    return codes;
  };
  const [was, is] = [listCodes(before), listCodes(withAllReferences(change))];
  const count = (codes: Code[], code: Code): number => codes.filter((other) => other === code).length;
  return [...new Set(is)].filter((code) => count(is, code) > count(was, code));
}
