import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { buildIgnoreMatcher, type Files, foldersAbove, withinBudget } from '../../core';
import { findGitignored } from '../../files';
import { UsageError } from '../main';
import { readSmallFile } from './discover';
import { contains, listSelfAndAncestors, resolveLinks, treePath, tryStat } from './walk';

// The engine sees only the ignore files inside a tree. These functions also read those above its root.

const EXCLUDES = '.git/info/exclude';

/** The files of a tree that an `.alpignore` in `top` or below it hides, each with the full path of the one that does. */
export function findAlpignored(top: string, root: string, files: readonly string[]): Map<string, string> {
  const paths = new Map(files.map((file) => [file, treePath(top, join(root, file))]));
  const ignoreFiles = readIgnoreFiles('.alpignore', top, paths.values());
  const findRule = buildIgnoreMatcher(Object.entries(ignoreFiles));
  const listHidden = (): [string, string][] =>
    [...paths].flatMap(([file, path]) => {
      const rule = findRule(path);
      return rule ? [[file, join(top, rule.file)]] : [];
    });
  const refuse = (): never => {
    throw new UsageError(`There are too many patterns to apply in ${Object.keys(ignoreFiles).join(', ')}.`);
  };
  return new Map(withinBudget(listHidden, refuse));
}

/** Whether a path leads, by a symbolic link, to a file that an `.alpignore` in `top` or below it hides. */
export function leadsToAlpignored(top: string, path: string): boolean {
  const [realTop, real] = [realpathSync.native(top), tryStat(path) ? realpathSync.native(path) : path];
  const file = treePath(realTop, real);
  if (file === treePath(top, path) || !contains(realTop, real)) return false;
  return findAlpignored(realTop, realTop, [file]).size > 0;
}

/** Finds the files that Git ignores or that a symbolic link places outside the tree, each with the reason. */
export function findPrivateFiles(
  root: string,
  files: readonly string[],
  findIgnored = findGitignored,
): Map<string, string> {
  const realRoot = resolveLinks(root);
  const top = listSelfAndAncestors(realRoot).find((above) => tryStat(join(above, '.git'))) ?? realRoot;
  const reasons = new Map<string, string>();
  const spellings = new Map<string, string[]>();
  for (const file of files) {
    const real = resolveLinks(join(root, file));
    if (contains(realRoot, real))
      spellings.set(file, [treePath(top, join(realRoot, file)), treePath(top, real)]);
    else reasons.set(file, 'a symbolic link leads to it, outside the project');
  }
  const paths = [...new Set([...spellings.values()].flat())];
  const hidden = findIgnored(readIgnoreFiles('.gitignore', top, paths), paths);
  const excluded = findIgnored({ '.gitignore': readSmallFile(top, EXCLUDES).toString() }, paths);
  for (const path of excluded.keys()) hidden.set(path, EXCLUDES);
  for (const [file, both] of spellings) {
    const [ignoreFile] = both.flatMap((path) => hidden.get(path) ?? []);
    if (ignoreFile) reasons.set(file, `${treePath(realRoot, join(top, ignoreFile))} hides it`);
  }
  return reasons;
}

/** The ignore files with this name that bear on `paths`. All paths are from `top`. */
function readIgnoreFiles(name: string, top: string, paths: Iterable<string>): Files {
  const ignoreFiles = Array.from(foldersAbove(paths), (folder) => folder + name);
  const files = ignoreFiles.map((file) => [file, readSmallFile(top, file).toString()]);
  return Object.fromEntries(files.filter(([, text]) => text !== ''));
}
