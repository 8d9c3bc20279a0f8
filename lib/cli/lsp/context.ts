import type { ClientCapabilities, Connection, TextDocumentIdentifier } from 'vscode-languageserver';
import type { Snapshot } from '../../analysis';
import type { Documents } from './documents';
import type { Tree } from './project';
import type { Workspace } from './workspace';

/** What every feature of the server works with. */
export interface Context {
  connection: Connection;
  client: ClientCapabilities;
  documents: Documents;
  workspace: Workspace;
  logError(error: unknown): void;
}

/** A part of the server that sends messages of its own, from `initialized` until `shutdown`. */
export interface Service {
  start(): void;
  stop?(): void;
}

/** The file that a request is about. */
export interface Subject {
  tree: Tree;
  snapshot: Snapshot;
  /** Its path in the tree. */
  file: string;
  /** Its path in `Documents`. */
  path: string;
}

export async function findSubject(
  { documents, workspace }: Context,
  uri: string,
): Promise<Subject | undefined> {
  const path = documents.toPath(uri);
  const tree = (await workspace.read()).findOwner(path);
  const file = tree?.files.get(path);
  return tree && file !== undefined ? { tree, snapshot: tree.snapshot, file, path } : undefined;
}

/** Makes the handler of a request about a document. It answers null for a file that belongs to no tree. */
export function aboutDocument<Params extends { textDocument: TextDocumentIdentifier }, Result>(
  context: Context,
  answer: (subject: Subject, params: Params) => Result | undefined,
): (params: Params) => Promise<Result | null> {
  return async (params) => {
    const subject = await findSubject(context, params.textDocument.uri);
    return (subject && answer(subject, params)) ?? null;
  };
}
