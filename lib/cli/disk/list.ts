import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PLAN_FILE } from '../../aegis/layout';
import { SETTINGS_FILE } from '../../core';
import { PROJECT_FOLDERS } from '../../files';
import { UsageError } from '../main';
import {
  contains,
  linksToOtherFileType,
  listSelfAndAncestors,
  treePath,
  tryStat,
  walk,
  walkWithLinks,
} from './walk';

/**
 * Lists the files under `folders`, and the project files in `home`, as paths relative to `root`.
 * A folder that cannot be read is listed itself, with a final `/`.
 */
export function listFiles(root: string, folders: readonly string[], home?: string): string[] {
  const paths = new Set<string>();
  const add = (found: Iterable<string>): void => {
    for (const path of found) paths.add(treePath(root, path));
  };
  const onUnreadable = (folder: string) => paths.add(`${treePath(root, folder)}/`);
  for (const folder of new Set(folders)) add(walk(folder, onUnreadable));
  if (home === undefined || folders.includes(home)) return [...paths];
  add(['.alpignore', '.gitignore', SETTINGS_FILE, PLAN_FILE].map((name) => join(home, name)).filter(tryStat));
  for (const folder of PROJECT_FOLDERS.map((name) => join(home, name))) {
    if (tryStat(folder)?.isDirectory()) add(walkWithLinks(folder, onUnreadable));
  }
  return [...paths];
}

/** Lists those of `paths`, which need not exist, that `listFiles` would find. */
export function listAmong(
  root: string,
  folders: readonly string[],
  home: string,
  paths: Iterable<string>,
): string[] {
  const tops = [...folders, ...PROJECT_FOLDERS.map((name) => join(home, name))];
  return [...paths]
    .filter((path) => dirname(path) === home || tops.some((top) => contains(top, path)))
    .map((path) => treePath(root, path));
}

/** Lists the files that the `include` paths add to a tree. A folder adds only its `.alp` files. */
export function listIncluded(root: string, include: readonly string[], offered: readonly string[]): string[] {
  return include.flatMap((given) => {
    const path = resolve(given);
    if (!contains(root, path)) throw new UsageError(`${given} lies outside ${root}, where the tree starts.`);
    if (!statSync(given).isDirectory()) return treePath(root, path);
    const isInside = within(root, [path]);
    return offered.filter(
      (file) => /\.alp$/i.test(file) && isInside(file) && !linksToOtherFileType(join(root, file)),
    );
  });
}

/** Tests whether a file of a tree is one of these paths, or lies under one. */
export function within(root: string, paths: readonly string[]): (file: string) => boolean {
  const tops = new Set(paths.map((path) => resolve(path)));
  if (listSelfAndAncestors(root).some((above) => tops.has(above))) return () => true;
  return (file) => listSelfAndAncestors(join(root, file)).some((above) => tops.has(above));
}
