import type { Result } from '../../compliance/judge';
import { tally } from '../../compliance/tally';
import { printable, printJson } from '../../core/printable';
import { count } from '../../core/wording';
import type { Paint } from '../colour';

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

export function junitReport(results: readonly Result[]): string {
  const cases = results.map((result) => {
    const { failure } = result.verdict;
    const text = details(result).map(xml).join('\n');
    const body = failure
      ? `<failure type="${failure.fault}" message="${xml(failure.message)}">${text}</failure>`
      : text && `<system-out>${text}</system-out>`;
    const group = xml(result.case.area ?? result.case.kind);
    return `    <testcase classname="${group}" name="${xml(result.case.name)}">${body}</testcase>`;
  });
  const { total, failed } = tally(results);
  const totals = `tests="${total}" failures="${failed}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="ALP compliance" ${totals}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** The diff, or else both ends of what the parser printed: Python names an exception last. */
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
