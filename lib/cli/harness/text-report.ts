import {
  type CauseGroup,
  getErrorReport,
  groupByCause,
  type Result,
  readErrorMessage,
  tally,
  tallyKnown,
} from '../../compliance';
import { count, printable, truncate } from '../../core';
import type { Colour, Paint } from '../colour';
import { describeResult, describeUnexpectedPass, listDetails } from './details';
import type { SuiteRun } from './suite-run';

export interface TextOptions {
  paint: Paint;
  /** Shows every case, however long the report gets. */
  verbose?: boolean;
  /** The columns after which a cause or its example is cut. */
  width?: number;
  /** The lines that the report may take. */
  height?: number;
}

interface Section {
  label: string;
  colour: Colour;
  /** What its cases did, to follow their number. */
  heading: string;
  groups: CauseGroup<Result>[];
}

/** Part of a report, laid out in the rows that it is given. */
interface Layout {
  lines: string[];
  isComplete: boolean;
}

export const SCREEN_ROWS = 24;
const DEFAULT_WIDTH = 120;
const MAX_DETAILED_CASES = 5;
/** A heading, one cause with its example, and a blank line. */
const MIN_SECTION_ROWS = 4;
const MAX_LISTED_NAMES = 3;

export function textReport(run: SuiteRun, options: TextOptions): string {
  const { verbose, height = SCREEN_ROWS } = options;
  const passes = printUnexpectedPasses(run, options);
  const footer = printFooter(run, options);
  const sections = buildSections(run);
  // One row is kept for the line about --verbose.
  let room = height - passes.lines.length - footer.lines.length - 1;
  const layouts = sections.map((section, index) => {
    if (verbose) return printEverything(section, options);
    const later = sections.length - index - 1;
    // The first sections matter most, so later ones shrink to a heading before they do.
    const kept = later * (room >= (later + 2) * MIN_SECTION_ROWS ? MIN_SECTION_ROWS : 1);
    const layout = printFewCases(section, room - kept, options) ?? printCauses(section, room - kept, options);
    room -= layout.lines.length;
    return layout;
  });
  const isComplete = [...layouts, passes, footer].every((layout) => layout.isComplete);
  const hint = isComplete ? [] : ['Add --verbose to see every case, or --filter NAME to see one.'];
  return `${[...layouts.flatMap(({ lines }) => lines), ...passes.lines, ...hint, ...footer.lines].join('\n')}\n`;
}

/** Gives a few names and the number of the rest, or all of them. */
export function listNames(names: readonly string[], verbose = false): string {
  const shown = verbose ? names : names.slice(0, MAX_LISTED_NAMES);
  return shown.join(', ') + (shown.length < names.length ? ` and ${names.length - shown.length} more` : '');
}

function buildSections({ results, known }: SuiteRun): Section[] {
  const failing = known ? 'newly failed' : 'failed';
  const sections = {
    fails: { label: 'FAIL', colour: 'red', heading: failing },
    failsByOrder: { label: 'FAIL', colour: 'red', heading: 'failed only by the order of objects' },
    differs: { label: 'DIFF', colour: 'yellow', heading: 'passed, but differed from the baseline' },
    order: { label: 'ORDER', colour: 'yellow', heading: 'passed, but in another order' },
    known: { label: 'KNOWN', colour: 'dim', heading: 'failed as listed' },
  } as const;
  const choose = ({ verdict: { failure, differences }, known: isListed }: Result): keyof typeof sections => {
    if (!failure) return differences.length > 0 ? 'differs' : 'order';
    if (isListed) return 'known';
    return failure.fault === 'order' ? 'failsByOrder' : 'fails';
  };
  // Causes are found over all the results, since one case's error can explain another's.
  const all = groupByCause(results);
  return Object.entries(sections).flatMap(([key, section]) => {
    const groups = all
      .map(({ cause, results: members }) => ({
        cause,
        results: members.filter((one) => choose(one) === key),
      }))
      .filter((group) => group.results.length > 0)
      .sort((a, b) => b.results.length - a.results.length);
    return groups.length > 0 ? { ...section, groups } : [];
  });
}

function printEverything(section: Section, options: TextOptions): Layout {
  const lines = section.groups.flatMap(({ cause, results }) => [
    options.paint('bold', `${count(results.length, 'case')}: ${printable(cause)}`),
    '',
    ...results.flatMap((result) => printCase(section, result, listDetails(result), options)),
  ]);
  return { lines, isComplete: true };
}

/** Shows each case with its details, if there are few enough. */
function printFewCases(section: Section, rows: number, options: TextOptions): Layout | undefined {
  const results = section.groups.flatMap((group) => group.results);
  if (results.length > MAX_DETAILED_CASES) return undefined;
  const details = results.map(listDetails);
  // Each case also takes a title and a blank line.
  const fits = (limit: number): boolean =>
    details.reduce((sum, { length }) => sum + 2 + Math.min(length, limit), 0) <= rows;
  let limit = Math.max(...details.map(({ length }) => length));
  while (limit > 2 && !fits(limit)) limit--;
  if (!fits(limit)) return undefined;
  const cut = (lines: string[] = []): string[] =>
    lines.length > limit ? [...lines.slice(0, limit - 1), `… ${lines.length - limit + 1} more lines`] : lines;
  return {
    lines: results.flatMap((result, index) => printCase(section, result, cut(details[index]), options)),
    isComplete: details.every(({ length }) => length <= limit),
  };
}

