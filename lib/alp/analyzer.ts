import { Budget, TOO_MANY_PARTS, withinBudget } from '../core/budget';
import type { Diagnostic, Finding } from '../core/diagnostics/diagnostic';
import type { Profile } from '../core/diagnostics/severity';
import { toDiagnostics } from '../core/diagnostics/to-diagnostics';
import type { JsonObject } from '../core/json';
import { LineIndex } from '../core/text/line-index';
import { compareText } from '../core/text/strings';
import type { Analysis, AnalyzeInput } from './analysis';
import { buildModel } from './build-model';
import { NO_ORDER, Orderer } from './engines/order/order';
import type { Model, Project } from './model';
import { type BuiltFile, withoutReread } from './objects/build-file';
import { TypeTables } from './project/custom-types';
import { FileTree, treeTooLarge } from './project/file-tree';
import { Findings } from './project/findings';
import { Linker } from './project/link';
import { Loader } from './project/loader';

export interface Analyzer {
  /** Gives what `analyze` gives, and reuses the work on each file that is the same as last time. */
  analyze(input: AnalyzeInput): Analysis & { model: Model };
}

/** Checks a tree of files, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files };
}

export function createAnalyzer(): Analyzer {
  let analyzer = new CachingAnalyzer();
  // The budget lasts as long as the caches, so it has paid for at least what a cold analysis would build.
  // When it runs out, a cold analysis decides, and so the verdict on a tree never depends on earlier trees.
  let budget = new Budget();
  const run: Analyzer['analyze'] = (input) => {
    const isCold = budget.spent === 0;
    const startOver = () => {
      analyzer = new CachingAnalyzer();
      budget = new Budget();
      if (!isCold) return run(input);
      return refusal(Object.keys(input.files).sort(compareText), treeTooLarge(TOO_MANY_PARTS, 'more'));
    };
    return withinBudget(() => analyzer.analyze(input), startOver, budget);
  };
  return { analyze: run };
}

class CachingAnalyzer implements Analyzer {
  readonly #tree = new FileTree();
  readonly #caches = { tables: new TypeTables(), linker: new Linker(), orderer: new Orderer() };
  #projects: ReadonlyMap<string, Project> = new Map();
  /** For files that nothing across files had anything to say about. */
  readonly #published = new WeakMap<BuiltFile, { profile: Profile; diagnostics: Diagnostic[] }>();

  analyze(input: AnalyzeInput): Analysis & { model: Model } {
    const tree = this.#tree;
    const profile = input.profile ?? 'default';
    if (profile !== 'default' && profile !== 'strict')
      throw new TypeError(`Expected the profile "default" or "strict", found "${profile}".`);
    tree.update(input.files);
    const excess = tree.excess();
    if (excess) return refusal([...tree.sources.keys()].sort(compareText), excess);

    const findings = new Findings();
    const loader = new Loader(tree.sources, tree.layout, this.#projects, findings.report);
    loader.load();
    this.#projects = loader.projects;
    for (const root of loader.projects.keys())
      for (const [file, found] of tree.folderFindings(root)) findings.report(file, found);
    this.#caches.tables.startAnalysis();
    const { model, built } = buildModel(loader, this.#caches, input, findings);

    const files = tree.describe([...model.files.keys()]);
    const diagnostics = files.flatMap(({ path }, index) =>
      this.#publish(path, built[index], findings.byFile.get(path), profile),
    );
    const objects: JsonObject[] = [];
    for (const { parent, data } of model.objects) if (!parent) objects.push(data);
    return { diagnostics, objects, files, model };
  }

  #publish(
    path: string,
    built: BuiltFile | undefined,
    across: Finding[] | undefined,
    profile: Profile,
  ): Diagnostic[] {
    const known = built && !across ? this.#published.get(built) : undefined;
    if (known?.profile === profile) return known.diagnostics;
    const { sources } = this.#tree;
    const own = built
      ? [...withoutReread(sources.get(path)?.parsed.findings ?? [], built.reread), ...built.findings]
      : [];
    const diagnostics = toDiagnostics(
      path,
      [...own, ...(across ?? [])],
      profile,
      (file) => sources.get(file)?.lines ?? new LineIndex(''),
    );
    if (built && !across) this.#published.set(built, { profile, diagnostics });
    return diagnostics;
  }
}

function refusal(paths: readonly string[], reason: Finding): Analysis & { model: Model } {
  return {
    diagnostics: toDiagnostics(paths[0] ?? '', [reason], 'default', () => new LineIndex('')),
    objects: [],
    files: paths.map((path) => ({
      path,
      role: 'Not loaded: the tree is too large',
      loadOrder: null,
      mutability: [],
    })),
    model: { files: new Map(), projects: [], objects: [], removed: [], order: NO_ORDER },
  };
}
