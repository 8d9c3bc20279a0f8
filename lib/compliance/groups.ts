import { CODE_TITLES, cached, getOwn } from '../core';
import { maskMessage } from './cause';
import type { Result } from './judge';
import { getErrorReport } from './protocol';
import { readErrorMessage } from './read-error';
import type { ErrorDetails } from './suite';

export interface CauseGroup<Member extends Result> {
  cause: string;
  results: Member[];
}

const FATAL = /error|exception|panic|fatal/i;
const ERROR_NAME = /^[\w.]+(?:Error|Exception)\b/;

/** Groups the results that fail, or that differ from their baselines, by cause. The largest group is first. */
export function groupByCause<Member extends Result>(results: readonly Member[]): CauseGroup<Member>[] {
  // An error that the parser also gives for valid input explains the invalid cases in which it got in the way.
  const spurious = new Set(
    results.filter(({ verdict }) => verdict.failure?.fault === 'rejected').map(getMessage),
  );
  const groups = new Map<string, Member[]>();
  for (const result of results) {
    const cause = describeCause(result, spurious);
    if (cause !== undefined) cached(groups, cause, () => []).push(result);
  }
  return Array.from(groups, ([cause, members]) => ({ cause, results: members })).sort(
    (a, b) => b.results.length - a.results.length,
  );
}

function getMessage({ case: item, outcome }: Result): string {
  return maskMessage(readErrorMessage(getErrorReport(outcome)), item.files);
}

function describeCause(result: Result, spurious: ReadonlySet<string>): string | undefined {
  const { failure, misreading, differences, order, objects, error } = result.verdict;
  const fault = failure?.fault;
  if (fault === undefined || fault === 'differs' || fault === 'order') {
    if (differences.length === 0) return order && 'the objects are in another order';
    if (Array.isArray(objects) && objects.length === 0) return 'gives no objects at all';
    return misreading ?? 'differs from the baseline';
  }
  const message = getMessage(result);
  const expected = result.case.kind === 'invalid' ? result.case.expected : undefined;
  // An error that lacks its category or line may well be the right one, unless it is on another line.
  const mayBeRight =
    (fault === 'no-category' || fault === 'no-line') && (error?.line ?? expected?.line) === expected?.line;
  if (fault === 'rejected' || (error && !mayBeRight && message !== '' && spurious.has(message)))
    return message === '' ? 'rejects valid input without a message' : `wrongly says ${message}`;

  switch (fault) {
    case 'crash':
      // What a parser logged before a signal ended it is not the cause.
      return result.outcome.stderr.trim() !== '' && FATAL.test(message)
        ? `crashes with ${message}`
        : failure?.message;
    case 'accepted':
      return describeMiss(expected ?? {}, result.case.area);
    case 'no-category': {
      const name = ERROR_NAME.exec(message)?.[0];
      return name ? `reports ${name}, which is not a category` : 'names no error category';
    }
    case 'wrong-category':
      return `reports ${error?.category} for ${expected?.category}`;
    case 'no-line':
      return `gives no line for ${error?.category}`;
    case 'wrong-line':
      return describeLine((error?.line ?? 0) - (expected?.line ?? 0));
    case 'wrong-file':
      return 'reports an error in another file';
    default:
      return failure?.message;
  }
}

/** Names the mistake by its code's title. Another project's suite may have codes of its own, or none. */
function describeMiss({ category = 'an error', code }: ErrorDetails, area: string | undefined): string {
  if (code) return `misses ${category}: ${getOwn(CODE_TITLES, code) ?? code}`;
  return `misses ${category}${area ? ` in ${area}` : ''}`;
}

function describeLine(offset: number): string {
  if (Math.abs(offset) > 1) return 'reports an error on another line';
  return `reports an error one line ${offset < 0 ? 'early' : 'late'}`;
}
