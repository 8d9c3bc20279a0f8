import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { serve } from '../cli/lsp/server';
import { temporaryTree } from './disk';

/** A client that can do all that VS Code's can, but pull diagnostics. */
export const CAPABLE = {
  general: { markdown: { parser: 'marked' } },
  window: { showDocument: { support: true } },
  workspace: {
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename', 'delete'] },
  },
  textDocument: {
    completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
    codeAction: { resolveSupport: { properties: ['edit'] } },
  },
};

export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 10_000, interval: 5 });

function connectInProcess() {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)));
  return [down, up];
}

/**
 * Writes `files` to a new folder, and plays an editor that has it open. Files are named by their paths from there, or
 * by URIs. `folders` replaces the editor's folders, and any other option goes into the `initialize` request.
 */
export async function startEditor(files = {}, options = {}) {
  const {
    root = temporaryTree(files),
    folders = [''],
    streams,
    configuration,
    logsErrors,
    ...params
  } = options;
  const [input, output] = streams ?? connectInProcess();
  const connection = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
  const uri = (file) => (/^\w+:/.test(file) ? file : pathToFileURL(join(root, file)).href);
  const name = (given) =>
    /^file:\/\/./.test(given)
      ? fileURLToPath(given)
          .slice(root.length + 1)
          .replaceAll('\\', '/')
      : given;
  const folder = (path) => ({ uri: uri(path), name: path });
  const documents = new Map();
  const pushed = new Map();
  const received = [];
  const record = (method, message) => {
    received.push({ method, ...message });
    if (method === 'workspace/configuration') return [configuration?.()];
    if (method === 'window/showDocument') return { success: true };
    if (method !== 'textDocument/publishDiagnostics') return null;
    if (message.diagnostics.length > 0) pushed.set(name(message.uri), message.diagnostics);
    else pushed.delete(name(message.uri));
  };
  connection.onRequest(record);
  connection.onNotification(record);
  connection.listen();

  const request = (method, message) => connection.sendRequest(method, message);
  const notify = (method, message) => connection.sendNotification(method, message);
  const workspaceFolders = folders.map(folder);
  const { capabilities } = await request('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders,
    capabilities: CAPABLE,
    ...params,
  });
  const receivedEarly = [...received];
  await notify('initialized', {});
  const list = (method) => received.filter((message) => message.method === method);
  if (!streams)
    onTestFinished(async () => {
      await connection.sendRequest('shutdown');
      connection.dispose();
      if (!logsErrors) expect(list('window/logMessage').filter(({ type }) => type === 1)).toEqual([]);
    });

  const ask = (method, file, more) =>
    request(`textDocument/${method}`, { textDocument: { uri: uri(file) }, ...more });
  const editor = {
    root,
    connection,
    capabilities,
    /** What the server sent before it answered `initialize`. */
    receivedEarly,
    pushed,
    uri,
    name,
    request,
    notify,
    list,
    ask,
    text: (file) => documents.get(file).getText(),

    /** Opens a file, with the text that it was first given unless there is another. */
    open(file, text = files[file], languageId = file.endsWith('.md') ? 'markdown' : 'alp') {
      documents.set(file, TextDocument.create(uri(file), languageId, 1, text));
      return notify('textDocument/didOpen', {
        textDocument: { uri: uri(file), languageId, version: 1, text },
      });
    },
    /** Types `text` over the first `old` in an open file. */
    replace(file, old, text) {
      const document = documents.get(file);
      const start = document.getText().indexOf(old);
      expect(start).not.toBe(-1);
      const range = { start: document.positionAt(start), end: document.positionAt(start + old.length) };
      const version = document.version + 1;
      TextDocument.update(document, [{ range, text }], version);
      return notify('textDocument/didChange', {
        textDocument: { uri: uri(file), version },
        contentChanges: [{ range, text }],
      });
    },
    close(file) {
      documents.delete(file);
      return notify('textDocument/didClose', { textDocument: { uri: uri(file) } });
    },
    /** Asks about the place in an open file that `‸` marks in a piece of its text. */
    askAt(method, file, marked, more) {
      const start = editor.text(file).indexOf(marked.replace('‸', ''));
      expect(start).not.toBe(-1);
      const position = documents.get(file).positionAt(start + marked.indexOf('‸'));
      const place =
        method === 'codeAction'
          ? { range: { start: position, end: position }, context: { diagnostics: [] } }
          : { position };
      return ask(method, file, { ...place, ...more });
    },
    /** The text that a range covers in an open file. */
    textAt: (file, range) => documents.get(file).getText(range),
    applyTo: (file, edits) => TextDocument.applyEdits(documents.get(file), edits),

    /** Writes a file, or without text deletes a file or folder. The server is not told. */
    writeQuietly(file, text) {
      const path = join(root, file);
      if (text === undefined) return rmSync(path, { recursive: true });
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    },
    write(file, text) {
      editor.writeQuietly(file, text);
      const changes = [{ uri: uri(file), type: text === undefined ? 3 : 2 }];
      return notify('workspace/didChangeWatchedFiles', { changes });
    },
    changeFolders: (added, removed = []) =>
      notify('workspace/didChangeWorkspaceFolders', {
        event: { added: added.map(folder), removed: removed.map(folder) },
      }),

    /** Waits until the pushed diagnostics are exactly those with these codes, by file. */
    shows: (expected) =>
      eventually(() =>
        expect(
          Object.fromEntries([...pushed].map(([file, all]) => [file, all.map(({ code }) => code)])),
        ).toEqual(expected),
      ),
    pullCodes: async (file) => (await ask('diagnostic', file)).items.map(({ code }) => code),

    /** Gives the files after a workspace edit, which must name the versions of those that are open. */
    apply({ changes = {}, documentChanges = [] }) {
      const result = {
        ...files,
        ...Object.fromEntries([...documents].map(([file, one]) => [file, one.getText()])),
      };
      const change = (file, edits) => {
        result[file] = TextDocument.applyEdits(TextDocument.create('', '', 0, result[file]), edits);
      };
      for (const [given, edits] of Object.entries(changes)) change(name(given), edits);
      for (const step of documentChanges) {
        if (step.kind === 'create') result[name(step.uri)] = '';
        if (step.kind === 'rename') result[name(step.newUri)] = result[name(step.oldUri)];
        if (step.kind === 'rename' || step.kind === 'delete') delete result[name(step.oldUri ?? step.uri)];
        if (step.kind) continue;
        const file = name(step.textDocument.uri);
        expect(step.textDocument.version).toBe(documents.get(file)?.version ?? null);
        change(file, step.edits);
      }
      return result;
    },
  };
  return editor;
}

export const PROJECT = '@project p\n  name: P\n  version: 1.0.0\n  state: planning\n';

/** A complete task, with more lines from the fifth. */
export const task = (id, more = '') => `@task ${id}\n  name: Work\n  status: [ ]\n  priority: low\n${more}`;

/** A project in `home`, whose task `b` waits for the task `a` of another file. */
export const project = (home = '') => ({
  [`${home}.alp/project.alp`]: PROJECT,
  [`${home}.alp/features/a.alp`]: task('a'),
  [`${home}.alp/features/b.alp`]: task('b', '  depends_on: [-> a]\n'),
});
