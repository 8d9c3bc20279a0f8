import * as lsp from 'vscode-languageserver';
import { BOM, cached, detectLineEnd, type Edit, getOwn } from '../../core';
import { tryStat } from '../disk/walk';
import type { Context } from './context';
import { toLspRange } from './positions';
import type { Tree } from './project';

/** No fix and no rename deletes a file. */
export const FILE_OPERATIONS = ['create', 'rename'] as const;
type FileOperation = Extract<Edit, { kind: (typeof FILE_OPERATIONS)[number] }>;

const isOperation = (edit: Edit): edit is FileOperation => FILE_OPERATIONS.some((kind) => kind === edit.kind);
const fail = (message: string) => new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, message);

/** A byte order mark that the editor hides is out of an edit's reach. */
export function canReach({ documents }: Context, { target }: Tree, { kind, file }: Edit): boolean {
  return (
    kind !== 'remove-bom' || documents.get(target.show(file))?.document.getText().startsWith(BOM) === true
  );
}

/** Converts the edits that change text and are within reach, by file. */
export function toTextEdits(
  context: Context,
  tree: Tree,
  edits: readonly Edit[],
): Map<string, lsp.TextEdit[]> {
  const byFile = new Map<string, lsp.TextEdit[]>();
  for (const edit of edits) {
    if (edit.kind === 'replace') {
      const lineEnd = detectLineEnd(getOwn(tree.snapshot.files, edit.file) ?? '');
      const range = toLspRange(context.documents, tree.target.show(edit.file), edit);
      cached(byFile, edit.file, () => []).push({ range, newText: edit.text.replace(/\r?\n/g, lineEnd) });
    } else if (edit.kind === 'remove-bom' && canReach(context, tree, edit))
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
  for (const edit of operations) {
    const { kind } = edit;
    if (tree.target.root === undefined)
      throw fail('This file is in no project, so only its text can change.');
    if (!resourceOperations.includes(kind)) throw fail(`This editor does not let a server ${kind} a file.`);
    const made = edit.kind === 'rename' ? edit.to : edit.file;
    if (isTaken(tree, made, kind === 'rename' ? edit.file : undefined))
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
    return [
      lsp.CreateFile.create(uri),
      change(edit.file, [lsp.TextEdit.insert({ line: 0, character: 0 }, edit.text)]),
    ];
  };
  // Ranges refer to the files as they are, so text changes before any file moves.
  return {
    documentChanges: [
      ...textEdits.map(([file, own]) => change(file, own)),
      ...operations.flatMap<lsp.TextDocumentEdit | lsp.CreateFile | lsp.RenameFile>(operate),
    ],
  };
}

/** The engine does not know of ignored files, and some editors write over them. A change of case may keep the file. */
function isTaken({ target }: Tree, file: string, by: string | undefined): boolean {
  const there = tryStat(target.show(file));
  return there !== undefined && (by === undefined || there.ino !== tryStat(target.show(by))?.ino);
}
