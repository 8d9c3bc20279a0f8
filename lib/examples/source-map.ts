import type { Diagnostic, Edit, Fix, Location, Position } from '../core';
import type { CheckedLine } from './fragment';

/** Where a line of a checked file comes from. */
export interface LineOrigin extends Omit<CheckedLine, 'text'> {
  /** The block's index in the page. */
  block: number;
}

/** The origin of each line, for each file of an example. Lines that were added at the end have none. */
export type SourceMap = ReadonlyMap<string, readonly LineOrigin[]>;

/** Gives the place that a caller wants for a position in a block's text. Line 0 is the fence. */
export type Locate = (block: number, position: Position) => Position & { file: string };

/** Moves a place in a checked file to its block. Undefined for a line that the author did not write. */
export function mapLocation(map: SourceMap, locate: Locate, at: Location): Location | undefined {
  const origins = map.get(at.file) ?? [];
  const move = (line: number, column: number) => {
    const origin = origins[line - 1];
    if (origin?.index === undefined) return undefined;
    const position = { line: origin.index + 1, column: Math.max(1, column - origin.shift) };
    return { block: origin.block, ...locate(origin.block, position) };
  };
  const [start, end] = [move(at.line, at.column), move(at.endLine, at.endColumn)];
  if (!start) return undefined;
  const { line: endLine, column: endColumn } = end?.block === start.block ? end : start;
  return { file: start.file, line: start.line, column: start.column, endLine, endColumn };
}

/** Moves a diagnostic to `place`, with its related places, its fixes, and the line numbers in its message. */
export function mapDiagnostic(
  map: SourceMap,
  locate: Locate,
  diagnostic: Diagnostic,
  place: Location,
): Diagnostic {
  const { severity, category, code } = diagnostic;
  const related = diagnostic.related?.flatMap((other) => {
    const at = mapLocation(map, locate, other);
    return at ? { ...at, message: other.message } : [];
  });
  const fixes = diagnostic.fixes?.flatMap((fix) => mapFix(map, locate, fix) ?? []);
  return {
    ...{ ...place, severity, category, code, message: mapMessage(map, locate, diagnostic) },
    ...(related?.length && { related }),
    ...(fixes?.length && { fixes }),
  };
}

/** A fix that adds or joins lines is dropped, since they would need the indentation or `>` of the Markdown around them. */
function mapFix(map: SourceMap, locate: Locate, fix: Fix): Fix | undefined {
  const edits: Edit[] = [];
  for (const edit of fix.edits) {
    if (edit.kind !== 'replace' || edit.line !== edit.endLine || edit.text.includes('\n')) return undefined;
    // An edit in the indentation that a fragment was given has no place in the block.
    const isInOwnText = edit.column > (map.get(edit.file)?.[edit.line - 1]?.shift ?? 0);
    const at = isInOwnText && mapLocation(map, locate, edit);
    if (!at) return undefined;
    edits.push({ ...edit, ...at });
  }
  return { ...fix, edits };
}

function mapMessage(map: SourceMap, locate: Locate, { file, message }: Diagnostic): string {
  const find = (path: string, line: string): Location | undefined =>
    mapLocation(map, locate, {
      file: path,
      line: Number(line),
      column: 1,
      endLine: Number(line),
      endColumn: 1,
    });
  // Text in backticks is the user's own.
  return message.replace(
    /`[^`]*`|\b(lines? )(\d+)|([^\s(`]+):(\d+)/g,
    (whole, word?: string, line?: string, path?: string, lineOfPath?: string) => {
      const at = word ? find(file, line ?? '') : path ? find(path, lineOfPath ?? '') : undefined;
      if (!at) return whole;
      if (at.line < 1) return word ? 'a line of the set-up' : 'the set-up';
      return word ? `${word}${at.line}` : `${at.file}:${at.line}`;
    },
  );
}
