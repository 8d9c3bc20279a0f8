import type { DocumentDiagnosticReport } from 'vscode-languageserver';
import type { Context, Service } from './context';
import { createReporter, EMPTY_REPORT, type Report } from './reports';

/** Keys that arrive together are analysed once. */
const DEBOUNCE_MS = 10;

/**
 * Pushes diagnostics, and answers pulls. An editor that `showsPulled` keeps those apart from the pushed ones, and would
 * show each problem twice. So what it pulls is no longer pushed, and it is asked to pull again instead.
 */
export function serveDiagnostics(context: Context, showsPulled: boolean): Service {
  const { connection, client, documents, workspace, logError } = context;
  const listReports = createReporter(context);
  /** The id of each report that the client shows by our push, by URI. */
  const pushed = new Map<string, string>();
  /** The id of the report that the client last pulled, or was asked to, by path. Only an empty report clears a file. */
  const pulled = new Map<string, string>();
  /** The open documents that the client pulls for. */
  const pulledDocuments = new Set<string>();
  let pullsWorkspace = false;
  let isRunning = false;
  let timer: NodeJS.Timeout | undefined;

  function schedule(): void {
    if (isRunning) timer ??= setTimeout(() => publish().catch(logError), DEBOUNCE_MS);
  }

  async function publish(): Promise<void> {
    timer = undefined;
    const reports = await listReports();
    const due = new Map<string, Report>();
    for (const [path, report] of pullsWorkspace ? [] : reports)
      if (!pulledDocuments.has(path)) due.set(documents.toUri(path), report);
    // Clearing comes first, since a file that has been opened or closed may have changed the spelling of its URI.
    for (const uri of pushed.keys()) if (!due.has(uri)) push(uri, EMPTY_REPORT);
    for (const [uri, report] of due) if (pushed.get(uri) !== report.resultId) push(uri, report);

    const getId = (path: string): string => (reports.get(path) ?? EMPTY_REPORT).resultId;
    const followed = pullsWorkspace ? [...pulled.keys(), ...reports.keys()] : [...pulledDocuments];
    const outdated = followed.filter((path) => pulled.get(path) !== getId(path));
    for (const path of outdated) pulled.set(path, getId(path));
    if (outdated.length > 0 && client.workspace?.diagnostics?.refreshSupport)
      await connection.languages.diagnostics.refresh();
  }

  function push(uri: string, { items, resultId }: Report): void {
    if (items.length > 0) pushed.set(uri, resultId);
    else pushed.delete(uri);
    const version = documents.get(documents.toPath(uri))?.document.version;
    connection.sendDiagnostics({ uri, version, diagnostics: items }).catch(logError);
  }

  workspace.onChange(schedule);
  documents.onChange(({ path, kind }) => {
    if (kind !== 'close') return;
    pulledDocuments.delete(path);
    // Neovim drops a buffer's diagnostics with the buffer, so they are pushed again.
    for (const uri of pushed.keys()) if (documents.toPath(uri) === path) pushed.set(uri, '');
  });

  connection.languages.diagnostics.on(async ({ textDocument, previousResultId }) => {
    const path = documents.toPath(textDocument.uri);
    const report = (await listReports()).get(path) ?? EMPTY_REPORT;
    pulled.set(path, report.resultId);
    if (showsPulled && documents.get(path) && !pulledDocuments.has(path)) {
      pulledDocuments.add(path);
      schedule();
    }
    return toAnswer(report, previousResultId);
  });

  connection.languages.diagnostics.onWorkspace(async ({ previousResultIds }) => {
    if (showsPulled && !pullsWorkspace) schedule();
    pullsWorkspace = showsPulled;
    const reports = await listReports();
    const previous = new Map(previousResultIds.map(({ uri, value }) => [documents.toPath(uri), value]));
    const items = Array.from(new Set([...reports.keys(), ...previous.keys(), ...pulled.keys()]), (path) => {
      const report = reports.get(path) ?? EMPTY_REPORT;
      pulled.set(path, report.resultId);
      const version = documents.get(path)?.document.version ?? null;
      return { uri: documents.toUri(path), version, ...toAnswer(report, previous.get(path)) };
    });
    return { items };
  });

  return {
    start() {
      isRunning = true;
      schedule();
    },
    stop() {
      isRunning = false;
      clearTimeout(timer);
    },
  };
}

function toAnswer({ items, resultId }: Report, previous: string | undefined): DocumentDiagnosticReport {
  return resultId === previous ? { kind: 'unchanged', resultId } : { kind: 'full', resultId, items };
}
