import { quote, replaceFix } from '../../core';
import type { RefType } from '../schema/types';
import { hashComment } from '../syntax/comment-fixes';
import { splitReference, startsWithArrow } from '../syntax/forms';
import { matchAt } from '../syntax/lines';
import type { Scalar } from '../syntax/tree';
import type { Slot } from './context';
import { reportWrongType } from './mismatch';

/** Records `text` as a reference. Returns false when it does not have the form of one. */
export function recordReference(slot: Slot, node: Scalar, text: string, expects?: string): boolean {
  const parts = splitReference(text);
  if (!parts) return false;
  const { workspace, project, id, qualifier } = parts;
  slot.references.push({
    node,
    field: slot.field,
    key: slot.key,
    workspace,
    project,
    id,
    qualifier,
    expects,
    position: slot.references.length,
  });
  return true;
}

export function readReference(slot: Slot, node: Scalar, type: RefType, text: string): string {
  if (recordReference(slot, node, text, type.target) || text === type.wildcard) return text;
  const isQuoted = node.kind === 'String' || node.kind === 'Multiline';
  // The parser has warned of an unquoted `-> vault:name`.
  if (startsWithArrow(text) && !isQuoted && !node.expressions) return text;
  if (startsWithArrow(text) || (node.kind !== 'Text' && !isQuoted)) {
    reportWrongType(slot, node, type, text);
    return text;
  }

  const { source } = slot.build.setting.tree;
  const hash = isQuoted || node.expressions ? -1 : text.search(/ #/);
  const id = hash === -1 ? text : text.slice(0, hash).trimEnd();
  const isId = recordReference(slot, node, `-> ${id}`, type.target);
  if (isId && hash !== -1) {
    slot.build.reread.push(node);
    // Inside brackets, a comment would take the closing bracket with it.
    const isFixable = matchAt(/\s*[,\]}]/y, source, node.end).length === 0;
    slot.build.findings.push(hashComment(source, node.start + hash + 1, isFixable));
  }
  if (isId && type.bare) return id;
  const at = isId && hash !== -1 ? { start: node.start, end: node.start + id.length } : node;
  // Directly after a list item's dash, the arrow needs a space before it.
  const gap = source.charAt(node.start - 1) === '-' ? ' ' : '';
  const advice = isId ? `Write ${quote(`-> ${id}`)}.` : 'Write `->` and the id of an object.';
  const message = `Expected a reference for ${quote(slot.key)}, found the text ${quote(isId ? id : text)}. ${advice}`;
  const fix =
    isId && !node.expressions
      ? replaceFix('Make it a reference with `->`', 'safe', at, `${gap}-> ${id}`)
      : undefined;
  slot.build.report('missing-arrow', at, message, fix);
  return isId ? id : text;
}
