import { createReadStream, statSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { PLAN_FILE } from '../../aegis/layout';
import { CallError } from '../main';
import { commonFolder, declaredFolders, holderOf, homeOf, workspaceOf } from './discover';
import { type DiskTree, readLoneFile, readTree } from './read';
import { contains, PROJECT_FOLDERS, statOf, treePath, walk, walkWithLinks } from './walk';

/** What a path on the command line stands for. Its tree may hold more, since a file is read in its project. */
export interface Target extends DiskTree {
  /** Set when the path names one file. */
  file?: string;
  /** Whether a file of the tree was asked about. */
  covers(file: string): boolean;
  /** A file of the tree as the user would name it. */
  show(file: string): string;
}

/** A file in its project, a folder's project in its workspace, or a lone file. `-` is standard input. */
export async function discoverTarget(given: string): Promise<Target> {
  if (given === '-') return loneTarget(given);
  const path = resolve(given);
  const isFolder = statSync(given).isDirectory();
  const home = isFolder ? homeOf(path) : holderOf(path);
  if (home === undefined) return isolatedTarget(given);

  const workspace = workspaceOf(home);
  const declared = workspace === undefined ? [] : declaredFolders(workspace);
  const root = commonFolder(workspace ?? home, declared);
  const paths = function* (): Generator<string> {
    yield* workspace === undefined ? ownFiles(home) : walk(workspace);
    for (const folder of declared) if (folder !== workspace) yield* walk(folder);
    if (isFolder && holderOf(path) === undefined) yield* walk(path);
  };
  // A project's root holds documentation and samples too; a folder that is named for itself is read in full.
  const tree = readTree(root, paths(), (lone) => isFolder && path !== home && contains(path, lone));
  const show = (file: string): string =>
    isAbsolute(given) ? join(root, file) : treePath(process.cwd(), join(root, file));

  if (isFolder) {
    return nonEmpty(given, {
      ...tree,
      show,
      covers: (file) => home === workspace || contains(home, join(root, file)),
    });
  }
  const file = treePath(root, path);
  return { ...tree, file, show, covers: (other) => other === file };
}

/** A file by itself, or a folder as its own root, whatever lies above. */
export async function isolatedTarget(given: string): Promise<Target> {
  if (given === '-' || !statSync(given).isDirectory()) return loneTarget(given);
  const path = resolve(given);
  const isProjectFolder = PROJECT_FOLDERS.includes(basename(path));
  const root = isProjectFolder ? join(given, '..') : given;
  const tree = readTree(resolve(root), isProjectFolder ? ownFiles(resolve(root)) : walk(path), () => true);
  return nonEmpty(given, { ...tree, covers: () => true, show: (file) => join(root, file) });
}

async function loneTarget(given: string): Promise<Target> {
  const piped = given === '-';
  // The engine reads only `.alp` files, and a file that is named outright must be read.
  const file = `${basename(piped ? 'stdin' : given, '.alp').replaceAll('\\', '-')}.alp`;
  const tree = await readLoneFile(file, piped ? process.stdin : createReadStream(given));
  return { ...tree, file, covers: () => true, show: () => (piped ? '<stdin>' : given) };
}

function* ownFiles(home: string): Generator<string> {
  yield* ['.alpignore', '.gitignore', PLAN_FILE].map((name) => join(home, name));
  for (const name of PROJECT_FOLDERS) {
    if (statOf(join(home, name))?.isDirectory()) yield* walkWithLinks(join(home, name));
  }
}

function nonEmpty(given: string, target: Target): Target {
  if (target.excess || Object.keys(target.files).length > 0) return target;
  throw new CallError(`${given} holds no .alp files.`);
}
