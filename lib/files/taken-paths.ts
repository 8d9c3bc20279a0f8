import { foldName, listAncestorFolders } from './entries';

/** The paths of some files, as a disk that ignores case sees them. */
export class TakenPaths {
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();

  constructor(paths: Iterable<string>) {
    for (const path of paths) this.add(path);
  }

  add(path: string): void {
    const folded = foldName(path);
    this.#files.add(folded);
    for (const folder of listAncestorFolders(folded)) this.#folders.add(folder);
  }

  /** Whether a file could not lie beside them: it has the name of one, or either is where the other needs a folder. */
  clashes(path: string): boolean {
    const folded = foldName(path);
    return (
      this.#files.has(folded) ||
      this.#folders.has(`${folded}/`) ||
      listAncestorFolders(folded).some((folder) => this.#files.has(folder.slice(0, -1)))
    );
  }
}
