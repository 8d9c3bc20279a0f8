import { isBlank } from '../syntax/characters';
import { CookedText } from '../syntax/cooked-text';
import { readInterpolations } from '../syntax/embedded';
import { findReservedCharacter } from '../syntax/reserved';
import { scalar } from '../syntax/scalars';
import { isScalar, type Scalar, type Value } from '../syntax/tree';
import { findTextPlace } from '../syntax/write-text';
import type { Build, Slot } from './context';

/**
 * A value where text is wanted. `[WIP]` and `login: works` parse as a list and a map, but on one line
 * they are read again as the text that was typed. Undefined for what cannot be text.
 */
export function asText(slot: Slot, node: Value): Scalar | undefined {
  if (isScalar(node)) {
    // `[ "$a" = b ]` fails to parse as a list, but is fine as text.
    const isBracketed = node.kind === 'Invalid' && node.text.startsWith('[') && node.text.endsWith(']');
    return (isBracketed && reread(slot, node)) || node;
  }
  return node.kind === 'InlineList' || node.kind === 'Map' ? reread(slot, node) : undefined;
}

function reread({ build, block }: Slot, { start, end }: Value): Scalar | undefined {
  const { source } = build.setting.tree;
  const typed = source.slice(start, end);
  if (/[\r\n]/.test(typed) || hasSkippedLinesAfter(build, end)) return undefined;
  // The object outlives this version of the file, which a slice would keep alive.
  const text = structuredClone(typed);
  const cooked = new CookedText();
  cooked.appendUnquoted(text, start);
  const node = scalar('Text', start, end, text, cooked.value);
  const place = findTextPlace(block, node);
  node.expressions = readInterpolations(cooked, build.findings, node, place);
  const reserved = findReservedCharacter(node, source, place);
  // The fix adds quotes, but a quoted string cannot start a line or directly follow a dash.
  if (reserved && (startsLine(source, start) || source.charAt(start - 1) === '-')) delete reserved.fixes;
  if (reserved) build.findings.push(reserved);
  build.reread.push(node);
  return node;
}

function startsLine(source: string, offset: number): boolean {
  let before = offset - 1;
  while (isBlank(source.charCodeAt(before))) before--;
  return /[\r\n]/.test(source.charAt(before));
}

/** Whether the parser skipped the next lines. Its error must then stay, or they would be lost silently. */
function hasSkippedLinesAfter(build: Build, end: number): boolean {
  const layout = /(?:[ \t]+\/\/.*)?\s*/y;
  layout.lastIndex = end;
  layout.test(build.setting.tree.source);
  return build.skippedIn({ start: end, end: layout.lastIndex + 1 }).length > 0;
}
