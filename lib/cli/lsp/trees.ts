import { findHome, holdsHome } from './extents';
import type { Tree } from './project';

/** Every tree, as of one moment. */
export class Trees {
  readonly all: Tree[] = [];
  readonly #owners = new Map<string, Tree>();

  add(tree: Tree): void {
    this.all.push(tree);
    for (const path of tree.files.keys())
      if (!this.#owners.has(path) || isHomeOf(tree, path)) this.#owners.set(path, tree);
  }

  /** Finds the tree that answers for a file. Several may import it, and then its own project comes first. */
  findOwner(path: string): Tree | undefined {
    return this.#owners.get(path);
  }
}

function isHomeOf({ extent }: Tree, path: string): boolean {
  const home = findHome(path);
  return home !== undefined && holdsHome(extent, home);
}
