import { cached, count, didYouMean, type Location, nearest, partitionPoint, quote } from '../../core';
import { type Agent, findOwner, getAgent } from '../engines/agents';
import { getValueLocation } from '../engines/places';
import { findDirective, readCount, type Setting } from '../engines/settings';
import { evaluateStepCondition, type Step, type Workflow } from '../engines/workflow';
import type { Evaluator } from '../evaluation/evaluator';
import type { Model } from '../model';
import { describeFailure, type Failable, type FailureCounter, listTaskNames } from './failures';
import { getMaxHolds } from './hold-ups';
import { type Cause, Recorder, type Subject } from './recorder';
import type { HoldUp, Run, TimeSpan } from './result';
import { DEFAULT_MAX_RETRIES, type RetryWait, readRetryWaits } from './retries';
import { StepOrder, type Turn } from './step-order';
import { DEFAULT_MAX_ITERATIONS } from './task-loop';
import { formatDuration, getWorkTime, type WorkTime } from './time';

interface StepState extends Subject {
  step: Step;
  time: WorkTime;
  condition: boolean | string | undefined;
  timesToFail: number;
  /** How often its turn has come. A retry is no new entry. */
  entries: number;
  attempts: number;
  /** Since its last entry. */
  retries: number;
}

export function listWorkflowFailables(model: Model, { object, steps }: Workflow): Failable[] {
  return steps.map((step) => ({
    kind: 'step',
    name: step.name,
    names: listStepNames(step),
    place: getValueLocation(model, object, 'steps', step.index),
    agent: findStepAgent(model, step)?.name,
    group: step.text('parallel_group'),
  }));
}

function findStepAgent(model: Model, { agent, task }: Step): Agent | undefined {
  return agent ? getAgent(model, agent) : task && findOwner(model, task);
}

function listStepNames({ name, task }: Step): string[] {
  return [...new Set([name, ...(task ? listTaskNames(task) : [])])];
}

/** Engines, "Workflow Engine": plays a workflow's steps, and applies its strategy to those that fail. */
export class WorkflowRun {
  readonly #recorder = new Recorder();
  readonly #states = new Map<Step, StepState>();
  readonly #stepNames: readonly string[];
  /** For each action that names no step, the nearest step's name, if one is close. */
  readonly #suggestions = new Map<string, { meant: string | undefined }>();
  readonly #order: StepOrder;
  readonly #getRetryWait: (retry: number) => RetryWait;
  readonly #maxEntries: Setting<number> | undefined;
  /** Steps whose wait for a retry has just ended. */
  #toRetry: { state: StepState; wait: TimeSpan; place: Location }[] = [];
  #lastSucceeded: string | undefined;
  /** The failure that ends the run. */
  #fatal: { state: StepState; place: Location } | undefined;

  constructor(
    private readonly model: Model,
    private readonly workflow: Workflow,
    private readonly evaluator: Evaluator,
    private readonly countFailures: FailureCounter,
  ) {
    this.#order = new StepOrder(workflow, this.#recorder, (step, field) => this.#locate(step, field));
    this.#stepNames = [...workflow.named.keys()];
    this.#getRetryWait = readRetryWaits(model, workflow.object);
    this.#maxEntries = findDirective(model, workflow.object, 'max-iterations', readCount);
  }

