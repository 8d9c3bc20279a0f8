import { type Json, tryParseJson } from '../core';
import { type Difference, differences } from './diff';
import type { Outcome } from './protocol';
import { readError } from './read-error';
import type { Case, ErrorDetails } from './suite';

export type FailureKind =
  | 'timeout'
  | 'output-cap'
  | 'crash'
  | 'rejected'
  | 'not-json'
  | 'accepted'
  | 'no-category'
  | 'wrong-category'
  | 'no-line'
  | 'wrong-line'
  | 'wrong-file'
  | 'differs';

export interface Verdict {
  /** Absent when the case passed. */
  failure?: { fault: FailureKind; message: string };
  /** Differences in the objects or the error's column. They fail a case only in strict mode. */
  differences: Difference[];
  /** What the parser gave, as far as it could be read. */
  objects?: Json;
  error?: ErrorDetails;
}

export interface Result {
  case: Case;
  outcome: Outcome;
  verdict: Verdict;
}

export interface JudgeOptions {
  strict?: boolean;
  /** The path that the parser was given. */
  given?: string;
}

const MAX_DIFFERENCES = 20;
/** What runtimes print for an exception that nothing caught: Node, Python, Rust, Go, Java, .NET and PHP. */
const UNCAUGHT =
  /^(Node\.js v\d|Traceback \(most recent call last\)|thread '.*panicked at|goroutine \d+ \[|Exception in thread |Unhandled exception|(PHP )?Fatal error: +Uncaught)/m;
/** A shell exits in this range when its command cannot start or is killed. It stops short of 255, which parsers use. */
const SHELL_FAILURES = { from: 126, to: 165 };

export function judge(
  item: Case,
  outcome: Outcome,
  { strict, given = item.path }: JudgeOptions = {},
): Verdict {
  const verdict =
    judgeAbnormalExit(outcome) ??
    (item.kind === 'valid'
      ? judgeValid(item.expected, outcome)
      : judgeInvalid(item.expected, outcome, given));
  return strict ? applyStrictMode(verdict) : verdict;
}

export function applyStrictMode(verdict: Verdict): Verdict {
  if (verdict.failure || verdict.differences.length === 0) return verdict;
  return { ...verdict, failure: { fault: 'differs', message: 'differs from the baseline' } };
}

function failed(fault: FailureKind, message: string): Verdict {
  return { failure: { fault, message }, differences: [] };
}

function judgeAbnormalExit({ ended, exitCode, stderr }: Outcome): Verdict | undefined {
  if (ended?.by === 'timeout') return failed('timeout', `was stopped after ${ended.detail}`);
  if (ended?.by === 'output-cap') return failed('output-cap', `printed more than ${ended.detail}`);
  if (exitCode === null) return failed('crash', `crashed with ${ended?.detail ?? 'no exit status'}`);
  if (exitCode >= SHELL_FAILURES.from && exitCode <= SHELL_FAILURES.to) {
    return failed('crash', `crashed with exit status ${exitCode}`);
  }
  if (exitCode !== 0 && UNCAUGHT.test(stderr)) return failed('crash', 'crashed with an uncaught exception');
  return undefined;
}

function judgeValid(expected: Json | undefined, { exitCode, stdout }: Outcome): Verdict {
  if (exitCode !== 0) return failed('rejected', 'rejected valid input');
  const objects = tryParseJson(stdout.trim());
  if (objects === undefined) return failed('not-json', 'accepted the input, but printed no JSON');
  const found: Difference[] = [];
  for (const difference of expected === undefined ? [] : differences(expected, objects)) {
    if (found.push(difference) === MAX_DIFFERENCES) break;
  }
  return { differences: found, objects };
}

function judgeInvalid(expected: ErrorDetails | undefined, outcome: Outcome, given: string): Verdict {
  if (outcome.exitCode === 0) {
    return { ...failed('accepted', 'accepted invalid input'), objects: tryParseJson(outcome.stdout) };
  }
  const error = readError(outcome.stderr.trim() || outcome.stdout, given);
  return { ...compareErrors(expected ?? {}, error), error };
}

function compareErrors(expected: ErrorDetails, actual: ErrorDetails): Verdict {
  const { category, file, line, column } = expected;
  if (actual.category === undefined) {
    const message = `named no error category; expected ${category ?? 'one such as SyntaxError'}`;
    return failed('no-category', message);
  }
  if (category !== undefined && actual.category !== category) {
    return failed('wrong-category', `reported ${actual.category}; expected ${category}`);
  }
  if (actual.line === undefined)
    return failed('no-line', `gave no line; expected ${line === undefined ? 'one' : `line ${line}`}`);
  if (file !== undefined && actual.file !== undefined && !sameFile(file, actual.file)) {
    return failed('wrong-file', `reported ${actual.file}; expected ${file}`);
  }
  if (line !== undefined && actual.line !== line) {
    return failed('wrong-line', `reported line ${actual.line}; expected line ${line}`);
  }
  return { differences: column === undefined ? [] : [...differences(column, actual.column, 'column')] };
}

/** Compares path suffixes: parsers start paths from any folder, and only a path's last word is read from a report. */
function sameFile(expected: string, reported: string): boolean {
  const tail = (path: string): string => `/${path.replace(/[\\ ]/g, '/').replace(/^(\.?\/)+/, '')}`;
  return tail(expected).endsWith(tail(reported)) || tail(reported).endsWith(tail(expected));
}
