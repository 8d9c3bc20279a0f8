import type { checkAegis } from '../aegis/check';
import { findContextFolder } from '../aegis/context-folder';
import type { AegisTree } from '../aegis/model';
import type { AegisSummary } from '../aegis/summary';
import type { Advanced } from '../alp/build-model';
import { type AlpResult, checkAlpWith } from '../alp/check';
import type { AnalyzeInput, FileInfo } from '../alp/input';
import { type Diagnostic, type JsonObject, onDemand, type Profile } from '../core';
import type { checkPortable } from '../portable';
import { withImportEdits } from './rename-fixes';

export interface Analysis {
  /** By file in load order, then by position. */
  diagnostics: Diagnostic[];
  /** The top-level objects, in load and source order. */
  objects: JsonObject[];
  /** Every file of the input: the loaded ones in load order, then the rest by path. */
  files: FileInfo[];
  /** One entry for each `.context/` folder. */
  aegis: AegisSummary[];
}

/** The internal models of an analysis. A later analysis that reuses them does not change them. */
export interface Models extends Pick<AlpResult, 'model' | 'cache'> {
  aegisTrees: readonly AegisTree[];
  options: AnalyzerOptions;
}

interface AnalyzerOptions {
  /** The parts of ALP's checker that most trees do without. When they are not given, `prepare` loads them. */
  readonly advanced?: Advanced;
  /** The Aegis checker needs `yaml`, which is large and rarely used. When it is not given, `prepare` loads it. */
  readonly checkAegis?: typeof checkAegis;
  /** Only the portable profile needs these rules. When they are not given, `prepare` loads them. */
  readonly checkPortable?: typeof checkPortable;
  /** The time that fixes write into Aegis records when the input has no `now`. */
  readonly today?: string;
}

const loadAdvanced = onDemand(() => import('../alp/advanced'));
const loadAegis = onDemand(() => import('../aegis/check'));
const loadPortable = onDemand(() => import('../portable'));

class AdvancedNotLoaded extends Error {}

/** Analyses a tree of both languages as it is edited. Each analysis reuses the work of the one before. */
export class Analyzer {
  #last: Omit<Models, 'model'>;

  constructor(options: AnalyzerOptions = {}) {
    this.#last = { options, aegisTrees: [] };
  }

  /** Downloads all that a tree with these paths may need under the profile, so that `analyze` can be called. */
  async prepare(paths: Iterable<string>, profile?: Profile): Promise<void> {
    await Promise.all([this.#loadAdvanced(), this.#loadCheckers(paths, profile)]);
  }

  /** Needs no `prepare`, and downloads only what this tree turns out to need. */
  async loadAndAnalyze(input: AnalyzeInput): Promise<Analysis & Models> {
    await this.#loadCheckers(Object.keys(input.files), input.profile);
    try {
      return this.analyze(input);
    } catch (thrown) {
      if (!(thrown instanceof AdvancedNotLoaded)) throw thrown;
      await this.#loadAdvanced();
      return this.analyze(input);
    }
  }

  async #loadAdvanced(): Promise<void> {
    if (!this.#last.options.advanced) this.#addOptions({ advanced: await loadAdvanced() });
  }

  async #loadCheckers(paths: Iterable<string>, profile?: Profile): Promise<void> {
    if (!this.#last.options.checkAegis && holdsContext(paths))
      this.#addOptions({ checkAegis: (await loadAegis()).checkAegis });
    if (!this.#last.options.checkPortable && profile === 'portable')
      this.#addOptions({ checkPortable: (await loadPortable()).checkPortable });
  }

  #addOptions(options: AnalyzerOptions): void {
    this.#last = { ...this.#last, options: { ...this.#last.options, ...options } };
  }

  analyze(input: AnalyzeInput): Analysis & Models {
    const analysis = analyzeAfter(this.#last, input);
    this.#last = analysis;
    return analysis;
  }
}

/** Analyses a tree, reusing an earlier analysis's work on each file that is the same in both. */
export function analyzeAfter(
  { cache, aegisTrees, options }: Omit<Models, 'model'>,
  input: AnalyzeInput,
): Analysis & Models {
  const isPortable = input.profile === 'portable';
  if (isPortable && !options.checkPortable)
    throw new Error('The portable rules are not loaded. Wait for `prepare` first.');
  const getAdvanced = (): Advanced => {
    if (options.advanced) return options.advanced;
    throw new AdvancedNotLoaded('The advanced checks are not loaded. Wait for `prepare` first.');
  };
  const checked = checkAlpWith(getAdvanced, input, cache, isPortable ? options.checkPortable : undefined);
  const alp = { ...checked, diagnostics: withImportEdits(checked.diagnostics, input.files), options };
  const isRefused = alp.diagnostics[0]?.code === 'tree-too-large';
  if (isRefused || !holdsContext(Object.keys(input.files))) return { ...alp, aegis: [], aegisTrees: [] };
  if (!options.checkAegis) throw new Error('The Aegis checker is not loaded. Wait for `prepare` first.');
  const now = input.now ?? options.today;
  const { trees, summaries, diagnostics } = options.checkAegis({ ...input, now }, aegisTrees);
  return {
    ...alp,
    diagnostics: [...alp.diagnostics, ...diagnostics],
    files: withAegisFiles(alp.files, trees),
    aegis: summaries,
    aegisTrees: trees,
  };
}

function holdsContext(paths: Iterable<string>): boolean {
  for (const path of paths) if (findContextFolder(path) !== undefined) return true;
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
