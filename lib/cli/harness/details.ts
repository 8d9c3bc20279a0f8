import type { Result } from '../../compliance';
import { printable } from '../../core';

const QUOTED = { first: 4, last: 2, width: 200 };

/** Says in a few words why a case fails or differs. */
export function describeResult({ verdict: { failure, differences, order } }: Result): string {
  return failure?.message ?? (differences.length === 0 && order ? order : 'differs from the baseline');
}

/** Gives the diff, or else the first and last lines of the parser's output, since Python names an exception last. */
export function listDetails({ verdict, outcome }: Result): string[] {
  const diff = verdict.differences.flatMap(({ path, expected, actual }) => [
    `- ${path}: ${expected ?? '(nothing)'}`,
    `+ ${path}: ${actual ?? '(nothing)'}`,
  ]);
  if (diff.length > 0)
    return [...diff, ...(verdict.order ? [`It also ${verdict.order}.`] : [])].map(printable);
  if (!verdict.failure || verdict.failure.fault === 'order') return [];
  const printed =
    outcome.stderr.trim() || (verdict.failure.fault === 'accepted' ? '' : outcome.stdout.trim());
  const lines = printed === '' ? [] : printed.split(/\r?\n/);
  const skipped = lines.length - QUOTED.first - QUOTED.last;
  if (skipped > 1) lines.splice(QUOTED.first, skipped, `… ${skipped} more lines`);
  return lines.map((line) => `| ${printable(line.slice(0, QUOTED.width))}`);
}

/** Says what to do about a known failure that passes. */
export function describeUnexpectedPass({ verdict }: Result, file: string): string {
  const differs = verdict.differences.length > 0 || verdict.order;
  return `passes${differs ? ' without --strict' : ''}, so remove it from ${file}`;
}
