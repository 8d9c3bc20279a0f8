import type { Value } from '../alp/syntax/tree';
import type { TextPlace } from '../alp/syntax/write-text';
import { quote, type Span } from '../core';
import { describeDemand, meetsDemand, type Reading } from './demands';
import { guessIfRead } from './expression-reads';
import { gap, type Remedy } from './gap';
import { findCommentAfter, moveCommentFix, removeLineFix, spansLines } from './lines';
import type { FieldSite, TextSite } from './sites';
import { checkText } from './text';
import { respellFix } from './value-fixes';

/** Checks a list or a map against the kind of value that the schema wants. */
export function checkKind({ key, demand, pending }: FieldSite, at: Span, reading: Reading): Reading {
  if (demand !== undefined && !meetsDemand(reading, demand))
    pending.push(gap('portable-value', at, describeDemand(key, demand)));
  return reading;
}

export function checkOpenerComment(site: FieldSite, offset: number, hasLines: boolean): void {
  const { tree } = site.file;
  const comment = findCommentAfter(tree.source, offset);
  if (!comment) return;
  const move: Remedy = () => moveCommentFix(tree, offset);
  const problem = `The official parser reads this comment as the value of ${quote(site.key)}`;
  site.scope.isUncertain = true;
  if (hasLines)
    site.rejected.push(gap('portable-comment', comment, `${problem}, and rejects the lines under it.`, move));
  else if (meetsDemand('//', site.demand))
    site.pending.push(gap('portable-comment-in-value', comment, `${problem}.`, move));
  else site.pending.push(gap('portable-comment', comment, `${problem}, and rejects it.`, move));
}

/** Checks a value that starts on the line of its key or dash. Gives undefined if it goes on past that line. */
export function checkLine(
  { file, scope, key, ours, demand, rejected, pending }: FieldSite,
  node: Value,
  place: TextPlace,
  remedies: TextSite['remedies'],
): string | number | undefined {
  const { source } = file.tree;
  if (node.kind === 'Multiline') {
    const marker = { start: node.start, end: node.start + 1 };
    const remedy: Remedy = () =>
      respellFix(file, node, place) ??
      'Text of several lines, or that needs an escape, has no portable form.';
    // It skips whatever looks like a comment or a separator, and so may get past the text.
    const isSkipped = !/\n(?![ \t]*(\/\/|---\s*(\n|$)|\r?\n))/.test(node.text) && meetsDemand('|', demand);
    if (isSkipped)
      pending.push(
        gap('portable-quoting', marker, 'The official parser reads this as the text `|`.', remedy),
      );
    else
      rejected.push(
        gap('portable-multiline-text', marker, 'The official parser rejects text under `|`.', remedy),
      );
    return undefined;
  }
  if (spansLines(source, node)) {
    const problem = 'The official parser rejects a `{ }` that goes on over several lines.';
    rejected.push(
      gap('portable-wrapped-value', { start: node.start, end: node.start + 1 }, problem, remedies.map),
    );
    return undefined;
  }
  return checkText({ file, scope, key, node, place, ours, demand, remedies, rejected, pending });
}

/** The portable form of an absent value is no line. `keys` lead to it from the block. */
export function createAbsentRemedy(
  { file, ours }: FieldSite,
  line: Span,
  isRemovable: boolean,
  ...keys: string[]
): Remedy {
  return (model) => {
    if (ours !== null) return undefined;
    return isRemovable
      ? guessIfRead(model, removeLineFix(file.tree, line), ...keys)
      : 'Give it a value, or leave the key out.';
  };
}
