import { getOwn } from '../../../lib/core';
import { type Candidate, isIgnoreFile, type LeftOut, listGitignored, openFiles } from '../../../lib/files';
import type { Connection } from '../store/state';

export interface Added {
  paths: readonly string[];
  /** The files that a `.gitignore` on disk hides. */
  ignored: readonly string[];
  failures: readonly LeftOut[];
}

/** Finds the files that opening the folder again would add to the base. It reads no file of the base but ignore files. */
export async function findAdded(
  candidates: readonly Candidate[],
  { folder, top, base }: Connection,
): Promise<Added> {
  const { files, failures } = await openFiles(
    candidates.map((candidate) => {
      const { path } = candidate;
      const text = isIgnoreFile(path)
        ? undefined
        : getOwn(base.files, top + path.slice(folder.name.length + 1));
      return text === undefined
        ? candidate
        : { path, size: () => text.length, read: () => new TextEncoder().encode(text) };
    }),
  );
  const paths = Object.keys(files).filter((path) => !Object.hasOwn(base.files, path));
  return { paths, ignored: listGitignored(files), failures };
}
