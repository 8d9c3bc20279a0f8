import { type Case, tallyKnown } from '../../compliance';
import { printable } from '../../core';
import { describeResult, describeUnexpectedPass, listDetails } from './details';
import type { SuiteRun, TimedResult } from './suite-run';

/** The output is valid under both the Ant and Jenkins schemas, which dictate every element and attribute here. */
export function junitReport({ results, skipped, known }: SuiteRun, started: Date): string {
  const notRun = skipped.flatMap(({ cases, reason }) =>
    cases.map((item) => printCase(item, 0, `<skipped>Not run: ${xml(reason)}</skipped>`)),
  );
  const output = [
    ...results
      .filter(({ verdict }) => !verdict.failure && (verdict.differences.length > 0 || verdict.order))
      .flatMap((result) => [`${result.case.name}: ${describeResult(result)}`, ...listDetails(result)]),
    ...(known?.notInSuite.map((name) => `${name}: is in ${known.file}, but not in the suite`) ?? []),
  ];
  const { expectedFailures, newFailures, unexpectedPasses } = tallyKnown(results);
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = `tests="${results.length + notRun.length}" failures="${newFailures + unexpectedPasses}" errors="0" skipped="${expectedFailures + notRun.length}" time="${time}"`;
  const origin = `timestamp="${started.toISOString().slice(0, 19)}" hostname="localhost"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="ALP compliance" package="alp" id="0" ${totals} ${origin}>`,
    '    <properties/>',
    ...results.map((result) =>
      printCase(result.case, result.seconds, printVerdict(result, known?.file ?? '')),
    ),
    ...notRun,
    `    <system-out>${output.map(xml).join('\n')}</system-out>`,
    '    <system-err/>',
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function printCase({ area, kind, name }: Case, seconds: number, body: string): string {
  return `    <testcase classname="${xml(area ?? kind)}" name="${xml(name)}" time="${seconds.toFixed(3)}">${body}</testcase>`;
}

function printVerdict(result: TimedResult, knownFile: string): string {
  const { failure } = result.verdict;
  if (result.known) {
    return failure
      ? `<skipped>Known failure: ${xml(failure.message)}</skipped>`
      : `<failure type="unexpected-pass" message="${xml(describeUnexpectedPass(result, knownFile))}"/>`;
  }
  if (!failure) return '';
  const details = listDetails(result).map(xml).join('\n');
  return `<failure type="${failure.fault}" message="${xml(failure.message)}">${details}</failure>`;
}

function xml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
