import type { Diagnostic } from '../../core/diagnostics/diagnostic';
import type { Location } from '../../core/text/span';
import type { Remnant } from './remnant';

/** Text that is the same for a diagnostic before and after other lines are removed, and differs between two. */
export function identityOf(diagnostic: Diagnostic, remnant: Remnant): string {
  const placeOf = ({ file, line, column, endLine, endColumn }: Location) => {
    const isAboutWholeFile = endLine === 1 && endColumn === 1;
    return isAboutWholeFile ? [file] : [file, remnant.get(file)?.lines[line - 1]?.origin ?? 'end', column];
  };
  const { severity, code, message, related = [] } = diagnostic;
  // Messages cite line numbers.
  const wording = message.replace(/(?<=:|\blines? )\d+/gi, '');
  return JSON.stringify([severity, code, wording, placeOf(diagnostic), related.map(placeOf)]);
}
