import type { IPosition, IRange } from 'monaco-editor/editor';
import type { Position, Range } from '../../../../lib/core';

export function toMonaco({ line, column, endLine, endColumn }: Range): IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

export function fromMonaco({ startLineNumber, startColumn, endLineNumber, endColumn }: IRange): Range {
  return { line: startLineNumber, column: startColumn, endLine: endLineNumber, endColumn };
}

export function fromMonacoPosition({ lineNumber, column }: IPosition): Position {
  return { line: lineNumber, column };
}
