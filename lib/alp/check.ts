import {
  Budget,
  compareText,
  concat,
  type Diagnostic,
  type Finding,
  type JsonObject,
  LineIndex,
  memoized,
  NONE,
  PROFILES,
  Rows,
  TOO_MANY_PARTS,
  toDiagnostics,
  withinBudget,
} from '../core';
import { type BuiltModel, buildModel, type GetAdvanced } from './build-model';
import { NO_ORDER } from './engines/order/order';
import type { AnalyzeInput, FileInfo } from './input';
import type { AlpObject, Model } from './model';
import { type BuiltFile, withoutReread } from './objects/build-file';
import { FileTree, treeTooLarge } from './project/file-tree';
import { Findings } from './project/findings';
import { guardExtensionFix } from './project/layout-checks';
import { Loader } from './project/loader';
import type { Sources } from './project/source';

/** ALP's part of an `Analysis`. */
export interface AlpResult {
  diagnostics: Diagnostic[];
  objects: JsonObject[];
  files: FileInfo[];
  model: Model;
  /** The work that a later check can reuse. A refused tree has none, so that its memory is freed. */
  cache?: { tree: FileTree; builtModel: BuiltModel; budget: Budget };
}

/** Gives the diagnostics of a file from what the checks found in it. */
export type Diagnoser = (file: CheckedFile, model: Model) => Diagnostic[];

export interface CheckedFile {
  path: string;
  /** Stays the same object for as long as the file's findings do. It is missing when they depend on other files. */
  version: object | undefined;
  listFindings(): Finding[];
  getLines(file: string): LineIndex;
}

/**
 * Checks the `.alp` files of a tree. Given an earlier result's cache, it reuses that work and changes none of it.
 * Without `diagnose`, the profile alone grades the findings.
 */
export function checkAlpWith(
  getAdvanced: GetAdvanced,
  input: AnalyzeInput,
  cache?: AlpResult['cache'],
  diagnose: Diagnoser = ({ path, listFindings, getLines }) =>
    toDiagnostics(path, listFindings(), input.profile ?? 'default', getLines),
): AlpResult {
  // The budget starts with what the cache cost, so it never counts less than a check without a cache would. When it runs
  // out, the check starts over without the cache, so the result never depends on earlier trees.
  const budget = new Budget();
  budget.spent = cache?.budget.spent ?? 0;
  const startOver = (): AlpResult =>
    cache
      ? checkAlpWith(getAdvanced, input, undefined, diagnose)
      : buildRefusedResult(input, treeTooLarge(TOO_MANY_PARTS, 'more'));
  return withinBudget(() => check(getAdvanced, input, cache, budget, diagnose), startOver, budget);
}

function check(
  getAdvanced: GetAdvanced,
  input: AnalyzeInput,
  cache: AlpResult['cache'],
  budget: Budget,
  diagnose: Diagnoser,
): AlpResult {
  const profile = input.profile ?? 'default';
  if (!PROFILES.includes(profile))
    throw new TypeError(`Expected the profile "default", "strict" or "portable", found "${profile}".`);
  const tree = new FileTree(input.files, cache?.tree, getAdvanced);
  const excess = tree.checkSizeLimits();
  if (excess) return buildRefusedResult(input, excess);

  const findings = new Findings();
  const loader = new Loader(tree.sources, tree.layout, findings.report, getAdvanced);
  loader.load();
  for (const root of loader.projects.keys())
    for (const [file, found] of tree.folderFindings(root))
      findings.report(
        file,
        guardExtensionFix(found, tree.sources.get(file), root, () => model),
      );
  const builtModel = buildModel(loader, cache?.builtModel, input, findings, getAdvanced);
  const { model, built } = builtModel;

  const files = tree.describe([...model.files.keys()]);
  const getLines = (file: string): LineIndex => tree.sources.get(file)?.lines ?? new LineIndex('');
  const byFile = files.map(({ path }, index) => {
    // The loaded files come first, in the same order.
    const file = built[index];
    const across = findings.byFile.get(path);
    const listFindings = (): Finding[] => joinFindings(tree.sources, path, file, across);
    return diagnose({ path, version: across ? undefined : file, listFindings, getLines }, model);
  });
  const diagnostics = concat(byFile);
  const objects = listTopLevelData(model);
  return { diagnostics, objects, files, model, cache: { tree, builtModel, budget } };
}

const getTopLevelData = memoized((objects: readonly AlpObject[]) => {
  const found: JsonObject[] = [];
  for (const { parent, data } of objects) if (!parent) found.push(data);
  return found;
});

function listTopLevelData({ files }: Model): JsonObject[] {
  return concat(Array.from(files.values(), ({ objects }) => getTopLevelData(objects)));
}

function joinFindings(
  sources: Sources,
  path: string,
  built: BuiltFile | undefined,
  across: Finding[] = [],
): Finding[] {
  if (!built) return across;
  return [
    ...withoutReread(sources.get(path)?.parsed.findings ?? [], built.reread),
    ...built.findings,
    ...across,
  ];
}

function buildRefusedResult({ files }: AnalyzeInput, reason: Finding): AlpResult {
  const paths = Object.keys(files).sort(compareText);
  return {
    diagnostics: toDiagnostics(paths[0] ?? '', [reason], 'default', () => new LineIndex('')),
    objects: [],
    files: paths.map((path) => ({
      path,
      role: 'Not loaded: the tree is too large',
      loadOrder: null,
      mutability: [],
    })),
    model: {
      files: new Map(),
      projects: [],
      objects: [],
      removed: [],
      ids: { find: () => undefined, findOnly: () => NONE },
      targets: new Rows(),
      order: NO_ORDER,
    },
  };
}
