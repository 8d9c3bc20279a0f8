import { type Command, InvalidArgumentError } from 'commander';
import { cached, compareText, count, SEVERITIES, type Severity } from '../core';
import { type Paint, paintFor } from './colour';
import {
  COLOURS,
  githubReport,
  type Problem,
  type Source,
  textReport,
  withShownPaths,
} from './diagnostic-report';
import { EXIT_FINDINGS, fail, note } from './main';
import { formatOption } from './options';

export interface ReportOptions {
  format: string;
  quiet?: boolean;
  maxWarnings?: number;
}

/** With more problems than this, the first have scrolled out of sight. */
const FEW_PROBLEMS = 10;

export function addReportOptions(command: Command): Command {
  return command
    .addOption(formatOption('text', 'json', 'github'))
    .option('-q, --quiet', 'print only errors')
    .option('--max-warnings <number>', 'fail with more warnings than this; -1 allows any number', readLimit);
}

function readLimit(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  if (text === '-1') return Infinity;
  throw new InvalidArgumentError('Expected a whole number, or -1 for no limit.');
}

/** Prints the problems of one run of `check` or `check-docs`, sums them up, and sets the exit status. */
export class ProblemReport {
  /** The problems that `--quiet` lets through, with their paths as the user would write them. */
  readonly shown: Problem[] = [];
  /** These count the hidden problems too. */
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, info: 0 };

  constructor(private readonly options: ReportOptions) {}

  /** Gives those of the problems that are shown. As JSON they are left for the command to print. */
  add<Found extends Problem>(problems: readonly Found[], source: Source): Found[] {
    const { format, quiet } = this.options;
    for (const { severity } of problems) this.counts[severity]++;
    const shown = problems.filter(({ severity }) => !quiet || severity === 'error');
    for (const problem of shown) this.shown.push(withShownPaths(problem, source));
    if (format === 'github') process.stdout.write(githubReport(shown, source));
    if (format === 'text') process.stdout.write(textReport(shown, source, paintFor(process.stdout)));
    return shown;
  }

  /** `checked` is such as `2 files`. `verdict` is text for below the summary. */
  finish(checked: string, unreadable: number, verdict = ''): void {
    const { format, quiet, maxWarnings = Infinity } = this.options;
    const hasTooManyWarnings = this.counts.warning > maxWarnings;
    const hasFindings = this.counts.error > 0 || hasTooManyWarnings;
    if (hasFindings) fail(EXIT_FINDINGS);
    if (format === 'text' && (!quiet || hasFindings || unreadable > 0)) {
      const parts = SEVERITIES.filter((one) => this.counts[one] > 0).map((one) =>
        count(this.counts[one], one),
      );
      if (unreadable > 0) parts.push(`${unreadable} more could not be read`);
      const table =
        this.shown.length > FEW_PROBLEMS ? printCodeTable(this.shown, paintFor(process.stdout)) : '';
      process.stdout.write(`${table}Checked ${checked}: ${parts.join(', ') || 'no problems'}.\n${verdict}`);
    }
    if (hasTooManyWarnings)
      note(`Too many warnings: found ${this.counts.warning}, and --max-warnings allows ${maxWarnings}.`);
  }
}

type Tally = Pick<Problem, 'code' | 'severity'> & { amount: number };

/** The most severe come first, and among those the most frequent. */
export function countByCode(problems: readonly Problem[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { code, severity } of problems)
    cached(tallies, `${severity} ${code}`, () => ({ code, severity, amount: 0 })).amount++;
  const rank = ({ severity }: Tally): number => SEVERITIES.indexOf(severity);
  return [...tallies.values()].sort(
    (a, b) => rank(a) - rank(b) || b.amount - a.amount || compareText(a.code, b.code),
  );
}

function printCodeTable(problems: readonly Problem[], paint: Paint): string {
  const width = String(problems.length).length + 2;
  const rows = countByCode(problems).map(
    ({ code, severity, amount }) =>
      `${String(amount).padStart(width)}  ${paint(COLOURS[severity], severity.padEnd('warning'.length))}  ${code}\n`,
  );
  return `By code:\n${rows.join('')}\n`;
}
