import { severityOf } from '../../core/diagnostics/catalogue';
import type { DraftFix, Finding } from '../../core/diagnostics/diagnostic';
import { applyTextEdits } from '../../core/text/edits';
import { sectionAround } from './sections';

// Characters read again for one file. It bounds the cost of a keystroke; past it, fixes go untried.
const BUDGET = 200_000;

const isError = ({ code }: Finding): boolean => severityOf(code, 'default') === 'error';

/**
 * Tries each fix of a syntax error on its top-level block, and withdraws one that only trades the error for another:
 * closing the string in `"a ${ b`, say. `findingsOf` parses a text.
 */
export function vetFixes(text: string, findings: Finding[], findingsOf: (text: string) => Finding[]): void {
  let budget = BUDGET;
  const errorsIn = (block: string): number => findingsOf(block).filter(isError).length;
  for (const found of findings) {
    if (!found.fixes || !isError(found)) continue;
    const { start, end } = sectionAround(text, found);
    budget -= (end - start) * (1 + found.fixes.length);
    if (budget < 0) return;
    const before = errorsIn(text.slice(start, end));
    found.fixes = found.fixes.filter((fix) => {
      const mended = applyWithin(text, start, end, fix);
      return mended === undefined || errorsIn(mended) < before;
    });
    if (found.fixes.length === 0) delete found.fixes;
  }
}

/** Undefined for a fix that reaches outside the stretch. */
function applyWithin(text: string, start: number, end: number, { edits }: DraftFix): string | undefined {
  const inside = edits.flatMap((edit) =>
    'start' in edit && edit.start >= start && edit.end <= end
      ? { start: edit.start - start, end: edit.end - start, text: edit.text }
      : [],
  );
  return inside.length === edits.length ? applyTextEdits(text.slice(start, end), inside) : undefined;
}
