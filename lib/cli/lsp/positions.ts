import type * as lsp from 'vscode-languageserver';
import { BOM, type Location, type Position, type Range } from '../../core';
import type { Documents } from './documents';
import type { Tree } from './project';

// Both sides count UTF-16 units. The engine counts from 1, and gives a byte order mark no column.

/** The columns that an editor counts on a line before the engine's first. */
function countLead(documents: Documents, path: string, line: number): number {
  return line === 1 && documents.get(path)?.document.getText().startsWith(BOM) ? 1 : 0;
}

export function fromLspPosition(documents: Documents, path: string, at: lsp.Position): Position {
  const line = at.line + 1;
  return { line, column: Math.max(0, at.character - countLead(documents, path, line)) + 1 };
}

export function fromLspRange(documents: Documents, path: string, { start, end }: lsp.Range): Range {
  const { line: endLine, column: endColumn } = fromLspPosition(documents, path, end);
  return { ...fromLspPosition(documents, path, start), endLine, endColumn };
}

export function toLspRange(documents: Documents, path: string, range: Range): lsp.Range {
  const toPosition = (line: number, column: number): lsp.Position => ({
    line: line - 1,
    character: column - 1 + countLead(documents, path, line),
  });
  return { start: toPosition(range.line, range.column), end: toPosition(range.endLine, range.endColumn) };
}

export function toLspLocation(documents: Documents, { target }: Tree, location: Location): lsp.Location {
  const path = target.show(location.file);
  return { uri: documents.toUri(path), range: toLspRange(documents, path, location) };
}
