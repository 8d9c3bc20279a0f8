import type { Case } from '../../lib/compliance';
import { TextFile } from '../../lib/core';
import type { LinkState } from '../../lib/share';

/** A case as the playground opens it: at its expected error, or with its objects in view. */
export function toLinkState(item: Case): LinkState {
  const files = Object.fromEntries(
    Object.entries(item.files).map(([path, content]) => [path, new TextFile(path, content).text]),
  );
  if (item.kind === 'valid') return { files, pane: 'objects' };
  const { file = Object.keys(files)[0], line = 1, column = 1 } = item.expected ?? {};
  return { files, active: file, selection: { line, column, endLine: line, endColumn: column } };
}
