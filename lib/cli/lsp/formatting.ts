import type * as lsp from 'vscode-languageserver';
import type { ObjectTypes } from '../../alp/schema/types';
import { getProfile } from '../../analysis';
import { LineIndex, type Position, type Range, type TextEdit } from '../../core';
import { languageService } from '../../language-service';
import { buildTypingTypes, formatOnType } from '../../language-service/typing';
import { aboutDocument, type Context } from './context';
import { toTextEdits } from './edits';
import { fromLspPosition, toLspRange } from './positions';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
export const ON_TYPE_TRIGGERS = {
  firstTriggerCharacter: '\n',
  moreTriggerCharacter: [...':@! ', ...LETTERS],
};

export function serveFormatting(context: Context): void {
  const { connection, documents } = context;

  // A file with a syntax error is left alone without a word: its diagnostics say why, and editors format at each save.
  connection.onDocumentFormatting(
    aboutDocument(
      context,
      ({ tree, snapshot, file }) =>
        toTextEdits(context, tree, languageService.format(snapshot, file).edits).get(file) ?? [],
    ),
  );

  connection.onDocumentOnTypeFormatting(async ({ textDocument, position, ch }): Promise<lsp.TextEdit[]> => {
    const path = documents.toPath(textDocument.uri);
    const document = documents.get(path)?.document;
    const before = document?.getText({ start: { ...position, character: 0 }, end: position }) ?? '';
    // A letter places only a marker or a directive, whose name says where it belongs.
    if (!document || (LETTERS.includes(ch) && !/^ *[@!][\w-]+$/.test(before))) return [];
    const [text, at] = [document.getText(), fromLspPosition(documents, path, position)];
    const types = await findTypingTypes(context, path);
    return (types ? indentOnType(text, at, ch, types) : []).map((edit) => ({
      range: toLspRange(documents, path, edit),
      newText: edit.text,
    }));
  });
}

/** The types come from the last analysis that has the file, so that a key costs no new one. */
async function findTypingTypes({ workspace }: Context, path: string): Promise<ObjectTypes | undefined> {
  const tree = workspace.lastRead.findOwner(path) ?? (await workspace.read()).findOwner(path);
  const file = tree?.files.get(path);
  if (!tree || file === undefined) return undefined;
  const types = tree.snapshot.analysis.model.files.get(file)?.project.types;
  if (!types) return undefined;
  const custom = [...types.values()].filter(({ origin }) => origin === 'custom');
  return buildTypingTypes(custom, getProfile(tree.snapshot, file));
}

/** Takes the playground's answer to a key if it only indents. The others move the cursor, which a server cannot do. */
function indentOnType(written: string, at: Position, key: string, types: ObjectTypes): TextEdit<Range>[] {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lines = new LineIndex(text);
  const edit = formatOnType(text, lines.offset(at), key, types);
  if (!edit) return [];

  const first = lines.position(edit.start).line;
  const { start } = lines.lineSpan(first);
  const before = text.slice(start, edit.end).split('\n');
  const after = (text.slice(start, edit.start) + edit.text).split('\n');
  const unindent = (all: string[]): string => all.map((line) => line.trimStart()).join('\n');
  if (unindent(before) !== unindent(after)) return [];
  const getIndent = (line = ''): string => line.slice(0, line.length - line.trimStart().length);
  return before.flatMap((old, index): TextEdit<Range>[] => {
    const [from, to, line] = [getIndent(old), getIndent(after[index]), first + index];
    return from === to ? [] : [{ line, column: 1, endLine: line, endColumn: from.length + 1, text: to }];
  });
}
