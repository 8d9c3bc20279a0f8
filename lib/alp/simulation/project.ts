import { cached, count, quote } from '../../core';
import { findOwner, type Limit, listLimits } from '../engines/agents';
import { getValueLocation } from '../engines/places';
import { IN_PROGRESS } from '../engines/progress';
import type { AlpObject, Model } from '../model';
import type { FailureCounter } from './failures';
import { Heap } from './heap';
import { findObstacle, listHoldUps, type Obstacle } from './hold-ups';
import { summarizeProject, type TaskRecord } from './project-summary';
import { type Cause, Recorder } from './recorder';
import type { Run } from './result';
import { TaskLoop } from './task-loop';
import { formatDuration } from './time';
import type { Need, Work, WorkGraph } from './work-graph';

/** A task whose dependencies allow it to start. */
interface ReadyTask {
  work: Work;
  since: number;
  cause: Cause;
  after: TaskRecord | undefined;
  pools: Pool[];
  /** The pool that it last had to wait for. */
  queuedIn?: Pool;
}

/** The tasks that count against one `max_concurrent_tasks`. */
interface Pool {
  limit: Limit;
  running: number;
  queue: Heap<ReadyTask>;
  lastEnded?: TaskRecord;
}

const byRank = (a: ReadyTask, b: ReadyTask): number => a.work.rank - b.work.rank;

/** Dependency Graph, "Ordering Dependencies", and Agent Model, "Assignment Rules": shares the tasks among the agents. */
export class ProjectRun {
  readonly #recorder = new Recorder();
  readonly #ready = new Heap(byRank);
  readonly #pools = new Map<AlpObject, Pool>();
  readonly #obstacles = new Map<Work, Obstacle>();
  readonly #unmet: Set<Need>;
  /** How many unmet needs each work has, by rank. */
  readonly #needsLeft: number[];
  readonly #started = new Set<Work>();
  readonly #records: TaskRecord[] = [];
  readonly #running = new Set<TaskRecord>();
  #succeeded = 0;

  constructor(
    private readonly model: Model,
    private readonly graph: WorkGraph,
    private readonly countFailures: FailureCounter,
  ) {
    this.#unmet = new Set(graph.works.flatMap(({ needs }) => needs));
    this.#needsLeft = graph.works.map(({ needs }) => needs.length);
  }

