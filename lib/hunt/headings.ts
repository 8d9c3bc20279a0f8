import type { Disagreement } from '../compliance';
import { truncate } from '../core';
import type { Finding } from './merge';

const MAX_MESSAGE_LENGTH = 160;

/** A disagreement's cause, with the parser's message in full, since what it quotes is from a shrunk input. */
export function describeCause({ kind, summary, cause, identity }: Disagreement): string {
  const hasMessage = (kind === 'rejected' || kind === 'failure') && cause !== summary;
  return hasMessage ? truncate(identity, MAX_MESSAGE_LENGTH) : cause;
}

/** A heading for each finding: what goes wrong, and what that needs. Where two would be the same, their inputs follow. */
export function buildHeadings(findings: readonly Finding[]): string[] {
  const headings = findings.map(
    ({ example, needs }) =>
      describeCause(example.disagreement) + (needs.length > 0 ? ` (needs ${needs.join(' and ')})` : ''),
  );
  return headings.map((heading, index) =>
    headings.indexOf(heading) === headings.lastIndexOf(heading)
      ? heading
      : `${heading}, for ${JSON.stringify(findings[index]?.example.text)}`,
  );
}
