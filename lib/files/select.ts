import { compareText } from '../core';
import { type Choice, chooseFiles, type ReadTexts } from './choose';
import { findProjectFolder, isJunkFile, isProjectRoot } from './names';
import { type Candidate, type Failure, TreeReader } from './reader';

export interface SelectOptions {
  /** Whether to load a lone file. By default they load unless the top is a project's root, where they may be samples. */
  takesLone?(path: string): boolean;
  /** Files to read even if the engine would not load them. */
  include?: readonly string[];
  /** Looks for a file that was not offered, when an import names it. */
  find?(path: string): Candidate | undefined;
  /** Throws `TreeTooLarge`, instead of taking what fits. */
  wantsWhole?: boolean;
}

export interface Selection extends Omit<Choice, 'chosen'> {
  /** In the order of their paths. */
  files: ReadonlyMap<string, Uint8Array>;
  failures: Failure[];
  /** The files that were not read, and are not in `skipped` or `failures`. */
  others: string[];
}

/**
 * Reads the files that make a tree, for a folder, a drop, a zip and a command alike. A candidate whose path ends
 * in `/` is a folder that could not be listed.
 */
export async function selectFiles(
  candidates: readonly Candidate[],
  options: SelectOptions = {},
): Promise<Selection> {
  const offered = new Map(candidates.map((candidate) => [candidate.path, candidate]));
  const paths = [...offered.keys()].filter((path) => !path.endsWith('/')).sort(compareText);
  const reader = new TreeReader(options.wantsWhole);
  const read = (wanted: readonly string[]): Promise<void> =>
    reader.read(
      wanted.flatMap((path) => offered.get(path) ?? ((!isJunkFile(path) && options.find?.(path)) || [])),
    );
  const readTexts: ReadTexts = async (wanted) => {
    await read(wanted);
    const decoder = new TextDecoder();
    const found = wanted.filter((path) => reader.files.has(path));
    return new Map(found.map((path) => [path, decoder.decode(reader.files.get(path))]));
  };

  const takesLone = !isProjectRoot(paths);
  const choice = await chooseFiles(paths, readTexts, options.takesLone ?? (() => takesLone));
  const added = [...(options.include ?? []), ...[...offered.keys()].filter(isLoadedFolder)];
  await read(added);

  const taken = new Set([...choice.chosen, ...added]);
  const skipped = choice.skipped.filter(({ path }) => !taken.has(path));
  const named = new Set(skipped.map(({ path }) => path));
  const takenFiles = [...reader.files].filter(([path]) => taken.has(path));
  const takenFailures = reader.failures.filter(({ path }) => taken.has(path));
  return {
    files: new Map(takenFiles.sort(([a], [b]) => compareText(a, b))),
    skipped,
    failures: takenFailures.sort((a, b) => compareText(a.path, b.path)),
    others: paths.filter((path) => !taken.has(path) && !named.has(path) && !isJunkFile(path)),
    namesOnly: choice.namesOnly.filter((path) => !taken.has(path)),
  };
}

/** Whether a path is a folder whose files would have loaded. */
function isLoadedFolder(path: string): boolean {
  const top = path.endsWith('/') ? findProjectFolder(path) : undefined;
  return top !== undefined && !`/${path.slice(top.length)}`.includes('/.') && !top.includes('.alp/.');
}