function printCase(section: Section, result: Result, details: string[], { paint }: TextOptions): string[] {
  const title = printable(`${result.case.name}: ${describeResult(result)}`);
  return [`${paint(section.colour, section.label)} ${title}`, ...details.map((line) => `  ${line}`), ''];
}

/** Shows the largest causes, each with an example. */
function printCauses(
  { label, colour, heading, groups }: Section,
  rows: number,
  options: TextOptions,
): Layout {
  const { paint, width = DEFAULT_WIDTH } = options;
  const fit = (line: string): string => truncate(printable(line), width - 1);
  const shown = groups.slice(0, Math.max(0, Math.floor((rows - 2) / 2)));
  const hidden = groups.slice(shown.length);
  const notShown =
    hidden.length > 0
      ? ` (not shown: ${count(hidden.length, 'cause')}, ${count(countCases(hidden), 'case')})`
      : '';
  const total = `${count(countCases(groups), 'case')} ${heading}, from ${count(groups.length, 'cause')}`;
  const title = `${paint(colour, label)} ${total}`;
  if (shown.length === 0) return { lines: [title], isComplete: false };
  const causes = shown.flatMap(({ cause, results }) => [
    fit(`${String(results.length).padStart(5)}  ${cause}`),
    paint('dim', fit(`       ${describeExample(results)}`)),
  ]);
  return { lines: [`${title}${notShown}:`, ...causes, ''], isComplete: false };
}

function countCases(groups: readonly CauseGroup<Result>[]): number {
  return groups.reduce((sum, { results }) => sum + results.length, 0);
}

function describeExample([example]: readonly Result[]): string {
  if (!example) return '';
  const { verdict, outcome } = example;
  const [first] = verdict.differences;
  const difference =
    first && `${first.path} is ${first.actual ?? 'missing'}; expected ${first.expected ?? 'nothing'}`;
  const said = outcome.exitCode !== 0 && readErrorMessage(getErrorReport(outcome));
  return `${example.case.name}: ${difference || said || describeResult(example)}`;
}

function printUnexpectedPasses({ results, known }: SuiteRun, { paint, verbose }: TextOptions): Layout {
  const passes = results.filter((result) => result.known && !result.verdict.failure);
  if (!known || passes.length === 0) return { lines: [], isComplete: true };
  const shown = verbose ? passes : passes.slice(0, MAX_LISTED_NAMES);
  const lines = shown.map(
    (result) =>
      `${paint('red', 'FIXED')} ${printable(`${result.case.name}: ${describeUnexpectedPass(result, known.file)}`)}`,
  );
  const rest = passes.length - shown.length;
  if (rest > 0) lines.push(`${paint('red', 'FIXED')} and ${count(rest, 'more listed case')}`);
  return { lines: [...lines, ''], isComplete: rest === 0 };
}

function printFooter({ results, skipped, known }: SuiteRun, options: TextOptions): Layout {
  const { paint, verbose } = options;
  const areas = [...new Set(results.flatMap((result) => result.case.area ?? []))].sort().map((area) => {
    const { passed, total } = tally(results.filter((result) => result.case.area === area));
    return `${area} ${passed} of ${total}`;
  });
  const { total, passed, differing } = tally(results);
  const { expectedFailures, newFailures, unexpectedPasses } = tallyKnown(results);
  const isFailure = newFailures + unexpectedPasses > 0;
  const summary = [
    paint(isFailure ? 'red' : 'green', `${passed} of ${count(total, 'case')} passed`),
    differing > 0 && `${differing} of those would fail under --strict`,
    known && count(expectedFailures, 'known failure'),
    known && newFailures > 0 && count(newFailures, 'new failure'),
    unexpectedPasses > 0 && `${count(unexpectedPasses, 'listed case')} passed`,
  ];
  const missing = known?.notInSuite ?? [];
  const notes = [
    areas.length > 0 && `Passed: ${areas.join(', ')}.`,
    ...skipped.map(({ cases, reason }) => `Skipped ${count(cases.length, 'case')}: ${reason}.`),
    missing.length > 0 &&
      `${known?.file} lists ${count(missing.length, 'name')} that the suite does not have: ${listNames(missing, verbose)}.`,
    known &&
      isFailure &&
      `${newFailures > 0 ? 'Fix the new failures, or add' : 'Add'} --update-known-failures to bring ${known.file} up to date.`,
  ];
  return {
    lines: [
      ...notes.flatMap((line) => (line ? printable(line) : [])),
      `${summary.filter(Boolean).join('; ')}.`,
    ],
    isComplete: verbose || missing.length <= MAX_LISTED_NAMES,
  };
}
