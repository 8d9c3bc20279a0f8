import { insertFix, quote, type SpanFix } from '../../core';
import { removeReference } from '../field-edits';
import { updateMovedReferences } from '../links';
import { LIST_MARKER } from '../listed-dependencies';
import type { AegisRecord, AegisTree, Reference } from '../model';
import { getRecordSource } from '../record';

/** In a `## Dependencies` section the item is someone's sentence, so it is relabelled and not deleted. */
export function removalFix(record: AegisRecord, reference: Reference): SpanFix | undefined {
  if (reference.isInBody) {
    const line = record.lines.lineSpan(record.lines.position(reference.start).line);
    const marker = LIST_MARKER.exec(getRecordSource(record, line))?.[0];
    return marker === undefined
      ? undefined
      : insertFix('Mark the item as related', 'guess', line.start + marker.length, 'Related: ');
  }
  const edits = removeReference(record, reference);
  const title = `Remove ${quote(reference.text)} from ${quote(reference.field)}`;
  return edits.length > 0 ? { title, safe: false, edits } : undefined;
}

/** Builds a fix that moves a file and updates the references to it. Undefined when the new path is taken. */
export function renameFix(tree: AegisTree, title: string, file: string, to: string): SpanFix | undefined {
  if (tree.files.has(to)) return undefined;
  const edits = updateMovedReferences(tree, file, to);
  return { title, safe: false, edits: [...edits, { kind: 'rename', file, to }] };
}
