import { partitionPoint } from '../../core';
import { listAncestors } from './blocks';
import type { Phase } from './phase';
import { withoutBold } from './phase-title';
import type { Plan } from './plans';

/** Lines of the plan that lie outside the chosen phases. */
export interface LeftOut {
  from: number;
  to: number;
  /** The heading that they start with, or stand under. */
  title: string;
}

/** Lists what is in no phase: each such section, and the lines around the phases. */
export function findLeftOut({ frontMatter, blocks }: Plan, phases: readonly Phase[]): LeftOut[] {
  const starts = new Set(phases.map(({ block }) => block));
  const around = new Set(phases.flatMap(({ block }) => listAncestors(block)));
  const found: LeftOut[] = [];
  let current: LeftOut | undefined;
  let done = 0;
  for (const block of blocks) {
    if (block.line <= done || block.kind === 'rule') continue;
    const isPhase = starts.has(block);
    const isHeading = block.kind === 'heading';
    done = around.has(block) ? block.line : block.last;
    if (isPhase || isHeading) current = undefined;
    if (isPhase) continue;
    if (!current) {
      const heading = isHeading ? block : listAncestors(block).find(({ kind }) => kind === 'heading');
      current = { from: block.line, to: done, title: withoutBold((heading ?? block).text) };
      found.push(current);
    }
    current.to = done;
  }
  if (frontMatter) found.push({ from: frontMatter.line, to: frontMatter.endLine, title: 'Front matter' });
  return found.sort((a, b) => a.from - b.from);
}

export function isLeftOut(leftOut: readonly LeftOut[], line: number): boolean {
  const part = leftOut[partitionPoint(leftOut.length, (index) => (leftOut[index]?.to ?? 0) < line)];
  return part !== undefined && part.from <= line;
}