  play(): Run {
    const { works, over } = this.graph;
    const recorder = this.#recorder;
    for (const work of works) {
      const obstacle = findObstacle(this.model, work);
      if (obstacle) this.#obstacles.set(work, obstacle);
    }
    for (const work of works) {
      if (work.needs.length > 0 || this.#obstacles.has(work)) continue;
      if (work.isTask) this.#makeReady(work, undefined, undefined);
      else this.#announce(work, 'done', undefined);
    }
    recorder.play(() => this.#startReadyTasks());
    for (const record of this.#running) record.end = recorder.now;

    const succeeded = this.#succeeded;
    const unfinished = works.filter(({ isTask }) => isTask).length - succeeded;
    const project = summarizeProject(this.model, this.#records, { over, succeeded, unfinished });
    if (unfinished === 0 || recorder.isCut) return recorder.toRun('succeeded', { project });
    return recorder.toRun('stalled', { holdUps: listHoldUps(works, this.#obstacles, this.#unmet), project });
  }

  #startReadyTasks(): true {
    for (let task = this.#ready.pop(); task; task = this.#ready.pop()) {
      const full = task.pools.find(({ running, limit }) => running >= limit.value);
      if (full) {
        task.queuedIn = full;
        full.queue.push(task);
      } else this.#start(task);
      this.#offerRoom(task.pools);
    }
    return true;
  }

  /** Lets the first task in each queue that has room compete with those that have just become ready. */
  #offerRoom(pools: readonly Pool[]): void {
    for (const { running, limit, queue } of pools) {
      const next = running < limit.value && queue.pop();
      if (next) this.#ready.push(next);
    }
  }

  #start({ work, since, cause, after, pools, queuedIn }: ReadyTask): void {
    const recorder = this.#recorder;
    const { now } = recorder;
    const loop = new TaskLoop(this.model, work.object, {
      recorder,
      countFailures: this.countFailures,
      rank: work.rank,
      onEnd: (outcome, endCause) => {
        record.end = recorder.now;
        this.#running.delete(record);
        for (const pool of pools) {
          pool.running--;
          pool.lastEnded = record;
        }
        this.#offerRoom(pools);
        if (outcome === 'failed') this.#obstacles.set(work, { cause: 'failed', ...endCause });
        else {
          this.#succeeded++;
          this.#announce(work, 'done', record);
        }
      },
    });
    const { name, agent } = loop.subject;
    const awaited = since < now ? queuedIn : undefined;
    const record: TaskRecord = {
      name,
      agent,
      ready: since,
      start: now,
      end: now,
      after: awaited?.lastEnded ?? after,
    };
    for (const pool of pools) pool.running++;
    if (awaited) {
      const { value, place } = awaited.limit;
      const reason = `It waited ${formatDuration(now - since)} for ${quote(agent?.name ?? '')}, which takes ${count(value, 'task')} at a time.`;
      loop.start({ reason, place });
    } else loop.start(cause);

    const [first] = loop.iterations;
    if (!first) return;
    if (awaited)
      recorder.addSpan(loop.subject, { kind: 'agent-wait', start: since, events: [...first.events] });
    this.#records.push(record);
    this.#running.add(record);
    this.#announce(work, 'started', record);
  }

  /** Meets the needs for work that has started or is done. A feature starts with its first task and ends with its last. */
  #announce(work: Work, progress: 'started' | 'done', by: TaskRecord | undefined): void {
    const news = [{ work, progress }];
    for (const { work, progress } of news) {
      for (const need of work.neededBy) {
        const { dependent, type } = need;
        const isStuck = this.#obstacles.has(dependent);
        if (type === 'part' && !isStuck && !this.#started.has(dependent)) {
          this.#started.add(dependent);
          news.push({ work: dependent, progress: 'started' });
        }
        if ((progress === 'started' && type !== 'requires') || !this.#unmet.delete(need)) continue;
        const left = (this.#needsLeft[dependent.rank] ?? 0) - 1;
        this.#needsLeft[dependent.rank] = left;
        if (left > 0 || isStuck) continue;
        if (dependent.isTask) this.#makeReady(dependent, need, by);
        else news.push({ work: dependent, progress: 'done' });
      }
    }
  }

  #makeReady(work: Work, lastNeed: Need | undefined, after: TaskRecord | undefined): void {
    const { model } = this;
    const agent = findOwner(model, work.object);
    const limits = listLimits(model, agent, work.object.project, 'max_concurrent_tasks');
    const closed = limits.find(({ value }) => value === 0);
    if (closed) {
      const reason = `Its owner, ${quote(agent?.name ?? '')}, may take no task at all.`;
      this.#obstacles.set(work, { cause: 'no-capacity', reason, place: closed.place });
      return;
    }
    const pools = limits.map((limit) =>
      cached(this.#pools, limit.declaredBy, () => ({ limit, running: 0, queue: new Heap(byRank) })),
    );
    this.#ready.push({
      work,
      since: this.#recorder.now,
      cause: this.#explainStart(work, lastNeed),
      after,
      pools,
    });
  }

  #explainStart({ object, status, place }: Work, lastNeed: Need | undefined): Cause {
    if (lastNeed) {
      const what = lastNeed.type === 'blocks' ? 'which blocks it, is done' : 'which it requires, has started';
      return { reason: `${quote(lastNeed.needed.name)}, ${what}.`, place: lastNeed.place };
    }
    if (status !== IN_PROGRESS) return { reason: 'It has nothing to wait for.', place };
    const reason = 'It is already in progress, so it starts first.';
    return { reason, place: getValueLocation(this.model, object, 'status') };
  }
}
