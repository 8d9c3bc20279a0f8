import { printableLines, truncate } from '../../../lib/core';
import { type Difference, findDifferences, listIndexes } from '../../_ui/changed-lines';
import { splitLines } from './take-in';

const CONTEXT_LINES = 2;
const MAX_LINES = 500;
const MAX_LINE_LENGTH = 2_000;

/** Some differences that lie close together in one version, with the lines around them. */
export interface Excerpt {
  /** The number of its first line. */
  line: number;
  lines: string[];
  changed: Set<number>;
  /** How many more lines it has than are shown. */
  unseen: number;
}

export interface Excerpts {
  places: number;
  ours: Excerpt[];
  theirs: Excerpt[];
}

/** Cuts two versions down to where they differ. Both get as many excerpts, and a missing version has no lines. */
export function buildExcerpts(ours: string | undefined, theirs: string | undefined): Excerpts {
  const [before = [], after = []] = [ours, theirs].map((text) =>
    text === undefined ? [] : splitLines(text),
  );
  const differences = findDifferences(before, after);
  const groups: Difference[][] = [];
  for (const difference of differences) {
    const group = groups.at(-1);
    const gap = difference.before.start - (group?.at(-1)?.before.end ?? 0);
    if (group && gap <= 2 * CONTEXT_LINES) group.push(difference);
    else groups.push([difference]);
  }
  const cut = (lines: readonly string[], side: keyof Difference) =>
    groups.map((group) => {
      const spans = group.map((difference) => difference[side]);
      const from = Math.max(0, (spans[0]?.start ?? 0) - CONTEXT_LINES);
      const all = lines.slice(from, (spans.at(-1)?.end ?? 0) + CONTEXT_LINES);
      return {
        line: from + 1,
        lines: all.slice(0, MAX_LINES).map((line) => printableLines(truncate(line, MAX_LINE_LENGTH))),
        changed: new Set(spans.flatMap(listIndexes).map((index) => index - from)),
        unseen: Math.max(0, all.length - MAX_LINES),
      };
    });
  return { places: differences.length, ours: cut(before, 'before'), theirs: cut(after, 'after') };
}
