import {
  type Case,
  digestCase,
  type ParserReport,
  type ReportedCase,
  type Result,
} from '../../lib/compliance';
import { memoized } from '../../lib/core';

export type Status = 'passes' | 'differs' | 'fails' | 'outdated' | 'not-run';

/** How one parser did on one case or requirement. */
export interface Cell {
  status: Status;
  /** Why it fails or differs. */
  cause?: string;
  reported?: ReportedCase;
}

/** One parser in the matrix. */
export interface Column extends Omit<ParserReport, 'cases'> {
  /** Its name in the address. */
  id: string;
  /** The parser's name, numbered when an earlier column has the same. */
  title: string;
  /** By the case's name. A case that was not run is absent. */
  cells: ReadonlyMap<string, Cell>;
  /** How many of the report's cases this suite does not have. */
  unknown: number;
  /** Whether the report says which form of each case it ran. */
  hasDigests: boolean;
}

export interface Score {
  /** The verdicts that count, which leaves out those on an older form of their case. */
  run: number;
  /** The passes with no difference. They lead every total, since any JSON at all passes a valid case. */
  exact: number;
  /** The other passes. */
  differing: number;
  outdated: number;
  notRun: number;
}

export const ENGINE_ID = 'playground';
const ENGINE_NAME = 'Playground';
const NOT_RUN: Cell = { status: 'not-run' };

const getDigest = memoized((item: Case) => ({ digest: digestCase(item) }));

// A result keeps its cell while the run goes on, so that its row need not render again.
const getEngineCell = memoized(({ case: { name }, verdict: { failure, differences, order } }: Result) =>
  toCell({ name, passed: !failure, ...failure, differences, order }),
);

export function buildEngineColumn(results: readonly Result[]): Column {
  return {
    id: ENGINE_ID,
    title: ENGINE_NAME,
    parser: { name: ENGINE_NAME, version: process.env.NEXT_PUBLIC_VERSION },
    strict: true,
    cells: new Map(results.map((result) => [result.case.name, getEngineCell(result)])),
    unknown: 0,
    hasDigests: true,
  };
}

/** Builds a column for each report, in order. */
export function buildReportColumns(reports: readonly ParserReport[], suite: readonly Case[]): Column[] {
  const casesByName = new Map(suite.map((item) => [item.name, item]));
  const ids = new Set([ENGINE_ID]);
  return reports.map(({ cases, ...head }) => {
    let title = head.parser.name;
    for (let number = 2; ids.has(toId(title)); number++) title = `${head.parser.name} (${number})`;
    ids.add(toId(title));

    const cells = new Map<string, Cell>();
    for (const reported of cases) {
      const item = casesByName.get(reported.name);
      if (!item) continue;
      const isOutdated = reported.digest !== undefined && reported.digest !== getDigest(item).digest;
      cells.set(item.name, isOutdated ? { status: 'outdated', reported } : toCell(reported));
    }
    const hasDigests = cases.every(({ digest }) => digest !== undefined);
    return { ...head, id: toId(title), title, cells, unknown: cases.length - cells.size, hasDigests };
  });
}

function toId(title: string): string {
  return title.toLowerCase().replace(/\s+/g, '-');
}

function toCell(reported: ReportedCase): Cell {
  const status = getReportedStatus(reported);
  if (status === 'passes') return { status, reported };
  // Where a report gives no cause, messages that differ only in their numbers count as one.
  const fallback =
    status === 'differs' ? 'differs from the baseline' : reported.message?.replace(/\d+/g, 'N');
  return { status, reported, cause: reported.cause ?? fallback ?? reported.fault ?? 'fails' };
}

export function getReportedStatus({ passed, differences, order }: ReportedCase): Status {
  if (!passed) return 'fails';
  return differences?.length || order ? 'differs' : 'passes';
}

export function getCell({ cells }: Column, name: string): Cell {
  return cells.get(name) ?? NOT_RUN;
}

export function computeScore(cells: readonly Cell[]): Score {
  const total = (wanted: Status): number => cells.filter(({ status }) => status === wanted).length;
  const differing = total('differs');
  const exact = total('passes');
  return {
    run: exact + differing + total('fails'),
    exact,
    differing,
    outdated: total('outdated'),
    notRun: total('not-run'),
  };
}

export function describeScore({ exact, differing }: Score, total: number): string {
  return `${exact} of ${total} passed exactly${differing > 0 ? `, and ${differing} more with differences` : ''}`;
}

/** Counts a parser's cases by cause, largest first. */
export function countCauses({ cells }: Column): [cause: string, total: number][] {
  const totals = new Map<string, number>();
  for (const { cause } of cells.values()) if (cause) totals.set(cause, (totals.get(cause) ?? 0) + 1);
  return [...totals].sort(([, a], [, b]) => b - a);
}
