import type { Analysis } from '../analysis';
import { clip, type Diagnostic, printable, printJson } from '../core';
import type { Observed } from '../share';

/** What a parser did with one case. */
export interface Outcome {
  /** Null when it did not exit by itself. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Why it ended early: the harness stopped it, or a signal did. */
  ended?: { by: 'timeout' | 'output-cap' | 'signal'; detail: string };
}

const ENDINGS = { timeout: 'stopped after', 'output-cap': 'printed more than', signal: 'ended by' };
const MAX_DETAIL_LENGTH = 40;

/** Where a parser says what went wrong: stderr, or stdout when that is empty. */
export function getErrorReport({ stdout, stderr }: Outcome): string {
  return stderr.trim() || stdout.trim();
}

/** An outcome as a link holds it. The reason for an early end becomes the last line of stderr. */
export function toObserved(name: string, { exitCode, stdout, stderr, ended }: Outcome): Observed {
  const ending = ended && `[${ENDINGS[ended.by]} ${ended.detail}]`;
  return { name, status: exitCode, stdout, stderr: ending ? `${stderr}\n${ending}`.trimStart() : stderr };
}

export function fromObserved({ status, stdout, stderr }: Observed): Outcome {
  const start = stderr.lastIndexOf('\n') + 1;
  for (const by of status === null ? (['timeout', 'output-cap', 'signal'] as const) : []) {
    const opening = `[${ENDINGS[by]} `;
    if (!stderr.startsWith(opening, start)) continue;
    const detail = clip(stderr.slice(start + opening.length, -1), MAX_DETAIL_LENGTH);
    return { exitCode: null, stdout, stderr: stderr.slice(0, start), ended: { by, detail } };
  }
  return { exitCode: status, stdout, stderr };
}

export type Results = Pick<Analysis, 'diagnostics' | 'objects'>;

export function listErrors({ diagnostics }: Pick<Results, 'diagnostics'>): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Formats our engine's results under the harness's protocol: the objects, or else one line for each error. */
export function toProtocolOutput(
  results: Results,
  show: (file: string) => string,
): Outcome & { exitCode: number } {
  const errors = listErrors(results);
  if (errors.length === 0) return { exitCode: 0, stdout: printJson(results.objects), stderr: '' };
  const lines = errors.map(({ file, line, column, category, message, code }) =>
    printable(`${show(file)}:${line}:${column}: ${category}: ${message} [${code}]`),
  );
  return { exitCode: 1, stdout: '', stderr: `${lines.join('\n')}\n` };
}
