import type { Location } from '../../core';

// What a run gives, as plain data. Times are in seconds, and reasons quote users' text in backticks.

export interface Simulation {
  status: 'succeeded' | 'failed' | 'stalled';
  seconds: number;
  /** In the order that they happened. */
  events: SimulationEvent[];
  /** Why the run was cut short at a limit. Its status is then `failed`. */
  cut?: string;
  /** Why a `stalled` run cannot finish. */
  holdUps?: HoldUp[];
  /** After a rollback: the last step that succeeded, or null for the start of the run. */
  checkpoint?: string | null;
  task?: TaskSummary;
  project?: ProjectSummary;
}

export interface SimulationEvent {
  /** Seconds from the start. */
  at: number;
  /** A step's name, a task's id, or a check's command or text. */
  subject: string;
  event: 'started' | 'succeeded' | 'failed' | 'skipped' | 'cancelled' | 'rolled-back';
  reason: string;
  /** The place in the source that decided it. */
  place: Location;
}

/** Something that never finishes, for a reason of its own. */
export interface HoldUp {
  subject: string;
  cause: 'blocked' | 'in-review' | 'failed' | 'cycle' | 'no-capacity' | 'no-tasks';
  reason: string;
  place: Location;
  /** The tasks or steps that wait for it, directly or through others, nearest first. */
  holds: string[];
  /** True when `holds` was cut short, which happens only when there are very many hold-ups or waiting tasks. */
  holdsMore: boolean;
}

export interface TaskSummary {
  iterations: number;
  maxIterations: number;
  /** The prose of the task's `@loop`, which the run does not judge. */
  completionConditions: string[];
  failureConditions: string[];
  /** The checks of the last iteration that ended, or null if none did. */
  verification: VerificationReport | null;
}

export interface VerificationReport {
  /** Whether every required check passed. A task that is set to fail does so even then. */
  passed: boolean;
  checks: CheckResult[];
  /** The report as the specification's chapter on engines lays it out. */
  text: string;
}

export interface CheckResult {
  subject: string;
  type: string;
  required: boolean;
  passed: boolean;
  place: Location;
}

export interface ProjectSummary {
  /** How many tasks were over at the start, succeeded in the run, and did neither. */
  tasks: { over: number; succeeded: number; unfinished: number };
  /** The agents that own a task which started: most waited for first, then most work. */
  agents: AgentLoad[];
  /** The agent for which ready tasks waited longest in all, or null when none waited. */
  bottleneck: string | null;
  /** The chain that ends last. Each task in it waited for the one before, as a dependency or for their agent. */
  criticalPath: string[];
}

export interface AgentLoad {
  agent: string;
  /** Its `max_concurrent_tasks`. */
  limit: number | null;
  tasks: number;
  /** The time that its tasks ran, summed. */
  workSeconds: number;
  /** The time that its tasks were ready and waited for it, summed. */
  waitSeconds: number;
}

/** A result, with what a timeline needs to draw it. */
export interface Run extends Simulation {
  /** In the order of their first spans. */
  lanes: Lane[];
  /** By `start`. */
  spans: TimeSpan[];
}

export interface Lane {
  /** Null for the lane of the work that has no agent. */
  agent: string | null;
  place: Location | null;
}

export interface TimeSpan {
  /**
   * An `attempt` is a step's and an `iteration` a task's. Only a task's own run has `stage`s. A `check` takes no time,
   * nor does a step that is `not-run`, because it was skipped or failed before it could start.
   */
  kind: 'attempt' | 'iteration' | 'stage' | 'check' | 'not-run' | 'retry-wait' | 'agent-wait' | 'group-wait';
  subject: string;
  /** An index into `lanes`. */
  lane: number;
  start: number;
  end: number;
  /** Which attempt, retry or iteration this is or belongs to, from 1. */
  round?: number;
  stage?: Stage;
  /** For a check, the task that runs it. */
  task?: string;
  /** Absent for a stage, and for a wait that ran its course. */
  outcome?: 'succeeded' | 'failed' | 'skipped' | 'cancelled';
  /** The events that explain it, as indexes into `events`. */
  events: number[];
}

export const STAGES = ['understand', 'plan', 'implement', 'test', 'review', 'reflect', 'improve'] as const;

export type Stage = (typeof STAGES)[number];
