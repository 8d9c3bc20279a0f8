import { baseName, type Json, tryParseJson } from '../core';
import { describeMismatch } from './cause';
import { type Difference, diffObjects, toDifference } from './diff';
import { getErrorReport, type Outcome } from './protocol';
import { readError } from './read-error';
import { type Case, type ErrorDetails, isFileCase } from './suite';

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
  | 'differs'
  | 'order';

export interface Verdict {
  /** Absent when the case passed. */
  failure?: { fault: FailureKind; message: string };
  /** Differences in the objects or the error's column. They fail a case only in strict mode. */
  differences: Difference[];
  /** How the first difference came about, in words that fit every difference of its kind. */
  misreading?: string;
  /** Set when the objects came in another order, which also fails a case only in strict mode. */
  order?: string;
  /** What the parser gave, as far as it could be read. */
  objects?: Json;
  error?: ErrorDetails;
}

export interface Result {
  case: Case;
  outcome: Outcome;
  verdict: Verdict;
  /** Whether the case is listed as a known failure, which it may no longer be. */
  known?: boolean;
}

const MAX_DIFFERENCES = 20;
/** What runtimes print for an exception that nothing caught: Node, Python, Rust, Go, Java, .NET and PHP. */
const UNCAUGHT =
  /^(Node\.js v\d|Traceback \(most recent call last\)|thread '.*panicked at|goroutine \d+ \[|Exception in thread |Unhandled exception|(PHP )?Fatal error: +Uncaught)/m;
/** A shell exits in this range when its command cannot start or is killed. It stops short of 255, which parsers use. */
const SHELL_FAILURES = { from: 126, to: 165 };
/** The status that cmd.exe gives a command that it cannot find, as when a shim's `node` is missing. */
const CMD_NOT_FOUND = 9009;
/** Windows has no signals. A process that crashes there exits with a system error, such as 0xC0000005. */
const WINDOWS_FAILURES = { from: 0xc000_0000, to: 0xcfff_ffff };

export function judge(item: Case, outcome: Outcome, { strict = false } = {}): Verdict {
  const verdict =
    judgeAbnormalExit(outcome) ??
    (item.kind === 'valid'
      ? judgeValid(item.expected, outcome)
      : judgeInvalid(item.expected, outcome, isFileCase(item) ? baseName(item.path) : item.path));
  return strict ? applyStrictMode(verdict) : verdict;
}

export function applyStrictMode(verdict: Verdict): Verdict {
  if (verdict.failure) return verdict;
  if (verdict.differences.length > 0)
    return { ...verdict, failure: { fault: 'differs', message: 'differs from the baseline' } };
  return verdict.order ? { ...verdict, failure: { fault: 'order', message: verdict.order } } : verdict;
}

function failed(fault: FailureKind, message: string): Verdict {
  return { failure: { fault, message }, differences: [] };
}

export function judgeAbnormalExit({ ended, exitCode, stderr }: Outcome): Verdict | undefined {
  if (ended?.by === 'timeout') return failed('timeout', `was stopped after ${ended.detail}`);
  if (ended?.by === 'output-cap') return failed('output-cap', `printed more than ${ended.detail}`);
  if (exitCode === null)
    return failed('crash', ended ? `crashed with ${ended.detail}` : 'did not exit by itself');
  if ((exitCode >= SHELL_FAILURES.from && exitCode <= SHELL_FAILURES.to) || exitCode === CMD_NOT_FOUND) {
    return failed('crash', `crashed with exit status ${exitCode}`);
  }
  if (exitCode >= WINDOWS_FAILURES.from && exitCode <= WINDOWS_FAILURES.to) {
    return failed('crash', `crashed with exit status 0x${exitCode.toString(16).toUpperCase()}`);
  }
  if (exitCode !== 0 && UNCAUGHT.test(stderr)) return failed('crash', 'crashed with an uncaught exception');
  return undefined;
}

function judgeValid(expected: Json | undefined, { exitCode, stdout }: Outcome): Verdict {
  if (exitCode !== 0) return failed('rejected', 'rejected valid input');
  const objects = tryParseJson(stdout.trim());
  if (objects === undefined) return failed('not-json', 'accepted the input, but printed no JSON');
  const verdict: Verdict = { differences: [], objects };
  if (expected === undefined) return verdict;
  const { mismatches, order } = diffObjects(expected, objects);
  for (const mismatch of mismatches) {
    verdict.misreading ??= describeMismatch(mismatch);
    if (verdict.differences.push(toDifference(mismatch)) === MAX_DIFFERENCES) break;
  }
  return order ? { ...verdict, order: `gave ${order.early} before ${order.late}` } : verdict;
}

function judgeInvalid(expected: ErrorDetails | undefined, outcome: Outcome, given: string): Verdict {
  if (outcome.exitCode === 0) {
    const message = `accepted invalid input${describeExpected(expected ?? {})}`;
    return { ...failed('accepted', message), objects: tryParseJson(outcome.stdout) };
  }
  const error = readError(getErrorReport(outcome), given);
  return { ...compareErrors(expected ?? {}, error), error };
}

function describeExpected({ category, file, line }: ErrorDetails): string {
  const place = `${file === undefined ? '' : ` in ${file}`}${line === undefined ? '' : ` at line ${line}`}`;
  return category || place ? `; expected ${category ?? 'an error'}${place}` : '';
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
  if (column === undefined || column === actual.column) return { differences: [] };
  return {
    differences: [toDifference({ path: 'column', expected: column, actual: actual.column })],
    misreading: actual.column === undefined ? 'an error has no column' : 'an error has another column',
  };
}

/** Compares path suffixes: parsers start paths from any folder, and only a path's last word is read from a report. */
export function sameFile(expected: string, reported: string): boolean {
  const tail = (path: string): string => `/${path.replace(/[\\ ]/g, '/').replace(/^(\.?\/)+/, '')}`;
  return tail(expected).endsWith(tail(reported)) || tail(reported).endsWith(tail(expected));
}
