import type { checkAegis } from '../aegis/check';
import { findContextFolder, getContextRoot } from '../aegis/context-folder';
import type { AegisTree } from '../aegis/model';
import type { AegisSummary } from '../aegis/summary';
import type { Advanced } from '../alp/build-model';
import { type AlpResult, checkAlpWith } from '../alp/check';
import type { AnalyzeInput, FileInfo } from '../alp/input';
import {
  type Diagnostic,
  getParentFolder,
  isSettingsFile,
  type JsonObject,
  onDemand,
  type Profile,
} from '../core';
import {
  createDiagnoser,
  diagnoseSettings,
  Gradings,
  loadSettingsReader,
  type PortableCheck,
  readSettings,
  type SettingsFile,
  type SettingsReader,
} from '../settings';
import { withImportEdits } from './rename-fixes';

export interface Analysis {
  /** Those of the settings first, then by file in load order, then by position. */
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
  settingsFiles: readonly SettingsFile[];
  gradings: Gradings;
  options: AnalyzerOptions;
}

export type Reusable = Omit<Models, 'model' | 'gradings'>;

interface AnalyzerOptions {
  /** The parts of ALP's checker that most trees do without. When they are not given, `prepare` loads them. */
  readonly advanced?: Advanced;
  /** The Aegis checker needs `yaml`, which is large and rarely used. When it is not given, `prepare` loads it. */
  readonly checkAegis?: typeof checkAegis;
  /** Only the portable profile and settings need these rules. When they are not given, `prepare` loads them. */
  readonly checkPortable?: PortableCheck;
  /** When it is not given, `prepare` loads it. */
  readonly SettingsFile?: SettingsReader;
  /** The time that fixes write into Aegis records when the input has no `now`. */
  readonly today?: string;
  /** Raises the cap on a file's diagnostics, for a caller that shows none of them. */
  readonly maxDiagnostics?: number;
}

const loadAdvanced = onDemand(() => import('../alp/advanced'));
const loadAegis = onDemand(() => import('../aegis/check'));
const loadPortable = onDemand(() => import('../portable'));

class AdvancedNotLoaded extends Error {}

/** Analyses a tree of both languages as it is edited. Each analysis reuses the work of the one before. */
export class Analyzer {
  #last: Reusable;

  constructor(options: AnalyzerOptions = {}) {
    this.#last = { options, aegisTrees: [], settingsFiles: [] };
  }

  /** Downloads all that a tree with these paths may need under the profile, so that `analyze` can be called. */
  async prepare(paths: readonly string[], profile?: Profile): Promise<void> {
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

  async #loadCheckers(paths: readonly string[], profile?: Profile): Promise<void> {
    const hasSettings = paths.some(isSettingsFile);
    if (!this.#last.options.SettingsFile && hasSettings)
      this.#addOptions({ SettingsFile: (await loadSettingsReader()).SettingsFile });
    if (!this.#last.options.checkAegis && holdsContext(paths))
      this.#addOptions({ checkAegis: (await loadAegis()).checkAegis });
    if (!this.#last.options.checkPortable && (hasSettings || profile === 'portable'))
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
  { cache, aegisTrees, settingsFiles: earlier, options }: Reusable,
  input: AnalyzeInput,
): Analysis & Models {
  const settingsFiles = input.ignoreSettings ? [] : readSettings(input.files, earlier, options.SettingsFile);
  const byFolder = new Map(settingsFiles.map(({ path, settings }) => [getParentFolder(path), settings]));
  const gradings = new Gradings(byFolder, input.profile, options.maxDiagnostics);
  const getAdvanced = (): Advanced => {
    if (options.advanced) return options.advanced;
    throw new AdvancedNotLoaded('The advanced checks are not loaded. Wait for `prepare` first.');
  };
  const checked = checkAlpWith(
    getAdvanced,
    input,
    cache,
    createDiagnoser(gradings, !input.ignoreSettings, options.checkPortable),
  );
  const alp = {
    ...checked,
    diagnostics: withImportEdits(checked.diagnostics, input.files),
    aegis: [],
    aegisTrees: [],
    settingsFiles,
    gradings,
    options,
  };
  if (alp.diagnostics[0]?.code === 'tree-too-large') return alp;
  const both = holdsContext(Object.keys(input.files)) ? addAegis(alp, input, aegisTrees) : alp;
  if (settingsFiles.length === 0) return both;
  const roots = new Set([
    ...both.model.projects.map(({ root }) => root),
    ...both.aegisTrees.map(({ folder }) => getContextRoot(folder)),
  ]);
  return { ...both, diagnostics: [...diagnoseSettings(settingsFiles, roots), ...both.diagnostics] };
}

function addAegis(
  alp: Analysis & Models,
  input: AnalyzeInput,
  earlier: readonly AegisTree[],
): Analysis & Models {
  const { checkAegis, today } = alp.options;
  if (!checkAegis) throw new Error('The Aegis checker is not loaded. Wait for `prepare` first.');
  const { trees, summaries, diagnostics } = checkAegis(
    { files: input.files, now: input.now ?? today, getGrading: alp.gradings.forContext },
    earlier,
  );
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
  const roles = new Map(
    trees.flatMap((tree) =>
      Array.from(tree.files, ([path, { role, isChecked }]) => [path, { ...role, isChecked }]),
    ),
  );
  const loaded = files.filter(({ loadOrder }) => loadOrder !== null);
  for (const { path } of loaded) roles.delete(path);
  for (const [path, { role, isChecked, kind }] of roles) {
    if (!isChecked) continue;
    const mutability = kind === 'session' ? 'append-only' : kind ? 'agent-modified' : 'rarely-changed';
    loaded.push({ path, role, loadOrder: loaded.length + 1, mutability: [mutability] });
  }
  const rest = files.flatMap((file) => {
    const known = roles.get(file.path);
    if (file.loadOrder !== null || known?.isChecked) return [];
    return known ? { ...file, role: known.role } : file;
  });
  return [...loaded, ...rest];
}
