import { cached } from '../memo';
import type { Files } from '../paths';
import { LineIndex } from './line-index';
import type { Location, Range, Span } from './span';
import { detectLineEnd } from './strings';

/**
 * New text for a place. At a place given by lines and columns, `text` uses `\n` and takes the file's own line end
 * when applied. At a place given by offsets it is applied exactly, so it can change line ends and a byte order mark.
 */
export type TextEdit<Place extends Range | Span = Location & { kind: 'replace' }> = Place & { text: string };

export type Edit<Place extends Range | Span = Range> =
  | TextEdit<Place & { kind: 'replace'; file: string }>
  | { kind: 'create'; file: string; text: string }
  | { kind: 'rename'; file: string; to: string }
  | { kind: 'delete'; file: string }
  // A byte order mark has no column, so no range can cover it.
  | { kind: 'remove-bom'; file: string };

/**
 * The tree after the edits. Every range refers to the text before any edit, so replacements go first;
 * file changes follow in order. Throws when edits overlap, or would lose or miss a file.
 */
export function applyEdits(files: Files, edits: readonly Edit<Range | Span>[]): Files {
  const result = new Map(Object.entries(files));
  const read = (file: string): string => {
    const text = result.get(file);
    if (text === undefined) throw new Error(`There is no file ${file}.`);
    return text;
  };
  const add = (file: string, text: string): void => {
    if (result.has(file)) throw new Error(`${file} already exists.`);
    result.set(file, text);
  };

  const replacements = new Map<string, TextEdit<Range | Span>[]>();
  for (const edit of edits) if (edit.kind === 'replace') cached(replacements, edit.file, () => []).push(edit);
  for (const [file, group] of replacements) result.set(file, applyTextEdits(read(file), group));

  for (const edit of edits) {
    if (edit.kind === 'create') add(edit.file, edit.text);
    if (edit.kind === 'rename') add(edit.to, read(edit.file));
    if (edit.kind === 'rename' || edit.kind === 'delete') result.delete(edit.file);
    // A second mark would take the place of the first.
    if (edit.kind === 'remove-bom') result.set(edit.file, read(edit.file).replace(/^\uFEFF+/, ''));
  }
  return Object.fromEntries(result);
}

/** The text after the edits, whose places all refer to the text before any of them. Throws when two overlap. */
export function applyTextEdits(text: string, edits: readonly TextEdit<Range | Span>[]): string {
  let result = '';
  let done = 0;
  for (const edit of toOffsets(new LineIndex(text), edits)) {
    if (edit.start < done) throw new Error('Two edits overlap.');
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The same edits by offsets, in source order. Edits that already have offsets cost no search for lines. */
export function toOffsets(
  lines: LineIndex,
  edits: readonly TextEdit<Range | Span>[],
  lineEnd: string = detectLineEnd(lines.text),
): TextEdit<Span>[] {
  return edits
    .map((edit) =>
      'line' in edit ? { ...lines.span(edit), text: edit.text.replace(/\r?\n/g, lineEnd) } : edit,
    )
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The same edit by lines and columns. Its text must use `\n`. */
export function toTextEdit(file: string, lines: LineIndex, edit: TextEdit<Span>): TextEdit {
  return { kind: 'replace', file, ...lines.range(edit), text: edit.text };
}
