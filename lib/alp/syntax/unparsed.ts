import { type Finding, isParseError, partitionPoint } from '../../core';
import type { Document } from './tree';

/** Builds a test for whether an offset lies in a top-level block that has a syntax error, and so is only a guess. */
export function buildUnparsedTest(
  { children }: Document,
  findings: readonly Pick<Finding, 'code' | 'start' | 'isLatent'>[],
): (offset: number) => boolean {
  const findSection = (offset: number): number =>
    partitionPoint(children.length, (index) => (children[index]?.start ?? 0) <= offset);
  const errors = findings.filter(({ code, isLatent }) => !isLatent && isParseError(code));
  const sections = new Set(errors.map(({ start }) => findSection(start)));
  return (offset) => sections.has(findSection(offset));
}
