import type { Verdict } from '../alp/engines/policy/judge';
import type { Simulation } from '../alp/simulation/result';
import type { Files, JsonObject, Profile } from '../core';

/** One line of a lesson's checklist. It is met when all its checks hold. */
export interface Goal {
  text: string;
  checks: Check[];
  /** The goal is not judged until every goal before it is met. */
  last?: boolean;
}

export interface GoalResult {
  met: boolean;
  /** What stands in the way, in one sentence. */
  obstacle?: string;
}

/** Changes to a copy of the learner's tree for one check, so that a typed-in result cannot pass for a computed one. */
export interface Given {
  profile?: Profile;
  env?: Record<string, string>;
  /** Files to add. */
  files?: Files;
  /** Another value, as ALP text, for a field that an object has. */
  set?: { type: string; id: string; field: string; to: string };
}

/** Each kind of check, and what it takes. Paths are globs. */
export interface CheckKinds {
  object: {
    type: string;
    id?: string;
    project?: string;
    file?: string;
    /** Fields that are present and not empty. */
    has?: string[];
    fields?: JsonObject;
    /** For a field, or a key inside one, the id that a reference there resolves to. */
    refers?: Record<string, string>;
    generated?: boolean;
    /** An expression, read as if it stood in the block. */
    where?: string;
    /** The exact number of objects that must match. By default, one or more must. */
    count?: number;
  };
  /** An Aegis record. `has` and `refers` are as for an object. */
  record: { id: string; status?: string; file?: string; has?: string[]; refers?: Record<string, string> };
  /** Counts diagnostics with the code, or else all errors and warnings. By default there must be none. */
  problems: { code?: string; file?: string; count?: number };
  file: { path: string; contains?: string; mostLines?: number };
  /** With a qualifier, an edge of that type must join the two. Without one, `id` must wait for `on`, even indirectly. */
  needs: { id: string; on: string; qualifier?: string };
  ready: { id: string };
  context: { task: string; includes?: string[]; excludes?: string[] };
  policy: { agent?: string; path?: string; command?: string; verdict: Verdict };
  contract: { id: string; operation: string; outcome: string };
  /** Simulates the workflow or the task, or else the project. `fail` takes what `--fail` does. */
  run: {
    workflow?: string;
    task?: string;
    fail?: string[];
    /** By default the run must succeed. */
    status?: Simulation['status'];
    /** The steps, tasks or checks that must succeed in the run. */
    succeeds?: string[];
    /** The steps or tasks that must not start. */
    spares?: string[];
    /** Durations, such as `10m`. */
    atLeast?: string;
    within?: string;
  };
  /** The tree is a compliance suite, with a case whose baseline our engine meets exactly. */
  case: { name: string };
}

export type CheckKind = keyof CheckKinds;

export type Check<Kind extends CheckKind = CheckKind> = {
  [K in Kind]: CheckKinds[K] & {
    kind: K;
    given?: Given;
    /** A message that replaces the check's own when it fails. */
    otherwise?: string;
  };
}[Kind];

/** Why a check fails; undefined when it holds. */
export type Obstacle = string | undefined;
