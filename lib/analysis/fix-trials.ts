import type { AnalyzeInput } from '../alp/input';
import type { Code } from '../core/diagnostics/catalogue';
import type { Diagnostic, Fix } from '../core/diagnostics/diagnostic';
import { TextFile } from '../core/diagnostics/text-file';
import { getOwn } from '../core/json';
import { cached } from '../core/memo';
import type { Files } from '../core/paths';
import { applyEdits, type Edit } from '../core/text/edits';
import { importEdits } from '../files/import-edits';
import { type Analysis, type Models, reanalyze } from './analyzer';

// Characters analysed again for one tree. It bounds the cost of a keystroke; past it, a fix is tried only when it is applied.
const BUDGET = 500_000;
// A trial reads the edited files again, and repeats the checks across files, at about this share of a full analysis.
const SHARE_OF_TREE = 1 / 8;

/**
 * Tries the fixes of warnings on the whole tree, and withdraws those that would add an error. A check cannot foresee
 * that: the nearest id may close a cycle, and the nearest field may not take the value.
 */
export class FixTrials {
  readonly #vetted = new Map<Diagnostic, Fix[]>();
  readonly #treeSize: number;
  #budget: number;
  #texts: Files | undefined;
  #errors: Map<Code, number> | undefined;

  constructor(
    private readonly input: AnalyzeInput,
    private readonly analysis: Analysis & Models,
  ) {
    const loaded = analysis.files.filter(({ loadOrder }) => loadOrder !== null);
    this.#treeSize = loaded.reduce((sum, { path }) => sum + this.#sizeOf(path), 0);
    // The first trial starts with nothing cached.
    this.#budget = BUDGET - this.#treeSize;
  }

  /** The fixes to offer for one of the analysis's diagnostics, out of its own and `another`. */
  fixesFor(problem: Diagnostic, another?: Fix): Fix[] {
    return cached(this.#vetted, problem, () =>
      [...(problem.fixes ?? []), ...(another ? [another] : [])]
        .map((fix) => this.#withImportEdits(fix))
        .filter(
          (fix) => !needsTrial(problem, fix) || !this.#affords(fix.edits) || !this.#addsError(fix.edits),
        ),
    );
  }

  /** Whether a fix that was offered untried turns out to add an error. */
  failsLateTrial(problem: Diagnostic, fix: Fix): boolean {
    return this.#budget < 0 && needsTrial(problem, fix) && this.#addsError(fix.edits);
  }

  /** A check sees one file, and so not the imports that name it. */
  #withImportEdits(fix: Fix): Fix {
    const [edit] = fix.edits;
    if (edit?.kind !== 'rename') return fix;
    return { ...fix, edits: [...importEdits(this.#getTexts(), edit.file, edit.to), ...fix.edits] };
  }

  #affords(edits: readonly Edit[]): boolean {
    const edited = new Set(edits.map(({ file }) => file));
    this.#budget -= [...edited].reduce(
      (sum, path) => sum + this.#sizeOf(path),
      this.#treeSize * SHARE_OF_TREE,
    );
    return this.#budget >= 0;
  }

  #addsError(edits: readonly Edit[]): boolean {
    this.#errors ??= countErrors(this.analysis.diagnostics);
    const { diagnostics } = reanalyze(this.analysis, {
      ...this.input,
      files: applyEdits(this.#getTexts(), edits),
    });
    return [...countErrors(diagnostics)].some(([code, count]) => count > (this.#errors?.get(code) ?? 0));
  }

  #sizeOf(path: string): number {
    return getOwn(this.input.files, path)?.length ?? 0;
  }

  #getTexts(): Files {
    this.#texts ??= Object.fromEntries(
      Object.entries(this.input.files).map(([path, content]) => [path, new TextFile(path, content).text]),
    );
    return this.#texts;
  }
}

function needsTrial({ severity }: Diagnostic, { safe }: Fix): boolean {
  return !safe && severity !== 'error';
}

function countErrors(diagnostics: readonly Diagnostic[]): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const { severity, code } of diagnostics)
    if (severity === 'error') counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}
