import { replaceFix, type SpanFix } from '../../core';
import type { ListType } from '../schema/types';
import { findLineHead, findNextIndent } from '../syntax/lines';
import { requote } from '../syntax/reserved';
import { detectStyle } from '../syntax/style';
import type { Scalar } from '../syntax/tree';
import { findTextPlace, opensMap } from '../syntax/write-text';
import type { Slot } from './context';

const TITLE = 'Make it a list';

/** A fix that makes one value a list, on a `- ` line: ALP's official parser reads `[a]` as text. */
export function listFix(slot: Slot, node: Scalar, { item }: ListType): SpanFix | undefined {
  const { tree } = slot.build.setting;
  const place = findTextPlace(slot.block, node);
  // In a field's own map the official parser reads one value, and no form of list.
  if (node.kind === 'Multiline' || place === 'entry') return undefined;
  // `[x]` would be a status.
  const fitsBrackets = node.kind === 'String' || /^[^,[\]{}#]{2,}$/.test(node.text);
  const brackets = fitsBrackets ? replaceFix(TITLE, 'safe', node, `[${node.text}]`) : undefined;
  // Inside a list item, no list is portable.
  if (place === 'item') return brackets;
  // In brackets, a reference would be lost to the official parser.
  const isReference = item?.kind === 'Ref' || node.value.startsWith('->');
  if (brackets && !isReference && slot.block && detectStyle(slot.block).inlineLists) return brackets;

  const head = findLineHead(tree.source, node.start);
  const [, key, indent = ''] = /^(( +)[^\s:]+:)\s*$/.exec(head) ?? [];
  const text = node.kind === 'Text' && opensMap(node.text) ? requote(node.text, 'item') : node.text;
  // Faulty indentation is fixed first. A deeper line below would become part of the list.
  const below = findNextIndent(tree.source, node.end);
  if (!key || !text || below.length > indent.length || /[^ ]/.test(below)) return undefined;
  // The edit covers the indentation, so that "fix all" never applies it in the round that changes that.
  const at = { start: node.start - head.length, end: node.end };
  return replaceFix(TITLE, 'safe', at, `${key}\n${indent}  - ${text}`);
}
