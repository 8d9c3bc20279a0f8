import type { DocumentOnTypeFormattingParams } from 'vscode-languageserver';
import { getProfile } from '../../analysis';
import { getOwn, LineIndex, type Position, type TextEdit } from '../../core';
import { languageService } from '../../language-service';
import { buildTypingTypes, formatOnType } from '../../language-service/typing';
import { aboutDocument, type Context, type Subject } from './context';
import { toTextEdits } from './edits';
import { fromLspPosition } from './positions';

export const ON_TYPE_TRIGGERS = { firstTriggerCharacter: '\n', moreTriggerCharacter: [...':@ '] };

export function serveFormatting(context: Context): void {
  const { connection, documents } = context;
  const convert = ({ tree, file }: Subject, edits: readonly TextEdit[]) =>
    toTextEdits(context, tree, edits).get(file) ?? [];

  // A file with a syntax error is left alone without a word: its diagnostics say why, and editors format at each save.
  connection.onDocumentFormatting(
    aboutDocument(context, (subject) =>
      convert(subject, languageService.format(subject.snapshot, subject.file).edits),
    ),
  );

  connection.onDocumentOnTypeFormatting(
    aboutDocument(context, (subject, { position, ch }: DocumentOnTypeFormattingParams) =>
      convert(subject, indentOnType(subject, fromLspPosition(documents, subject.path, position), ch)),
    ),
  );
}

/** Takes the playground's answer to a key if it only indents. The others move the cursor, which a server cannot do. */
function indentOnType({ snapshot, file }: Subject, at: Position, key: string): TextEdit[] {
  const types = snapshot.analysis.model.files.get(file)?.project.types;
  if (!types) return [];
  const custom = [...types.values()].filter(({ origin }) => origin === 'custom');
  const text = (getOwn(snapshot.files, file) ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lines = new LineIndex(text);
  const edit = formatOnType(
    text,
    lines.offset(at),
    key,
    buildTypingTypes(custom, getProfile(snapshot, file)),
  );
  if (!edit) return [];

  const first = lines.position(edit.start).line;
  const { start } = lines.lineSpan(first);
  const before = text.slice(start, edit.end).split('\n');
  const after = (text.slice(start, edit.start) + edit.text).split('\n');
  const unindent = (all: string[]): string => all.map((line) => line.trimStart()).join('\n');
  if (unindent(before) !== unindent(after)) return [];
  const getIndent = (line = ''): string => line.slice(0, line.length - line.trimStart().length);
  return before.flatMap((old, index): TextEdit[] => {
    const [from, to, line] = [getIndent(old), getIndent(after[index]), first + index];
    return from === to
      ? []
      : [{ kind: 'replace', file, line, column: 1, endLine: line, endColumn: from.length + 1, text: to }];
  });
}
