import type { DocumentDiagnosticReport } from 'vscode-languageserver';
import type { Context } from './context';
import { createReporter, EMPTY_REPORT, type Report } from './reports';

/** Keys that arrive together are analysed once. */
const DEBOUNCE_MS = 10;

/**
 * Pushes diagnostics, and answers pulls. An editor that `showsPulled` keeps those apart from the pushed ones, and would
 * show each problem twice. So what it pulls is no longer pushed, and it is asked to pull again instead.
 */
export function serveDiagnostics(context: Context, showsPulled: boolean): { start(): void; stop(): void } {
  const { connection, client, documents, workspace, logError } = context;
  const listReports = createReporter(context);
  /** The id of each report that the client shows by our push, by URI. */
  const pushed = new Map<string, string>();
  /** The id of the report that the client last pulled for an open document, or was asked to pull, by path. */
  const pulled = new Map<string, string>();
  /** Every file that a pull has shown problems for. Only an empty report clears one. */
  const everPulled = new Set<string>();
  let pullsWorkspace = false;
  let isRunning = false;
  let timer: NodeJS.Timeout | undefined;

  function schedule(): void {
    if (isRunning) timer ??= setTimeout(() => publish().catch(logError), DEBOUNCE_MS);
  }

  async function publish(): Promise<void> {
    timer = undefined;
    const reports = await listReports();
    const due = new Map<string, Report & { path: string }>();
    for (const [path, report] of pullsWorkspace ? [] : reports)
      if (!pulled.has(path)) due.set(documents.toUri(path), { ...report, path });
    // Clearing comes first, since a file that has been opened or closed may have changed the spelling of its URI.
    for (const uri of pushed.keys()) if (!due.has(uri)) push(uri, EMPTY_REPORT);
    for (const [uri, report] of due) if (pushed.get(uri) !== report.resultId) push(uri, report);

    const outdated = [...pulled].filter(([path, id]) => id !== (reports.get(path) ?? EMPTY_REPORT).resultId);
    for (const [path] of outdated) pulled.set(path, (reports.get(path) ?? EMPTY_REPORT).resultId);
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
  documents.onChange(({ path, kind }) => kind === 'close' && pulled.delete(path));

  connection.languages.diagnostics.on(async ({ textDocument, previousResultId }) => {
    const path = documents.toPath(textDocument.uri);
    const report = (await listReports()).get(path) ?? EMPTY_REPORT;
    if (report.items.length > 0) everPulled.add(path);
    if (showsPulled && documents.get(path)) {
      if (!pulled.has(path)) schedule();
      pulled.set(path, report.resultId);
    }
    return toAnswer(report, previousResultId);
  });

  connection.languages.diagnostics.onWorkspace(async ({ previousResultIds }) => {
    if (showsPulled && !pullsWorkspace) schedule();
    pullsWorkspace = showsPulled;
    const reports = await listReports();
    const previous = new Map(previousResultIds.map(({ uri, value }) => [documents.toPath(uri), value]));
    for (const path of [...reports.keys(), ...previous.keys()]) everPulled.add(path);
    const items = Array.from(everPulled, (path) => ({
      uri: documents.toUri(path),
      version: documents.get(path)?.document.version ?? null,
      ...toAnswer(reports.get(path) ?? EMPTY_REPORT, previous.get(path)),
    }));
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
