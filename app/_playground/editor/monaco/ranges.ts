import type { IRange } from 'monaco-editor/editor';
import type { Range } from '../../../../lib/core/span';

export function toMonaco({ line, column, endLine, endColumn }: Range): IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

export function fromMonaco({ startLineNumber, startColumn, endLineNumber, endColumn }: IRange): Range {
  return { line: startLineNumber, column: startColumn, endLine: endLineNumber, endColumn };
}
