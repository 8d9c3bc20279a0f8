import { createHash } from 'node:crypto';
import { DiagnosticSeverity, type Diagnostic as LspDiagnostic, Range } from 'vscode-languageserver';
import { cached, type Diagnostic, errorRoute } from '../../core';
import type { Context } from './context';
import { toLspLocation, toLspRange } from './positions';
import type { Tree } from './project';

const SOURCE = 'alp';
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

/** The diagnostics of one file. Equal ones have the same `resultId`. */
export interface Report {
  items: LspDiagnostic[];
  resultId: string;
}

export const EMPTY_REPORT: Report = { items: [], resultId: 'empty' };

/** Gives a function that lists the reports of all files with problems, by path. It converts each tree only once. */
export function createReporter(context: Context): () => Promise<Map<string, Report>> {
  const converted = new WeakMap<Tree, Map<string, Report>>();
  return async () => {
    const trees = await context.workspace.read();
    const reports = new Map<string, Report>();
    for (const tree of trees.all)
      for (const [path, report] of cached(converted, tree, () => buildReports(context, tree)))
        if ((trees.findOwner(path) ?? tree) === tree) reports.set(path, report);
    return reports;
  };
}

function buildReports(context: Context, tree: Tree): Map<string, Report> {
  const byFile = new Map<string, LspDiagnostic[]>();
  for (const found of tree.diagnostics)
    cached(byFile, found.file, () => []).push(toLspDiagnostic(context, tree, found));
  for (const { path, reason } of tree.target.unreadable) {
    const message = `This could not be read: ${reason}.`;
    byFile.set(path, [
      { range: Range.create(0, 0, 0, 0), severity: SEVERITIES.error, source: SOURCE, message },
    ]);
  }
  return new Map(
    Array.from(byFile, ([file, items]) => [
      tree.target.show(file),
      { items, resultId: createHash('sha256').update(JSON.stringify(items)).digest('base64') },
    ]),
  );
}

export function toLspDiagnostic(
  { documents, workspace }: Context,
  tree: Tree,
  found: Diagnostic,
): LspDiagnostic {
  return {
    range: toLspRange(documents, tree.target.show(found.file), found),
    severity: SEVERITIES[found.severity],
    code: found.code,
    codeDescription: { href: workspace.settings.site + errorRoute(found.code) },
    source: SOURCE,
    message: found.message,
    relatedInformation: found.related?.map((place) => ({
      location: toLspLocation(documents, tree, place),
      message: place.message,
    })),
  };
}
