import { baseName, type buildIgnoreMatcher, cached, compareText, getParentFolder } from '../../core';
import { OTHER_FILES_STEP, STANDARD_FILES, type StandardFile } from '../schema/files';
import { inAlpFolder } from './project';
import type { Sources } from './source';

/** One `.alp/` folder. */
export interface AlpFolder {
  /** The folder that holds it, ending in `/`, or ''. */
  root: string;
  /** Its `.alp` files that load by themselves, in load order. */
  files: string[];
  /** Its other files, dot-folders aside. */
  others: string[];
  /** True when it is inside another `.alp/`, as in `.cache`. It then loads only when something declares it. */
  isCached: boolean;
}

/** Where each file of a tree belongs, judged by paths and ignore files alone. */
export interface Layout {
  /** The folders, keyed and sorted by root. */
  folders: ReadonlyMap<string, AlpFolder>;
  lone: string[];
  /** Each ignored file with the `.alpignore` that hides it. */
  ignored: ReadonlyMap<string, string>;
  findGitignoreRule: ReturnType<typeof buildIgnoreMatcher>;
}

/** The root of the innermost `.alp/` folder around a path, and the path below that folder. */
export function splitAtAlpFolder(path: string): { root: string; inner: string } | undefined {
  const index = `/${path}`.lastIndexOf('/.alp/');
  return index === -1 ? undefined : { root: path.slice(0, index), inner: path.slice(index + '.alp/'.length) };
}

export function findStandardFile(inner: string): StandardFile | undefined {
  return STANDARD_FILES.find(({ path }) => (path.endsWith('/') ? inner.startsWith(path) : inner === path));
}

export function inLoadOrder(root: string, paths: readonly string[]): string[] {
  const prefix = inAlpFolder(root, '');
  const getLoadStep = (path: string): number =>
    (path.startsWith(prefix) ? findStandardFile(path.slice(prefix.length))?.step : undefined) ??
    OTHER_FILES_STEP;
  return paths
    .map((path) => ({ path, step: getLoadStep(path) }))
    .sort((a, b) => a.step - b.step || compareText(a.path, b.path))
    .map(({ path }) => path);
}

export function isInDotFolder(inner: string): boolean {
  return /(^|\/)\./.test(getParentFolder(inner));
}

/** Gives the reader of ignore files, which is among the advanced parts. It is called only if a tree has such a file. */
export type GetIgnoreReader = () => { buildIgnoreMatcher: typeof buildIgnoreMatcher };

export function buildTreeLayout(sources: Sources, getReader: GetIgnoreReader): Layout {
  const paths = [...sources.keys()].sort(compareText);
  const findAlpignoreRule = buildIgnorer(sources, '.alpignore', getReader);
  const folders = new Map<string, AlpFolder>();
  const lone: string[] = [];
  const ignored = new Map<string, string>();
  for (const path of paths) {
    // macOS leaves a `._` twin beside each file that it copies to another file system.
    if (baseName(path).startsWith('._')) continue;
    const place = splitAtAlpFolder(path);
    const ignorer = place || path.endsWith('.alp') ? findAlpignoreRule(path)?.file : undefined;
    if (ignorer) ignored.set(path, ignorer);
    if (!place) {
      if (!ignorer && path.endsWith('.alp')) lone.push(path);
      continue;
    }
    const { root, inner } = place;
    // A project that an outer `.alpignore` hides is no project at all.
    if (ignorer && getParentFolder(ignorer) !== root) continue;
    const folder = cached(folders, root, () => ({
      root,
      files: [],
      others: [],
      isCached: splitAtAlpFolder(root) !== undefined,
    }));
    if (!ignorer && !isInDotFolder(inner)) (path.endsWith('.alp') ? folder.files : folder.others).push(path);
  }
  for (const folder of folders.values()) folder.files = inLoadOrder(folder.root, folder.files);
  return {
    folders: new Map([...folders].sort(([a], [b]) => compareText(a, b))),
    lone,
    ignored,
    findGitignoreRule: buildIgnorer(sources, '.gitignore', getReader),
  };
}

function buildIgnorer(
  sources: Sources,
  name: string,
  getReader: GetIgnoreReader,
): ReturnType<typeof buildIgnoreMatcher> {
  const ignoreFiles = [...sources.values()].filter(({ path }) => baseName(path) === name);
  if (ignoreFiles.length === 0) return () => undefined;
  return getReader().buildIgnoreMatcher(ignoreFiles.map(({ path, text }) => [path, text]));
}
