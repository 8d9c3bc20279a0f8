import type { Files } from '../paths';
import { LineIndex } from './line-index';
import type { Location } from './span';
import { lineEndOf } from './strings';

/** `text` uses `\n`; it takes the file's own line end when applied. */
export interface TextEdit extends Location {
  kind: 'replace';
  text: string;
}

export type Edit =
  | TextEdit
  | { kind: 'create'; file: string; text: string }
  | { kind: 'rename'; file: string; to: string }
  | { kind: 'delete'; file: string }
  // A byte order mark has no column, so no range can cover it.
  | { kind: 'remove-bom'; file: string };

/**
 * The tree after the edits. Every range refers to the text before any edit, so replacements go first;
 * file changes follow in order. Throws when edits overlap, or would lose or miss a file.
 */
export function applyEdits(files: Files, edits: readonly Edit[]): Files {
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

  const replacements = new Map<string, TextEdit[]>();
  for (const edit of edits) {
    if (edit.kind !== 'replace') continue;
    const group = replacements.get(edit.file);
    if (group) group.push(edit);
    else replacements.set(edit.file, [edit]);
  }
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

export function applyTextEdits(text: string, edits: readonly TextEdit[]): string {
  const lines = new LineIndex(text);
  const lineEnd = lineEndOf(text);
  const spans = edits
    .map((edit) => ({ ...lines.span(edit), text: edit.text }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let result = '';
  let done = 0;
  for (const span of spans) {
    if (span.start < done) throw new Error('Two edits overlap.');
    result += text.slice(done, span.start) + span.text.replace(/\r?\n/g, lineEnd);
    done = span.end;
  }
  return result + text.slice(done);
}
