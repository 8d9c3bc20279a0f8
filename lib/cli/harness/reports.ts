import { type Result, tally } from '../../compliance';
import { count, printable, printJson } from '../../core';
import type { Paint } from '../colour';

export interface TimedResult extends Result {
  seconds: number;
}

const QUOTED = { first: 4, last: 2, width: 200 };

export function textReport(results: readonly Result[], paint: Paint): string {
  const entries = results.flatMap((result) => {
    const { failure, differences } = result.verdict;
    if (!failure && differences.length === 0) return [];
    const label = failure ? paint('red', 'FAIL') : paint('yellow', 'DIFF');
    const title = printable(`${result.case.name}: ${failure?.message ?? 'differs from the baseline'}`);
    return [`${label} ${title}`, ...details(result).map((line) => `  ${line}`), ''];
  });

  const areas = [...new Set(results.flatMap((result) => result.case.area ?? []))].sort().map((area) => {
    const { passed, total } = tally(results.filter((result) => result.case.area === area));
    return `${printable(area).padEnd(10)} ${String(passed).padStart(4)} of ${total}`;
  });
  const { total, passed, failed, differing } = tally(results);
  const summary = paint(failed > 0 ? 'red' : 'green', `${passed} of ${count(total, 'case')} passed`);
  const caveat = differing > 0 ? `; ${differing} of those would fail under --strict` : '';
  return `${[...entries, ...areas, `${summary}${caveat}.`].join('\n')}\n`;
}

export function jsonReport(results: readonly Result[]): string {
  const cases = results.map(({ case: item, verdict: { failure, differences, error } }) => {
    const { name, kind, area, spec, ruling } = item;
    return { name, kind, area, spec, ruling, passed: !failure, ...failure, error, differences };
  });
  return printJson({ ...tally(results), cases });
}

/** The output is valid under both the Ant and Jenkins schemas, which dictate every element and attribute here. */
export function junitReport(results: readonly TimedResult[], started: Date): string {
  const cases = results.map((result) => {
    const { failure } = result.verdict;
    const body = failure
      ? `<failure type="${failure.fault}" message="${xml(failure.message)}">${details(result).map(xml).join('\n')}</failure>`
      : '';
    const group = xml(result.case.area ?? result.case.kind);
    const time = result.seconds.toFixed(3);
    return `    <testcase classname="${group}" name="${xml(result.case.name)}" time="${time}">${body}</testcase>`;
  });
  const differences = results
    .filter(({ verdict }) => !verdict.failure && verdict.differences.length > 0)
    .flatMap((result) => [`${result.case.name}: differs from the baseline`, ...details(result)]);
  const { total, failed } = tally(results);
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = `tests="${total}" failures="${failed}" errors="0" skipped="0" time="${time}"`;
  const origin = `timestamp="${started.toISOString().slice(0, 19)}" hostname="localhost"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="ALP compliance" package="alp" id="0" ${totals} ${origin}>`,
    '    <properties/>',
    ...cases,
    `    <system-out>${differences.map(xml).join('\n')}</system-out>`,
    '    <system-err/>',
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** Gives the diff, or else the first and last lines of the parser's output, since Python names an exception last. */
function details({ verdict, outcome }: Result): string[] {
  const diff = verdict.differences.flatMap(({ path, expected, actual }) => [
    `- ${path}: ${expected ?? '(nothing)'}`,
    `+ ${path}: ${actual ?? '(nothing)'}`,
  ]);
  if (diff.length > 0 || !verdict.failure) return diff.map(printable);
  const printed =
    outcome.stderr.trim() || (verdict.failure.fault === 'accepted' ? '' : outcome.stdout.trim());
  const lines = printed === '' ? [] : printed.split(/\r?\n/);
  const skipped = lines.length - QUOTED.first - QUOTED.last;
  if (skipped > 1) lines.splice(QUOTED.first, skipped, `… ${skipped} more lines`);
  return lines.map((line) => `| ${printable(line.slice(0, QUOTED.width))}`);
}

function xml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
