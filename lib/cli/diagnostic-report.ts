import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CaseFiles } from '../compliance';
import { cached, type Diagnostic, getOwn, LineIndex, type Location, printable, type Severity } from '../core';
import { codeFrame } from './code-frame';
import type { Colour, Paint } from './colour';
import type { Target } from './disk/target';
import { treePath } from './disk/walk';

/** A diagnostic, or a problem of the same form whose code is not the engine's. */
export type Problem = Omit<Diagnostic, 'code'> & { code: string };
export type Source = Pick<Target, 'files' | 'show'>;

export const COLOURS: Record<Severity, Colour> = { error: 'red', warning: 'yellow', info: 'blue' };
const ANNOTATIONS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

export function textReport(diagnostics: readonly Problem[], { files, show }: Source, paint: Paint): string {
  const frame = createFramer(files, paint);
  const place = (at: Location): string => showPlace(at, show);

  const entries = diagnostics.map((diagnostic) => {
    const { severity, category, message, code, related = [], fixes = [] } = diagnostic;
    const label = paint(COLOURS[severity], `${severity} ${category}:`);
    return [
      `${paint('bold', place(diagnostic))} ${label} ${printable(message)} ${paint('dim', `[${code}]`)}\n`,
      frame(diagnostic, COLOURS[severity]),
      ...related.map((other) => `  ${place(other)} ${printable(other.message)}\n${frame(other, 'blue')}`),
      ...fixes.map(({ title }) => `  ${paint('green', 'fix:')} ${printable(title)}\n`),
      '\n',
    ].join('');
  });
  return entries.join('');
}

export function showPlace({ file, line, column }: Location, show: Source['show']): string {
  return printable(`${show(file)}:${line}:${column}:`);
}

/** Makes a function that quotes the line at a place. It indexes each file once. */
export function createFramer(files: CaseFiles, paint: Paint): (at: Location, colour: Colour) => string {
  const indexes = new Map<string, LineIndex>();
  return (at, colour) => {
    const lines = cached(indexes, at.file, () => {
      const content = getOwn(files, at.file);
      return new LineIndex(typeof content === 'string' ? content : new TextDecoder().decode(content));
    });
    return lines.text === '' ? '' : codeFrame(lines, at, colour, paint);
  };
}

/** A diagnostic with each path in it as the user would name it. */
export function withShownPaths(diagnostic: Problem, { show }: Source): Problem {
  const shown = <T extends { file: string }>(item: T): T => ({ ...item, file: show(item.file) });
  return {
    ...shown(diagnostic),
    related: diagnostic.related?.map(shown),
    fixes: diagnostic.fixes?.map((fix) => ({
      ...fix,
      edits: fix.edits.map((edit) => shown(edit.kind === 'rename' ? { ...edit, to: show(edit.to) } : edit)),
    })),
  };
}

/** Workflow commands, which GitHub Actions shows beside the lines of a pull request. */
export function githubReport(diagnostics: readonly Problem[], { show }: Source): string {
  // GitHub looks a path up in the repository as it is written, whatever folder the step runs in.
  const workspace = realPath(process.env.GITHUB_WORKSPACE || '.');
  const locate = (file: string): string =>
    show(file) === '<stdin>' ? show(file) : treePath(workspace, realPath(show(file)));
  const data = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const lines = diagnostics.map(({ file, line, column, endLine, endColumn, related = [], ...rest }) => {
    // GitHub takes columns only for an annotation on one line.
    const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
    const place = `file=${property(locate(file))},line=${line},endLine=${endLine}${columns}`;
    const others = related.map((other) => `${locate(other.file)}:${other.line}: ${other.message}`);
    const title = `${rest.category} [${rest.code}]`;
    return `::${ANNOTATIONS[rest.severity]} ${place},title=${title}::${data([rest.message, ...others].join('\n'))}\n`;
  });
  return lines.join('');
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}
