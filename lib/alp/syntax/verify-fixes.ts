import {
  applyTextEdits,
  type Code,
  cached,
  type Finding,
  isError,
  memoized,
  type Span,
  type SpanFix,
} from '../../core';
import { sectionAround } from './sections';

/** How many characters of its block are read on either side of a fix, so that a huge block costs no more. */
const CONTEXT_LENGTH = 1000;

type Parse = (text: string) => Finding[];

/**
 * Drops each fix for an error that does not lower the number of syntax errors in its top-level block, such as closing
 * the string in `"a ${ b`, and each unsafe fix for a warning that adds one. The check runs only for findings that are
 * shown.
 */
export function verifySyntaxFixes(text: string, findings: Finding[], parse: Parse): void {
  // The errors of a block often share one fix, so the same two texts come up for each of them.
  const parsed = new Map<string, Finding[]>();
  const parseOnce: Parse = (block) => cached(parsed, block, () => parse(block));
  const complete = memoized((found: Finding): Finding => {
    const fixes = found.fixes?.filter((fix) => isHelpfulFix(text, found, fix, parseOnce)) ?? [];
    return { ...found, fixes };
  });
  for (const found of findings) if (found.fixes) found.complete = complete;
}

function isHelpfulFix(text: string, found: Finding, { edits, safe }: SpanFix, parse: Parse): boolean {
  const isWarning = !isError(found.code, 'default');
  if (isWarning && safe) return true;
  const { start, end, marker } = findContext(text, found, edits);
  const inside = edits.flatMap((edit) =>
    'start' in edit && edit.start >= start && edit.end <= end
      ? { start: edit.start - start, end: edit.end - start, text: edit.text }
      : [],
  );
  if (inside.length < edits.length) return true;
  const excerpt = text.slice(start, end);
  const before = parse(marker + excerpt);
  // An excerpt may parse differently from its whole block. If it lacks the finding, it cannot judge the fix.
  if (!before.some(({ code }) => code === found.code)) return true;
  const [was, is] = [listErrors(before), listErrors(parse(marker + applyTextEdits(excerpt, inside)))];
  return isWarning
    ? is.length <= was.length && is.every((code) => was.includes(code))
    : is.length < was.length;
}

function listErrors(findings: Finding[]): Code[] {
  return findings.map(({ code }) => code).filter((code) => isError(code, 'default'));
}

/** Finds the text to parse again: the finding's block, or its lines near the edits with `marker` as a first line. */
function findContext(text: string, found: Span, edits: SpanFix['edits']): Span & { marker: string } {
  // The parser's edits are in source order.
  const spans = edits.filter((edit) => 'start' in edit);
  const reach = Math.min(found.start, spans[0]?.start ?? Infinity) - CONTEXT_LENGTH;
  const from = Math.max(0, reach);
  const near = text.slice(from, Math.max(found.end, spans.at(-1)?.end ?? 0) + CONTEXT_LENGTH);
  const { start, end } = sectionAround(near, { start: found.start - from, end: found.end - from });
  if (start > 0 || reach < 0) return { start: from + start, end: from + end, marker: '' };
  return { start: from + near.indexOf('\n') + 1, end: from + end, marker: '@block\n' };
}
