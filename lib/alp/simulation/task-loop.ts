import { isJsonObject, type Json, type Location, quote } from '../../core';
import { findOwner, listLimits } from '../engines/agents';
import { toJsonList } from '../engines/fields';
import { getValueLocation, toObjectLink } from '../engines/places';
import { findDirective, readCount } from '../engines/settings';
import type { AlpObject, Model } from '../model';
import { type Check, listChecks } from './checks';
import { describeFailure, type Failable, type FailureCounter, listTaskNames } from './failures';
import { describeIgnored } from './ignored';
import { type Cause, Recorder, type Subject } from './recorder';
import { buildVerificationReport } from './report';
import { type CheckResult, type Run, STAGES, type TimeSpan } from './result';
import { getWorkTime, roundSeconds, type WorkTime } from './time';

export const DEFAULT_MAX_ITERATIONS = 10;

interface IterationLimit {
  value: number;
  /** What sets the limit, as a phrase. */
  source: string;
  place: Location;
}

export interface LoopOptions {
  recorder: Recorder;
  countFailures: FailureCounter;
  /** Orders the iterations of different tasks that end at one time. */
  rank: number;
  /** Called when the task has succeeded or has no iteration left. */
  onEnd(outcome: 'succeeded' | 'failed', cause: Cause): void;
}

export function listTaskFailables(model: Model, task: AlpObject): Failable[] {
  const { label, place } = toObjectLink(model, task);
  return [
    { kind: 'task', name: label, names: listTaskNames(task), place, agent: findOwner(model, task)?.name },
    ...listChecks(model, task).map(({ kind, name, names, place }) => ({ kind, name, names, place })),
  ];
}

/** Engines, "Loop Engine" and "Verification Engine": repeats a task until its required checks pass. */
export class TaskLoop {
  readonly subject: Subject;
  readonly limit: IterationLimit;
  readonly time: WorkTime;
  readonly iterations: TimeSpan[] = [];
  /** Of the last iteration that ended. */
  results: CheckResult[] | undefined;
  /** Whether the task itself was set to fail in that iteration. */
  isSetToFail = false;
  readonly #checks: Check[];
  readonly #timesToFail: number;

  constructor(
    model: Model,
    task: AlpObject,
    private readonly options: LoopOptions,
  ) {
    const { label, place } = toObjectLink(model, task);
    this.subject = { name: label, agent: findOwner(model, task), place };
    this.limit = findIterationLimit(model, task, this.subject);
    this.time = getWorkTime(model, task);
    this.#checks = listChecks(model, task);
    this.#timesToFail = options.countFailures(listTaskNames(task));
  }

