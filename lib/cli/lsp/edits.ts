import * as lsp from 'vscode-languageserver';
import { BOM, cached, detectLineEnd, type Edit, getOwn } from '../../core';
import { tryStat } from '../disk/walk';
import type { Context } from './context';
import { toLspRange } from './positions';
import type { Tree } from './project';

type FileOperation = Extract<Edit, { kind: 'create' | 'rename' | 'delete' }>;

const isOperation = (edit: Edit): edit is FileOperation =>
  edit.kind !== 'replace' && edit.kind !== 'remove-bom';
const fail = (message: string) => new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, message);

/** Converts the edits that change text, by file. A byte order mark that the editor hides is left where it is. */
export function toTextEdits(
  { documents }: Context,
  tree: Tree,
  edits: readonly Edit[],
): Map<string, lsp.TextEdit[]> {
  const byFile = new Map<string, lsp.TextEdit[]>();
  for (const edit of edits) {
    const path = tree.target.show(edit.file);
    if (edit.kind === 'replace') {
      const lineEnd = detectLineEnd(getOwn(tree.snapshot.files, edit.file) ?? '');
      const range = toLspRange(documents, path, edit);
      cached(byFile, edit.file, () => []).push({ range, newText: edit.text.replace(/\r?\n/g, lineEnd) });
    } else if (edit.kind === 'remove-bom' && documents.get(path)?.document.getText().startsWith(BOM))
      cached(byFile, edit.file, () => []).unshift(lsp.TextEdit.del(lsp.Range.create(0, 0, 0, 1)));
  }
  return byFile;
}

/** Throws the reason, for the user, when the client cannot apply the edits. */
export function toWorkspaceEdit(context: Context, tree: Tree, edits: readonly Edit[]): lsp.WorkspaceEdit {
  const { documents, client } = context;
  const { documentChanges, resourceOperations = [] } = client.workspace?.workspaceEdit ?? {};
  const toUri = (file: string): string => documents.toUri(tree.target.show(file));
  const textEdits = [...toTextEdits(context, tree, edits)];
  const operations = edits.filter(isOperation);
  if (edits.length > 0 && textEdits.length + operations.length === 0)
    throw fail('The editor keeps the byte order mark to itself. Save the file as UTF-8 without one.');
  for (const edit of operations) {
    const { kind } = edit;
    if (tree.target.root === undefined)
      throw fail('This file is in no project, so only its text can change.');
    if (!resourceOperations.includes(kind)) throw fail(`This editor does not let a server ${kind} a file.`);
    const made = edit.kind === 'rename' ? edit.to : edit.file;
    if (kind !== 'delete' && isTaken(tree, made, kind === 'rename' ? edit.file : undefined))
      throw fail(`${made} exists already, though it is not loaded.`);
  }
  if (!documentChanges && operations.length === 0)
    return { changes: Object.fromEntries(textEdits.map(([file, own]) => [toUri(file), own])) };

  const change = (file: string, own: lsp.TextEdit[]): lsp.TextDocumentEdit => {
    const version = documents.get(tree.target.show(file))?.document.version ?? null;
    return { textDocument: { uri: toUri(file), version }, edits: own };
  };
  const operate = (edit: FileOperation) => {
    const uri = toUri(edit.file);
    if (edit.kind === 'rename') return [lsp.RenameFile.create(uri, toUri(edit.to))];
    if (edit.kind === 'delete') return [lsp.DeleteFile.create(uri)];
    return [
      lsp.CreateFile.create(uri),
      change(edit.file, [lsp.TextEdit.insert({ line: 0, character: 0 }, edit.text)]),
    ];
  };
  // Ranges refer to the files as they are, so text changes before any file moves.
  return {
    documentChanges: [
      ...textEdits.map(([file, own]) => change(file, own)),
      ...operations.flatMap<lsp.TextDocumentEdit | lsp.CreateFile | lsp.RenameFile | lsp.DeleteFile>(operate),
    ],
  };
}

/** The engine does not know of ignored files, and some editors write over them. A change of case may keep the file. */
function isTaken({ target }: Tree, file: string, by: string | undefined): boolean {
  const there = tryStat(target.show(file));
  return there !== undefined && (by === undefined || there.ino !== tryStat(target.show(by))?.ino);
}
