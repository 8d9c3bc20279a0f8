import {
  CodeActionKind,
  type Connection,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { explain, PACKAGE_NAME, VERSION } from '../main';
import { serveCodeActions } from './code-actions';
import { serveCompletion, TRIGGER_CHARACTERS } from './completion';
import type { Context } from './context';
import { serveDiagnostics } from './diagnostics';
import { watchDisk } from './disk-watcher';
import { Documents } from './documents';
import { ON_TYPE_TRIGGERS, serveFormatting } from './formatting';
import { serveNavigation } from './navigation';
import { OPEN_IN_PLAYGROUND, servePlaygroundLink } from './playground-link';
import { followSettings } from './settings';
import { serveSymbols } from './symbols';
import { toFilePath } from './uris';
import { Workspace } from './workspace';

const FEATURES = [
  serveCompletion,
  serveNavigation,
  serveSymbols,
  serveCodeActions,
  serveFormatting,
  servePlaygroundLink,
];

/** Answers a client. No request but `initialize` has a handler until that one has come. */
export function serve(connection: Connection): void {
  const logError = (error: unknown): void => connection.console.error(explain(error));

  connection.onInitialize((params) => {
    const documents = new Documents();
    const workspace = new Workspace(documents, logError);
    const context: Context = { connection, client: params.capabilities, documents, workspace, logError };
    documents.listen(connection);
    workspace.changeFolders(listFolders(params), []);
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) =>
      workspace.changeFolders(toPaths(event.added), toPaths(event.removed)),
    );
    for (const add of FEATURES) add(context);

    const showsPulled = !isNeovim(params) && params.capabilities.textDocument?.diagnostic !== undefined;
    const services = [
      followSettings(context, params.initializationOptions),
      watchDisk(context),
      serveDiagnostics(context, showsPulled),
    ];
    connection.onInitialized(() => {
      for (const service of services) service.start();
    });
    connection.onShutdown(() => {
      for (const service of services) service.stop?.();
    });
    return { capabilities: listCapabilities(params), serverInfo: { name: PACKAGE_NAME, version: VERSION } };
  });
  connection.listen();
}

function toPaths(folders: readonly { uri: string }[]): string[] {
  return folders.flatMap(({ uri }) => toFilePath(uri) ?? []);
}

function listFolders({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return toPaths(workspaceFolders?.length ? workspaceFolders : rootUri ? [{ uri: rootUri }] : []);
}

/**
 * Neovim pulls diagnostics whenever it may, but does not pull an open buffer's again when another file changes: 0.11
 * never does, and 0.12 not if the workspace's are offered too. Pushed ones stay right.
 */
function isNeovim({ clientInfo }: InitializeParams): boolean {
  return clientInfo?.name === 'Neovim';
}

function listCapabilities(params: InitializeParams): ServerCapabilities {
  const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll, CodeActionKind.Source];
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    diagnosticProvider: isNeovim(params)
      ? undefined
      : { identifier: 'alp', interFileDependencies: true, workspaceDiagnostics: true },
    completionProvider: { triggerCharacters: TRIGGER_CHARACTERS },
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: params.capabilities.textDocument?.rename?.prepareSupport
      ? { prepareProvider: true }
      : true,
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
    foldingRangeProvider: true,
    codeActionProvider: { codeActionKinds, resolveProvider: true },
    documentFormattingProvider: true,
    documentOnTypeFormattingProvider: ON_TYPE_TRIGGERS,
    executeCommandProvider: { commands: [OPEN_IN_PLAYGROUND] },
  };
}
