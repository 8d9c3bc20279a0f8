import type { Analysis } from '../analysis';
import { type Diagnostic, printable, printJson } from '../core';

/** What a parser did with one case. */
export interface Outcome {
  /** Null when it did not exit by itself. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Why it ended early: the harness stopped it, or a signal did. */
  ended?: { by: 'timeout' | 'output-cap' | 'signal'; detail: string };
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
