import { getFileRole, groupByFolder } from '../aegis/layout';
import { whyNotLoaded } from '../alp/project/file-info';
import { buildTreeLayout, isInDotFolder, type Layout, splitAtAlpFolder } from '../alp/project/layout';
import { misnamedStem } from '../alp/project/layout-checks';
import { RequestedFiles } from '../alp/project/requested-files';
import { Source } from '../alp/project/source';
import {
  baseName,
  buildIgnoreMatcher,
  foldersAbove,
  getParentFolder,
  SETTINGS_FILE,
  withinBudget,
} from '../core';
import { findProjectFolder, isJunkFile } from './names';

export interface LeftOut {
  path: string;
  /** A clause about the file, without a full stop: "it is in a dot-folder". */
  reason: string;
}

/** Gives the text of those of the paths that exist and can be read. */
export type ReadTexts = (paths: readonly string[]) => Promise<ReadonlyMap<string, string>>;

export interface Choice {
  /** The files that the engine reads. An import may have named one that was not offered, or does not exist. */
  chosen: ReadonlySet<string>;
  /** The offered files that look like ALP and are not chosen. */
  skipped: LeftOut[];
  /** The offered files that are not chosen, and that the engine judges by their names alone. */
  namesOnly: string[];
}

/**
 * Decides which files the engine reads, and reads no others. `takesLone` is asked about each `.alp` file
 * outside `.alp/` and `.context/` that nothing imports.
 */
export async function chooseFiles(
  offered: readonly string[],
  readTexts: ReadTexts,
  takesLone: (path: string) => boolean,
): Promise<Choice> {
  const paths = offered.filter((path) => !isJunkFile(path));
  const alpFiles = paths.filter((path) => path.endsWith('.alp') || isMisnamed(path));
  const alpIgnores = filesAbove(alpFiles, '.alpignore', paths);
  const ignoreTexts = await readTexts(alpIgnores);
  const sources = new Map(
    [...alpFiles, ...alpIgnores].map((path) => [path, new Source(path, ignoreTexts.get(path) ?? '')]),
  );
  const layout = withinBudget(
    () => buildTreeLayout(sources, () => ({ buildIgnoreMatcher })),
    () => undefined,
  );
  if (!layout) {
    // The engine gets these names, and then refuses the tree for the same reason.
    const skipped = alpFiles.map((path) => ({ path, reason: '.alpignore has too many patterns to apply' }));
    return { chosen: new Set(alpIgnores), skipped, namesOnly: alpFiles };
  }

  const aegis = splitAegisFiles(paths);
  const folders = [...layout.folders.values()].filter(({ isCached }) => !isCached);
  const isWanted = (path: string): boolean =>
    !baseName(path).startsWith('.') && (findProjectFolder(path) !== undefined || takesLone(path));
  const wanted = [
    ...folders.flatMap(({ files }) => files),
    ...layout.lone.filter(isWanted),
    ...aegis.checked,
  ];
  const chosen = await readWithImports(wanted, new RequestedFiles(sources, layout), readTexts);

  // The engine needs these names to report that `.alpignore` hides a `project.alp`.
  const hiddenRoots = folders
    .map(({ root }) => `${root}.alp/project.alp`)
    .filter((path) => layout.ignored.has(path));
  const gitIgnores = filesAbove([...chosen], '.gitignore', paths);
  const settings = filesAbove([...chosen], SETTINGS_FILE, paths);
  await readTexts([...gitIgnores, ...settings]);
  const usedAlpIgnores = filesAbove([...chosen, ...layout.ignored.keys()], '.alpignore', paths);
  for (const path of [...usedAlpIgnores, ...gitIgnores, ...settings]) chosen.add(path);

  const lone = new Set(layout.lone);
  const skipped = paths
    .filter((path) => !chosen.has(path) && (/.\.alp(\.txt)?$/i.test(baseName(path)) || isMisnamed(path)))
    .map((path) => ({ path, reason: whySkipped(path, layout, lone.has(path)) }));
  const namesOnly = [...hiddenRoots, ...folders.flatMap(({ others }) => others), ...aegis.unchecked];
  return { chosen, skipped, namesOnly: namesOnly.filter((path) => !chosen.has(path)) };
}

async function readWithImports(
  first: readonly string[],
  requests: RequestedFiles,
  readTexts: ReadTexts,
): Promise<Set<string>> {
  const chosen = new Set<string>();
  for (let next = first; next.length > 0; ) {
    for (const path of next) chosen.add(path);
    const texts = [...(await readTexts(next))].filter(([path]) => path.endsWith('.alp'));
    const namesOthers = texts.map(([path, text]) => requests.give(path, text)).includes(true);
    // If the budget runs out, reading stops, and the engine will refuse the files read so far.
    const requested = namesOthers
      ? withinBudget(
          () => [...requests.find()],
          () => [],
        )
      : [];
    next = requested.filter((path) => !chosen.has(path));
  }
  return chosen;
}

/** The files with this name that lie beside or above any of `below`. */
function filesAbove(below: readonly string[], name: string, paths: readonly string[]): string[] {
  const folders = foldersAbove(below);
  return paths.filter((path) => baseName(path) === name && folders.has(getParentFolder(path)));
}

/** Splits Aegis files by whether they are checked. A cached clone's `.context/` belongs to another project. */
function splitAegisFiles(paths: readonly string[]): { checked: string[]; unchecked: string[] } {
  const files = { checked: [] as string[], unchecked: [] as string[] };
  for (const [folder, inside] of groupByFolder(paths)) {
    if (splitAtAlpFolder(folder)) continue;
    for (const path of inside)
      files[getFileRole(folder, path).format === 'other' ? 'unchecked' : 'checked'].push(path);
  }
  return files;
}

/** Whether a file in `.alp/` seems meant to load, as `project.yaml` does. */
function isMisnamed(path: string): boolean {
  const inner = splitAtAlpFolder(path)?.inner;
  return inner !== undefined && !isInDotFolder(inner) && misnamedStem(baseName(path)) !== undefined;
}

function whySkipped(path: string, layout: Layout, isLone: boolean): string {
  if (!isLone) return whyNotLoaded(path, layout);
  return baseName(path).startsWith('.')
    ? 'it is a hidden file'
    : "it lies outside the project's .alp/ folder, and nothing imports it";
}
