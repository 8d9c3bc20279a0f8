import type { AegisChecker } from '../aegis/checker';
import { contextFolderOf } from '../aegis/layout';
import type { AegisTree } from '../aegis/model';
import type { AegisSummary } from '../aegis/summary';
import type { Analysis as AlpAnalysis, AnalyzeInput, FileInfo } from '../alp/analysis';
import { createAnalyzer } from '../alp/analyzer';
import type { Model } from '../alp/model';

export interface Analysis extends AlpAnalysis {
  /** One entry for each `.context/` folder. */
  aegis: AegisSummary[];
}

/** With the models of both engines, which are not public. */
export interface FullAnalysis extends Analysis {
  model: Model;
  aegisTrees: readonly AegisTree[];
  /** An analyzer for a variant of this tree. It has loaded what this one has, and leaves these models valid. */
  fork(): JoinedAnalyzer;
}

/**
 * Both engines as one. Nothing here imports `yaml`, which is large and which most trees do not need: the Aegis
 * checker is either handed in, or fetched by `prepare`.
 */
export class JoinedAnalyzer {
  readonly #alp = createAnalyzer();
  #aegis: AegisChecker | undefined;
  readonly #today: string | undefined;

  /** `today` is the time that fixes write into Aegis records when the input has no `now`. */
  constructor(aegis?: AegisChecker, today?: string) {
    this.#aegis = aegis;
    this.#today = today;
  }

  /** What to wait for before a tree with these paths can be analysed, if anything. */
  prepare(paths: Iterable<string>): Promise<void> | undefined {
    if (this.#aegis || !holdsContext(paths)) return undefined;
    return import('../aegis/checker').then(({ AegisChecker }) => {
      this.#aegis ??= new AegisChecker();
    });
  }

  analyze(input: AnalyzeInput): FullAnalysis {
    const alp = {
      ...this.#alp.analyze(input),
      fork: () => new JoinedAnalyzer(this.#aegis?.fork(), this.#today),
    };
    const isRefused = alp.diagnostics[0]?.code === 'tree-too-large';
    if (isRefused || !holdsContext(Object.keys(input.files))) return { ...alp, aegis: [], aegisTrees: [] };
    if (!this.#aegis) throw new Error('The Aegis checker is not loaded. Wait for `prepare` first.');
    const { trees, summaries, diagnostics } = this.#aegis.check({ ...input, now: input.now ?? this.#today });
    return {
      ...alp,
      diagnostics: [...alp.diagnostics, ...diagnostics],
      files: withAegisFiles(alp.files, trees),
      aegis: summaries,
      aegisTrees: trees,
    };
  }
}

function holdsContext(paths: Iterable<string>): boolean {
  for (const path of paths) if (contextFolderOf(path) !== undefined) return true;
  return false;
}

/** The files that Aegis checks follow those that ALP loads. */
function withAegisFiles(files: readonly FileInfo[], trees: readonly AegisTree[]): FileInfo[] {
  const roles = new Map(trees.flatMap((tree) => Array.from(tree.files, ([path, { role }]) => [path, role])));
  const loaded = files.filter(({ loadOrder }) => loadOrder !== null);
  for (const { path } of loaded) roles.delete(path);
  for (const [path, { role, format, kind }] of roles) {
    if (format === 'other') continue;
    const mutability = kind === 'session' ? 'append-only' : kind ? 'agent-modified' : 'rarely-changed';
    loaded.push({ path, role, loadOrder: loaded.length + 1, mutability: [mutability] });
  }
  const rest = files.flatMap((file) => {
    const known = roles.get(file.path);
    if (file.loadOrder !== null || (known && known.format !== 'other')) return [];
    return known ? { ...file, role: known.role } : file;
  });
  return [...loaded, ...rest];
}
