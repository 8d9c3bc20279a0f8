import { printable } from '../../core';
import type { CheckResult, VerificationReport } from './result';

/** Longer types are not aligned, so that one of them cannot widen every row. */
const MAX_TYPE_WIDTH = 16;

/** Engines, "Verification Report". It has no column of durations, because a simulated check takes no time. */
export function buildVerificationReport(checks: CheckResult[], isTaskSetToFail: boolean): VerificationReport {
  const passed = checks.every((check) => check.passed || !check.required);
  const width = checks.reduce((most, { type }) => Math.max(most, Math.min(type.length, MAX_TYPE_WIDTH)), 0);
  const rows = checks.map(({ passed, type, subject }) =>
    printable(`${passed ? '[+]' : '[-]'} ${type.padEnd(width)} | ${passed ? 'PASS' : 'FAIL'} | ${subject}`),
  );
  const tally = (required: boolean): string => {
    const counted = checks.filter((check) => check.required === required);
    return `${counted.filter((check) => check.passed).length}/${counted.length} passed`;
  };
  const whenPassed = isTaskSetToFail
    ? 'FAIL (required checks passed, but the task was set to fail)'
    : 'PASS (required checks passed)';
  const text = [
    'Results:',
    ...rows,
    '',
    `Required: ${tally(true)}`,
    `Optional: ${tally(false)}`,
    `Overall: ${passed ? whenPassed : 'FAIL (a required check failed)'}`,
  ].join('\n');
  return { passed, checks, text };
}
