import { isScalar } from '../alp/syntax/tree';
import type { TextPlace } from '../alp/syntax/write-text';
import { quote } from '../core';
import { blankFix, ZERO_WIDTH_SPACE } from './characters';
import { meetsDemand } from './demands';
import { predictInterpolation } from './expressions';
import { gap, type Remedy } from './gap';
import { findCommentAfter, moveCommentFix } from './lines';
import { findMisreading } from './misreading';
import { rejectText } from './rejection';
import type { TextSite } from './sites';
import { respellFix } from './value-fixes';

/** Reports how a one-line value fares, and gives what the official parser reads there. */
export function checkText(site: TextSite): string | number {
  const { file, node, place, demand } = site;
  const typed = file.tree.source.slice(node.start, node.end).trim();
  if (typed === '') {
    const problem =
      'The official parser takes this value for blanks, and may reject what is left of the line.';
    site.rejected.push(gap('portable-character', node, problem, () => 'Remove it, or put it in quotes.'));
  }
  const unquoted = stripQuotes(typed, place);
  // Only an expression can go on after a string.
  if (place === 'field' && unquoted === typed && /^["']/.test(typed) && isScalar(node)) {
    const problem =
      'The official parser takes a value that starts with a quote, and ends otherwise, for an unclosed string.';
    site.rejected.push(gap('portable-value', node, problem, () => respellFix(file, node, place)));
  }
  const filled = place !== 'entry' && unquoted.includes('${') ? interpolate(site, unquoted) : unquoted;
  const text = filled ?? '';
  const reading = place === 'entry' && !Number.isNaN(Number(text)) ? Number(text) : text;

  const misread = findMisreading(site, unquoted, filled === undefined ? undefined : reading);
  // Text that cannot be predicted passes only where any text does.
  const passes = meetsDemand(text, demand) && (filled !== undefined || demand !== 'id');
  if (demand !== undefined && !passes) site.pending.push(rejectText(site, text, demand, misread));
  else if (misread) site.pending.push(misread);
  checkZeroWidthSpace(site, text, typed === unquoted);
  const hasComment = checkComment(site, typed, passes);
  if (hasComment || filled === undefined) site.scope.isUncertain = true;
  return reading;
}

function stripQuotes(text: string, place: TextPlace): string {
  const mark = text.charAt(0);
  const isQuoted = (mark === '"' || (mark === "'" && place !== 'entry')) && text.endsWith(mark);
  return isQuoted ? text.slice(1, -1) : text;
}

function interpolate({ node, scope }: TextSite, unquoted: string): string | undefined {
  const isAsTyped =
    isScalar(node) && node.value === unquoted && node.expressions?.[0]?.kind === 'Interpolation';
  return isAsTyped ? predictInterpolation(node, scope) : undefined;
}

/** After an unquoted value, a zero-width space is no fault to the official parser, but part of the text. */
function checkZeroWidthSpace(
  { file, node, demand, pending }: TextSite,
  text: string,
  isUnquoted: boolean,
): void {
  const at = { start: node.end, end: node.end + 1 };
  if (file.tree.source.charAt(at.start) !== ZERO_WIDTH_SPACE) return;
  if (!isUnquoted || !meetsDemand(text + ZERO_WIDTH_SPACE, demand)) return;
  const problem = 'The official parser keeps the zero-width space that ends this value.';
  pending.push(gap('portable-quoting', at, problem, () => blankFix(file.tree, [at.start])));
}

/** Returns whether a comment follows the value. */
function checkComment(site: TextSite, typed: string, passesWithout: boolean): boolean {
  const { file, node, place, demand, key } = site;
  const { source } = file.tree;
  const comment = findCommentAfter(source, node.end);
  if (!comment) return false;
  const whole = source.slice(node.start, comment.end);
  const move: Remedy = () => moveCommentFix(file.tree, node.end);
  const reading = stripQuotes(whole, place);
  if (place === 'field' && /^["']/.test(typed) && reading === whole) {
    const problem = 'The official parser rejects a comment after a quoted value, as an unclosed string.';
    site.rejected.push(gap('portable-comment', comment, problem, move));
  } else if (demand !== undefined && passesWithout && !meetsDemand(reading, demand)) {
    const problem = `The official parser reads this comment as part of the value, and then rejects ${quote(key)}.`;
    site.pending.push(gap('portable-comment', comment, problem, move));
  } else {
    const problem = `The official parser reads this comment as part of the value: ${quote(reading)}.`;
    site.pending.push(gap('portable-comment-in-value', comment, problem, move));
  }
  return true;
}
