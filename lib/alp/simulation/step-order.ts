import { cached, type Location, partitionPoint, quote } from '../../core';
import { type Group, getAwaitedGroup, getLeader, type Step, type Workflow } from '../engines/workflow';
import type { Cause } from './recorder';

/** A step whose turn has come. */
export interface Turn {
  step: Step;
  cause: Cause;
  /** When its turn came. It starts later if it has to wait for a group. */
  since: number;
  /** How the turn came. Only `jump-in-group` leaves the rest of the step's group alone. */
  by: 'order' | 'jump' | 'jump-in-group';
}

interface GroupState {
  active: number;
  pass: number | undefined;
  waiters: Set<Step>;
  /** The steps from this position in the group on are all active in this pass, so admitting them again changes nothing. */
  admitted?: { from: number; pass: number };
}

/**
 * Decides which steps of a workflow may start. A jump to a step begins a new pass through the list: steps of an earlier
 * pass run to their end, but nothing follows from them.
 */
export class StepOrder {
  #pass = 0;
  /** The index of the step at which this pass began. */
  #passStart = 0;
  /** The steps that have had their turn and have not ended, each with its pass. */
  readonly #active = new Map<Step, number>();
  readonly #waiting = new Map<Step, Turn>();
  readonly #groups = new Map<Group, GroupState>();
  #toExamine: Step[] = [];
  #lastJumpAt: number | undefined;
  /** The steps admitted since the last jump. Any other step that waits was kept by that jump, and joins its pass. */
  #sinceJump = new Set<Step>();

  constructor(
    private readonly workflow: Workflow,
    private readonly clock: { readonly now: number },
    private readonly locate: (step: Step, field?: string) => Location,
  ) {
    const [first] = workflow.steps;
    if (first) this.#admit(first, { reason: 'It is the first step.', place: locate(first) }, 'order');
  }

  /** The steps that wait for a group. */
  listWaiting(): Step[] {
    return [...this.#waiting.keys()].sort((a, b) => a.index - b.index);
  }

  /** Yields the steps that may start now, including those that become free while it is being read. */
  *takeTurns(): Generator<Turn> {
    for (const step of this.#toExamine) {
      const turn = this.#waiting.get(step);
      if (!turn) continue;
      const awaited = getAwaitedGroup(this.workflow, step);
      if (awaited && !this.#hasEnded(awaited)) {
        this.#getState(awaited).waiters.add(step);
        continue;
      }
      this.#waiting.delete(step);
      if (!this.#sinceJump.has(step)) this.#active.set(step, this.#pass);
      if (turn.by === 'jump' || (turn.by === 'order' && getLeader(step) === step)) this.#admitGroup(step);
      if (awaited && (turn.by === 'order' || turn.since < this.clock.now)) {
        const before = turn.since < this.clock.now ? '' : `${turn.cause.reason} `;
        const reason = `${before}The group ${quote(awaited.name)}, which it waits for, has ended.`;
        yield { ...turn, cause: { reason, place: this.locate(step, 'wait_for') } };
      } else yield turn;
    }
    this.#toExamine = [];
  }

  /** Ends a step, and gives the turn to the one that is listed after it. */
  advance(step: Step): void {
    const isCurrent = this.#leave(step) === this.#pass;
    const next = this.workflow.steps[step.index + 1];
    if (!isCurrent || !next || getLeader(next) !== next) return;
    const reason = `The step before it, ${quote(step.name)}, has ended.`;
    this.#admit(next, { reason, place: this.locate(next) }, 'order');
  }

  /** Ends a step, and goes on from the target. */
  jump(step: Step, target: Step, cause: Cause): void {
    const pass = this.#leave(step);
    if (step.group && step.group === target.group) {
      this.#admit(target, cause, 'jump-in-group', pass);
      return;
    }
    this.#pass++;
    this.#passStart = target.index;
    const { now } = this.clock;
    for (const other of this.#lastJumpAt === now ? this.#sinceJump : this.#waiting.keys()) {
      const turn = this.#waiting.get(other);
      // Two steps that end together may each name a step, and then both are followed.
      if (turn && (turn.by === 'order' || turn.since < now)) this.#leave(other);
    }
    this.#lastJumpAt = now;
    this.#sinceJump = new Set();
    this.#admit(target, cause, 'jump');
  }

  #admitGroup(step: Step): void {
    if (!step.group) return;
    const reason = `It starts with ${quote(step.name)}, in the group ${quote(step.group.name)}.`;
    const { steps } = step.group;
    const group = this.#getState(step.group);
    const from = partitionPoint(steps.length, (at) => (steps[at]?.index ?? 0) <= step.index);
    const to = group.admitted?.pass === this.#pass ? group.admitted.from : steps.length;
    for (const other of steps.slice(from, to))
      this.#admit(other, { reason, place: this.locate(other, 'parallel_group') }, 'order');
    group.admitted = { from: Math.min(from, to), pass: this.#pass };
  }

  #admit(step: Step, cause: Cause, by: Turn['by'], pass = this.#pass): void {
    const wasActive = this.#active.has(step);
    this.#active.set(step, pass);
    this.#sinceJump.add(step);
    const group = step.group && this.#getState(step.group);
    if (group && by !== 'jump-in-group') group.pass = pass;
    if (wasActive) {
      // A step that is still running is not started twice, but those that would start with it are.
      if (!this.#waiting.has(step) && by !== 'jump-in-group' && getLeader(step) === step)
        this.#admitGroup(step);
      return;
    }
    if (group) group.active++;
    this.#waiting.set(step, { step, cause, since: this.clock.now, by });
    this.#toExamine.push(step);
  }

  /** Gives the pass that the step belonged to. */
  #leave(step: Step): number | undefined {
    const pass = this.#active.get(step);
    this.#active.delete(step);
    this.#waiting.delete(step);
    const group = step.group && this.#getState(step.group);
    if (group) group.admitted = undefined;
    if (group && --group.active === 0) {
      for (const waiter of group.waiters) this.#toExamine.push(waiter);
      group.waiters.clear();
    }
    return pass;
  }

  /** A group that a jump has passed over counts as ended. */
  #hasEnded(group: Group): boolean {
    const { active, pass } = this.#getState(group);
    return active === 0 && (pass === this.#pass || (group.steps[0]?.index ?? 0) < this.#passStart);
  }

  #getState(group: Group): GroupState {
    return cached(this.#groups, group, () => ({ active: 0, pass: undefined, waiters: new Set<Step>() }));
  }
}
