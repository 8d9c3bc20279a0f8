import type { Cell, Column, Score, Status } from './columns';
import { computeScore, getCell } from './columns';

/** A MUST or MUST NOT of the specification, as `fixtures/compliance/requirements.json` holds it. */
export interface Requirement {
  id: string;
  /** The chapter and the section, such as `Syntax, 1.1 Encoding`. */
  spec: string;
  level: 'MUST' | 'MUST NOT';
  summary: string;
  cases: string[];
  /** Why no parser can be tested on it, or on a part of it. */
  reason?: string;
  /** The id of a ruling's heading in the reference. */
  ruling?: string;
}

export const COVERAGE_TITLES = { full: 'Tested', partial: 'Partly tested', none: 'Not testable' };
export type Coverage = keyof typeof COVERAGE_TITLES;

/** A requirement takes the first of these that one of its cases has, so it passes only when all of them do. */
const STATUS_PRECEDENCE: readonly Status[] = ['fails', 'outdated', 'not-run', 'differs', 'passes'];

export function getCoverage({ cases, reason }: Requirement): Coverage {
  if (cases.length === 0) return 'none';
  return reason ? 'partial' : 'full';
}

export function splitSpec({ spec }: Requirement): { chapter: string; section: string } {
  const [chapter = '', ...rest] = spec.split(', ');
  return { chapter, section: rest.join(', ') };
}

export function judgeRequirement({ cases }: Requirement, column: Column): Cell & { score: Score } {
  const cells = cases.map((name) => getCell(column, name));
  const status =
    STATUS_PRECEDENCE.find((wanted) => cells.some((cell) => cell.status === wanted)) ?? 'not-run';
  return { status, score: computeScore(cells) };
}