  /** Starts an iteration. */
  start(cause: Cause): void {
    const { recorder, rank, onEnd } = this.options;
    const { value, source, place } = this.limit;
    if (value === 0) {
      const failure = { reason: `No iteration is allowed by ${source}, so the task fails.`, place };
      recorder.mark(this.subject, 'failed', failure, { kind: 'not-run' });
      onEnd('failed', failure);
      return;
    }
    const span = recorder.start(this.subject, cause, {
      kind: 'iteration',
      round: this.iterations.length + 1,
    });
    this.iterations.push(span);
    recorder.schedule(this.time.seconds, rank, () => this.#finish(span));
  }

  #finish(span: TimeSpan): void {
    const { recorder, onEnd } = this.options;
    const round = this.iterations.length;
    this.results = this.#checks.map((check) => this.#runCheck(check, round));
    const failed = this.results.find(({ required, passed }) => required && !passed);
    this.isSetToFail = round <= this.#timesToFail;
    if (!failed && !this.isSetToFail) {
      const isChecked = this.#checks.some(({ required }) => required);
      const reason = `${isChecked ? 'Every required check passed. ' : ''}${this.time.reason}`;
      const cause = { reason, place: this.time.estimate?.place ?? this.subject.place };
      recorder.end(span, 'succeeded', cause);
      onEnd('succeeded', cause);
      return;
    }
    const why = failed
      ? `The required check ${quote(failed.subject)} failed.`
      : describeFailure(this.#timesToFail);
    const { value, source, place } = this.limit;
    if (round < value) {
      const reason = `${why} Another iteration follows.`;
      recorder.end(span, 'failed', { reason, place: failed?.place ?? this.subject.place });
      this.start({ reason: `Iteration ${round + 1} of the ${value} allowed by ${source}.`, place });
      return;
    }
    const cause = {
      reason: `${why} Iteration ${round} was the last allowed by ${source}, so the task fails.`,
      place,
    };
    recorder.end(span, 'failed', cause);
    onEnd('failed', cause);
  }

  #runCheck({ name, names, type, required, place, requiredPlace }: Check, round: number): CheckResult {
    const times = this.options.countFailures(names);
    const passed = round > times;
    const weight = required ? 'It is required.' : 'It is optional, so that is only reported.';
    const cause = passed
      ? { reason: times > 0 ? `${describeFailure(times)} Now it passes.` : 'It is not set to fail.', place }
      : { reason: `${describeFailure(times)} ${weight}`, place: requiredPlace };
    const subject = { name, agent: this.subject.agent, place };
    const details = { kind: 'check', round, task: this.subject.name } as const;
    this.options.recorder.mark(subject, passed ? 'succeeded' : 'failed', cause, details);
    return { subject: name, type, required, passed, place };
  }
}

/** Runs one task, whatever its status and its dependencies. */
export function runTask(model: Model, task: AlpObject, countFailures: FailureCounter): Run {
  const recorder = new Recorder();
  let status: Run['status'] = 'failed';
  const loop = new TaskLoop(model, task, {
    recorder,
    countFailures,
    rank: 0,
    onEnd: (outcome) => {
      status = outcome;
    },
  });
  const ignored = describeIgnored(model, task);
  const reason = `Its first iteration.${ignored ? ` ${ignored.reason}` : ''}`;
  recorder.schedule(0, 0, () => loop.start({ reason, place: ignored?.place ?? loop.subject.place }));
  recorder.play(() => true);

  for (const { start, end, round, events } of loop.iterations) {
    const getBoundary = (at: number): number => roundSeconds(start + ((end - start) * at) / STAGES.length);
    for (const [at, stage] of end > start ? STAGES.entries() : []) {
      const times = { start: getBoundary(at), end: getBoundary(at + 1) };
      recorder.addSpan(loop.subject, { kind: 'stage', stage, round, ...times, events: events.slice(0, 1) });
    }
  }
  const listConditions = (field: string): string[] =>
    toJsonList(getLoopField(task, field)).map((item) =>
      typeof item === 'string' ? item : JSON.stringify(item),
    );
  return recorder.toRun(status, {
    task: {
      iterations: loop.iterations.length,
      maxIterations: loop.limit.value,
      completionConditions: listConditions('completion_conditions'),
      failureConditions: listConditions('failure_conditions'),
      verification: loop.results ? buildVerificationReport(loop.results, loop.isSetToFail) : null,
    },
  });
}

function findIterationLimit(model: Model, task: AlpObject, { agent, place }: Subject): IterationLimit {
  const directive = findDirective(model, task, 'max-iterations', readCount);
  if (directive) return { ...directive, source: '`!max-iterations`' };
  const value = readCount(getLoopField(task, 'max_iterations'));
  if (value !== undefined) {
    const place = getValueLocation(model, task, 'loop', 0, 'max_iterations');
    return { value, place, source: "its loop's `max_iterations`" };
  }
  const [owners] = listLimits(model, agent, task.project, 'max_iterations').sort((a, b) => a.value - b.value);
  if (owners) return { ...owners, source: "its owner's `max_iterations`" };
  return { value: DEFAULT_MAX_ITERATIONS, place, source: 'default' };
}

function getLoopField(task: AlpObject, field: string): Json | undefined {
  const [loop] = toJsonList(task.data.loop);
  return isJsonObject(loop) ? loop[field] : undefined;
}