  play(): Run {
    const recorder = this.#recorder;
    recorder.play(() => this.#proceed());
    if (this.#fatal || recorder.isCut) {
      const rollsBack = this.workflow.strategy?.value === 'rollback' && !recorder.isCut;
      return recorder.toRun('failed', rollsBack ? { checkpoint: this.#lastSucceeded ?? null } : {});
    }
    const holdUps = this.#listHoldUps();
    return holdUps.length > 0 ? recorder.toRun('stalled', { holdUps }) : recorder.toRun('succeeded', {});
  }

  /** Starts what may start, once all that ends at this moment has ended. Gives false when the run is over. */
  #proceed(): boolean {
    for (const { state, wait, place } of this.#toRetry) {
      if (this.#fatal) break;
      this.#recorder.close(wait);
      const reason = `Retry ${state.retries}, after a wait of ${formatDuration(wait.end - wait.start)}.`;
      this.#attempt(state, { reason, place });
    }
    this.#toRetry = [];
    for (const turn of this.#order.takeTurns()) {
      if (this.#fatal) break;
      this.#enter(turn);
    }
    if (!this.#fatal) return true;

    const { state, place } = this.#fatal;
    const { strategy } = this.workflow;
    this.#recorder.cancelAll(`The run stopped when ${quote(state.name)} failed.`, place);
    if (strategy?.value === 'rollback') {
      const last = this.#lastSucceeded;
      const checkpoint = last ? `the checkpoint after ${quote(last)}` : 'its start, as no step had succeeded';
      const reason = `The run returns to ${checkpoint}.`;
      this.#recorder.note(state, 'rolled-back', { reason, place: strategy.place });
    }
    return false;
  }

  #enter({ step, cause, since }: Turn): void {
    const recorder = this.#recorder;
    const state = this.#getState(step);
    const maxEntries = this.#maxEntries?.value ?? DEFAULT_MAX_ITERATIONS;
    state.retries = 0;
    let span: TimeSpan;
    if (++state.entries > maxEntries) {
      const place = this.#maxEntries?.place ?? cause.place;
      const limit = this.#maxEntries ? 'its `!max-iterations`' : 'the default of `!max-iterations`';
      const reason = `It is entered more than ${count(maxEntries, 'time')}, ${limit}, so the run fails.`;
      span = recorder.mark(state, 'failed', { reason, place }, { kind: 'not-run' });
      this.#fatal = { state, place };
    } else if (state.condition === false) {
      const reason = `Its condition, ${quote(step.text('condition') ?? '')}, is false.${this.#showAction(step, 'on_skip')}`;
      const place = this.#locate(step, 'condition');
      span = recorder.mark(state, 'skipped', { reason, place }, { kind: 'not-run' });
      this.#order.advance(step);
    } else span = this.#attempt(state, cause);
    if (since < recorder.now)
      recorder.addSpan(state, { kind: 'group-wait', start: since, events: span.events.slice(0, 1) });
  }

  #attempt(state: StepState, cause: Cause): TimeSpan {
    const recorder = this.#recorder;
    const { step, condition, time } = state;
    const round = ++state.attempts;
    if (typeof condition === 'string') {
      return this.#fail(state, `Its condition cannot be evaluated. ${condition}`, ({ reason }) => {
        const place = this.#locate(step, 'condition');
        return recorder.mark(state, 'failed', { reason, place }, { kind: 'not-run', round });
      });
    }
    const span = recorder.start(state, cause, { kind: 'attempt', round });
    recorder.schedule(time.seconds, step.index, () => {
      if (round > state.timesToFail) this.#succeed(state, span);
      else {
        this.#fail(state, describeFailure(state.timesToFail), (failure) => {
          recorder.end(span, 'failed', failure);
          return span;
        });
      }
    });
    return span;
  }

  #succeed({ step, time, place }: StepState, span: TimeSpan): void {
    const jump = this.#findJump(step, 'on_success');
    const reason = time.reason + (jump?.words ?? this.#showAction(step, 'on_success'));
    this.#recorder.end(span, 'succeeded', {
      reason,
      place: jump?.cause.place ?? time.estimate?.place ?? place,
    });
    this.#lastSucceeded = step.name;
    if (jump) this.#order.jump(step, jump.target, jump.cause);
    else this.#order.advance(step);
  }

  /** Decides what follows a failure. `record` writes the failure's event, whose reason tells what follows. */
  #fail(state: StepState, why: string, record: (cause: Cause) => TimeSpan): TimeSpan {
    const { step } = state;
    const jump = this.#findJump(step, 'on_failure');
    if (jump) {
      this.#order.jump(step, jump.target, jump.cause);
      return record({ reason: why + jump.words, place: jump.cause.place });
    }
    const { strategy, maxRetries } = this.workflow;
    const decided = strategy?.place ?? state.place;
    const say = (consequence: string, place = decided): TimeSpan =>
      record({ reason: `${why}${this.#showAction(step, 'on_failure')} ${consequence}`, place });
    if (strategy?.value === 'skip') {
      this.#order.advance(step);
      return say('The strategy is `skip`, so the run goes on.');
    }
    if (strategy?.value !== 'retry') {
      this.#fatal ??= { state, place: decided };
      return say(
        `The strategy is ${strategy ? quote(strategy.value) : '`stop` by default'}, so the run fails.`,
      );
    }
    const allowed = maxRetries?.value ?? DEFAULT_MAX_RETRIES;
    if (state.retries >= allowed) {
      const place = maxRetries?.place ?? decided;
      this.#fatal ??= { state, place };
      const limit = `${allowed}${maxRetries ? '' : ' by default'}`;
      return say(`No retry is left, as \`max_retries\` is ${limit}, so the run fails.`, place);
    }
    const round = ++state.retries;
    const { seconds, why: backoff, place = decided } = this.#getRetryWait(round);
    const span = say(`Retry ${round} of ${allowed} follows in ${formatDuration(seconds)} (${backoff}).`);
    const wait = this.#recorder.open(state, { kind: 'retry-wait', round, events: span.events.slice(-1) });
    this.#recorder.schedule(seconds, step.index, () => this.#toRetry.push({ state, wait, place }));
    return span;
  }

  #findJump(step: Step, field: 'on_success' | 'on_failure') {
    const target = this.workflow.named.get(step.text(field) ?? '');
    if (!target) return undefined;
    const cause = {
      reason: `It is the \`${field}\` of ${quote(step.name)}.`,
      place: this.#locate(step, field),
    };
    return { target, cause, words: ` The run goes on from ${quote(target.name)}, its \`${field}\`.` };
  }

  /** An action that is no jump is only shown. `on_skip` is never one, whatever it names. */
  #showAction(step: Step, field: 'on_success' | 'on_failure' | 'on_skip'): string {
    const action = step.text(field);
    if (action === undefined) return '';
    const shown = ` Its \`${field}\`, ${quote(action)}, is only shown`;
    if (field === 'on_skip') return `${shown}.`;
    const { meant } = cached(this.#suggestions, action, () => ({ meant: nearest(action, this.#stepNames) }));
    return `${shown}, as no step has that name. ${didYouMean(meant, '')}`.trimEnd();
  }

  /** A step that still waits at the end is waiting for a group that in turn waits for it. */
  #listHoldUps(): HoldUp[] {
    const waiting = this.#order.listWaiting();
    const unreached = this.workflow.steps.filter((step) => !this.#states.has(step));
    const maxHolds = getMaxHolds(waiting.length);
    return waiting.map((step) => {
      const from = partitionPoint(unreached.length, (at) => (unreached[at]?.index ?? 0) <= step.index);
      return {
        subject: step.name,
        cause: 'cycle',
        reason: `It waits for the group ${quote(step.text('wait_for') ?? '')}, which cannot end before it starts.`,
        place: this.#locate(step, 'wait_for'),
        holds: unreached.slice(from, from + maxHolds).map(({ name }) => name),
        holdsMore: unreached.length > from + maxHolds,
      };
    });
  }

  #getState(step: Step): StepState {
    const { model } = this;
    return cached(this.#states, step, () => ({
      step,
      name: step.name,
      agent: findStepAgent(model, step),
      place: this.#locate(step),
      time: getWorkTime(model, step.task),
      condition: evaluateStepCondition(this.workflow, step, this.evaluator),
      timesToFail: this.countFailures(listStepNames(step)),
      entries: 0,
      attempts: 0,
      retries: 0,
    }));
  }

  #locate({ index }: Step, field = 'name'): Location {
    return getValueLocation(this.model, this.workflow.object, 'steps', index, field);
  }
}
