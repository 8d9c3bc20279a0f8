import { cached, compareText } from '../../core';
import { type Agent, listLimits } from '../engines/agents';
import type { Model } from '../model';
import type { AgentLoad, ProjectSummary } from './result';
import { roundSeconds } from './time';

/** What became of a task that started. */
export interface TaskRecord {
  name: string;
  agent: Agent | undefined;
  /** When its dependencies allowed it to start. */
  ready: number;
  start: number;
  end: number;
  /** The task whose start or end let it start. */
  after: TaskRecord | undefined;
}

export function summarizeProject(
  model: Model,
  records: readonly TaskRecord[],
  tasks: ProjectSummary['tasks'],
): ProjectSummary {
  const loads = new Map<Agent, AgentLoad>();
  let last: TaskRecord | undefined;
  for (const record of records) {
    const { agent, ready, start, end } = record;
    if (!last || end >= last.end) last = record;
    if (!agent) continue;
    const load = cached(loads, agent, () => {
      const limit = listLimits(model, agent, undefined, 'max_concurrent_tasks')[0]?.value ?? null;
      return { agent: agent.name, limit, tasks: 0, workSeconds: 0, waitSeconds: 0 };
    });
    load.tasks++;
    load.workSeconds = roundSeconds(load.workSeconds + end - start);
    load.waitSeconds = roundSeconds(load.waitSeconds + start - ready);
  }
  const agents = [...loads.values()].sort(
    (a, b) => b.waitSeconds - a.waitSeconds || b.workSeconds - a.workSeconds || compareText(a.agent, b.agent),
  );
  const criticalPath: string[] = [];
  for (let record = last; record; record = record.after) criticalPath.push(record.name);
  const bottleneck = agents[0]?.waitSeconds ? agents[0].agent : null;
  return { tasks, agents, bottleneck, criticalPath: criticalPath.reverse() };
}
