/** Offsets into a file's exact text, in UTF-16 units. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Where `file` is left out, it is the file being checked. */
export interface FileSpan extends Span {
  file?: string;
}

/** Lines and columns count from 1, in UTF-16 units. A byte order mark takes no column. */
export interface Position {
  line: number;
  column: number;
}

export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

export interface Location extends Range {
  file: string;
}

/** True at both edges, because a cursor just after a word still belongs to it. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}
