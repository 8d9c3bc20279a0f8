import { getOwn } from '../json';
import type { Files } from '../paths';
import { diffText } from './diff-text';
import type { Edit } from './edits';
import type { Span } from './span';

/** The edits that turn one tree into exactly the other, with at most one for each file. */
export function diffFiles(before: Files, after: Files): Edit<Span>[] {
  if (before === after) return [];
  const edits: Edit<Span>[] = [];
  for (const file of Object.keys(before)) {
    if (!Object.hasOwn(after, file)) edits.push({ kind: 'delete', file });
  }
  for (const [file, text] of Object.entries(after)) {
    const old = getOwn(before, file);
    if (old === undefined) edits.push({ kind: 'create', file, text });
    else if (old !== text) edits.push({ kind: 'replace', file, ...diffText(old, text) });
  }
  return edits;
}
