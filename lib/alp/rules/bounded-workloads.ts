import { cached, count, finding, memoized, quote } from '../../core';
import { type Agent, findOwner, getAgent, getStatedLimits, type Limit, listLimits } from '../engines/agents';
import { getObjectLabel } from '../engines/places';
import { findActor } from '../engines/policy/policy';
import { getObjectStatus, IN_PROGRESS } from '../engines/progress';
import { readCount } from '../engines/settings';
import type { AlpObject, Model, Project, Rule } from '../model';
import { relatedValue } from '../objects/locate';
import { createObjectFilter } from '../project/object-tables';

const FIELD = 'max_concurrent_tasks';
const MAX_RELATED_TASKS = 100;

const isInProgress = (task: AlpObject) => task.type === 'task' && getObjectStatus(task) === IN_PROGRESS;
const readLimit = (object: AlpObject) => readCount(getStatedLimits(object)[FIELD]);
const findInProgress = createObjectFilter(isInProgress);
const findLimited = createObjectFilter((object) => readLimit(object) !== undefined);

/** Agent Model, "Assignment Rules": an agent has no more tasks in progress than its `max_concurrent_tasks`. */
export const boundedWorkloads: Rule = (model, report) => {
  for (const [declaredBy, { agent, limit, tasks }] of getWorkloads(model)) {
    const at = tasks.length > limit.value && model.files.get(declaredBy.file)?.lines.span(limit.place);
    if (!at) continue;
    const where = declaredBy === agent.object ? '' : ' in this project';
    const message = `Expected ${quote(agent.name)} to have at most ${count(limit.value, 'task')} in progress${where}, found ${tasks.length}. Finish or reassign one, or raise the limit.`;
    const related = tasks
      .slice(0, MAX_RELATED_TASKS)
      .map((task) =>
        relatedValue(task, ['status'], `${quote(getObjectLabel(task, declaredBy.project))} is in progress.`),
      );
    report(declaredBy, { ...finding('too-many-started-tasks', at, message), related });
  }
};

/** The tasks in progress that count against each limit, by the object that declares the limit. */
const getWorkloads = memoized((model: Model) => {
  const workloads = new Map<AlpObject, { agent: Agent; limit: Limit; tasks: AlpObject[] }>();
  if (findLimited(model).length === 0) return workloads;
  const limits = new Map<Agent, Map<Project, Limit[]>>();
  for (const task of findInProgress(model)) {
    const agent = findOwner(model, task);
    if (!agent) continue;
    const byProject = cached(limits, agent, () => new Map<Project, Limit[]>());
    for (const limit of cached(byProject, task.project, () => listLimits(model, agent, task.project, FIELD)))
      cached(workloads, limit.declaredBy, () => ({ agent, limit, tasks: [] })).tasks.push(task);
  }
  return workloads;
});

const countByOwnerId = memoized((model: Model) => {
  const counts = new Map<unknown, number>();
  for (const task of findInProgress(model)) {
    const id = findActor(model, task)?.id;
    if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
});

/** Whether a change to an object could put an agent over a limit. `named` is the agent that it would newly refer to. */
export function mayOverload(
  model: Model,
  before: AlpObject,
  after: AlpObject,
  named: AlpObject | undefined,
): boolean {
  const countTasks = (declaredBy: AlpObject) => getWorkloads(model).get(declaredBy)?.tasks.length ?? 0;
  if (isInProgress(after) && (named || !isInProgress(before))) {
    const agent = named ? getAgent(model, named) : findOwner(model, before);
    const limits = listLimits(model, agent, after.project, FIELD);
    return limits.some(({ declaredBy, value }) => countTasks(declaredBy) === value);
  }
  const limit = readLimit(after);
  if (limit === undefined || (!named && limit === readLimit(before) && after.data.id === before.data.id))
    return false;
  // The changed object is not in the model, so every task whose owner has the agent's id is assumed to count.
  const reference = [...after.references, ...before.references].find(({ field }) => field === 'agent');
  return (countByOwnerId(model).get(after.type === 'agent' ? after.data.id : reference?.id) ?? 0) > limit;
}
