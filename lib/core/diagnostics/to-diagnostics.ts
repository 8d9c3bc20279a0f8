import { LIMITS } from '../limits';
import { partitionPoint } from '../search';
import { type Edit, toTextEdit } from '../text/edits';
import type { LineIndex } from '../text/line-index';
import type { FileSpan, Location, Span } from '../text/span';
import { count } from '../text/wording';
import { CATALOGUE, type Grading, getCodeSeverity, isError } from './catalogue';
import type { Diagnostic, Finding, Fix, SpanFix } from './diagnostic';
import { type Profile, SEVERITIES } from './severity';

/** Turns one file's findings into diagnostics: graded, capped, and in source order. */
export function toDiagnostics(
  file: string,
  findings: readonly Finding[],
  grading: Profile | Grading,
  getLines: (file: string) => LineIndex,
): Diagnostic[] {
  const locate = (span: FileSpan): Location => {
    const path = span.file ?? file;
    return { file: path, ...getLines(path).range(span) };
  };
  const toEdit = (edit: SpanFix['edits'][number]): Edit =>
    'start' in edit ? toTextEdit(edit.file ?? file, getLines(edit.file ?? file), edit) : { file, ...edit };
  const ambiguous = findings.flatMap((found) => found.ambiguous ?? []).sort(bySource);
  const toFix = (fix: SpanFix, { start }: Finding): Fix => {
    const before =
      ambiguous[partitionPoint(ambiguous.length, (at) => (ambiguous[at]?.start ?? 0) <= start) - 1];
    return { ...fix, safe: fix.safe && start >= (before?.end ?? 0), edits: fix.edits.map(toEdit) };
  };

  const hidesError = new Set(
    findings.filter(({ code, isLatent }) => isLatent && isError(code, grading)).map(({ start }) => start),
  );

  const diagnostics: Diagnostic[] = [];
  for (const found of capFindings(findings, grading)) {
    const { code, message, related, fixes } = found.complete?.(found, grading) ?? found;
    const severity = getCodeSeverity(code, grading);
    if (!severity) continue;
    const { category } = CATALOGUE[code];
    const { line, column, endLine, endColumn } = getLines(file).range(found);
    const diagnostic: Diagnostic = {
      file,
      line,
      column,
      endLine,
      endColumn,
      severity,
      category,
      code,
      message,
    };
    if (related) diagnostic.related = related.map((place) => ({ ...locate(place), message: place.message }));
    const offered =
      severity !== 'error' && hidesError.has(found.start) ? fixes?.filter(({ safe }) => safe) : fixes;
    if (offered?.length) diagnostic.fixes = offered.map((fix) => toFix(fix, found));
    diagnostics.push(diagnostic);
  }
  return diagnostics;
}

function capFindings(findings: readonly Finding[], grading: Profile | Grading): Finding[] {
  const shown = findings
    .filter(({ code, isLatent }) => !isLatent && getCodeSeverity(code, grading))
    .sort(bySource);
  const max = (typeof grading === 'object' && grading.maxDiagnostics) || LIMITS.diagnosticsPerFile;
  if (shown.length <= max) return shown;

  const mostSevereFirst = SEVERITIES.flatMap((severity) =>
    shown.filter(({ code }) => getCodeSeverity(code, grading) === severity),
  );
  const kept = mostSevereFirst.slice(0, max).sort(bySource);
  const rest = mostSevereFirst.slice(max);
  const errors = rest.filter(({ code }) => isError(code, grading)).length;
  const { start, end } = rest[0] ?? { start: 0, end: 0 };
  const message =
    `A file shows at most ${count(max, 'problem')}; this one has ` +
    `${rest.length.toLocaleString('en-US')} more, ${count(errors, 'error')} among them. Fix these to see the rest.`;
  return [...kept, { code: 'too-many-diagnostics', start, end, message }];
}

function bySource(a: Span, b: Span): number {
  return a.start - b.start;
}
