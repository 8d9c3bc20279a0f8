import { createReadStream, lstatSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { cached, decodeUtf8, SETTINGS_FILE } from '../../core';
import { findProjectFolder, PROJECT_FOLDERS } from '../../files';
import { UsageError } from '../main';
import {
  commonFolder,
  declaredFolders,
  findOwningFolder,
  findProjectRoot,
  findWorkspaceRoot,
  WORKSPACE_FILE,
} from './discover';
import { findAlpignored, leadsToAlpignored } from './ignore-files';
import { listAmong, listFiles, listIncluded, within } from './list';
import { type DiskTree, type Overlay, readLoneFile, readTree } from './read';
import { contains, linksToOtherFileType, treePath, tryStat } from './walk';

/** The tree that paths on the command line refer to. It may hold other files, since a file is read with its project. */
export interface Target extends DiskTree {
  /** The folder that the tree's paths start from. Undefined for a file that is read by itself. */
  root?: string;
  /** The files that were named on the command line. */
  named: string[];
  /** Whether the paths on the command line include this file. */
  covers(file: string): boolean;
  /** Whether the paths given, and the ignore files, allow a covered file to change. */
  mayRewrite(file: string): boolean;
  /** Whether an `.alpignore` hides a file that was read all the same, as an import is. */
  isIgnored?(file: string): boolean;
  /** Gives a file's path as the user would write it. */
  show(file: string): string;
}

/** A path on the command line that lies in a project. */
interface Request {
  given: string;
  path: string;
  isFolder: boolean;
  /** The root of its project. */
  home: string;
}

/** A folder holds nothing that the engine reads. */
export class NoFilesError extends UsageError {}

const always = (): boolean => true;

/**
 * Reads a file with its project, a folder's project with its workspace, or a lone file. `-` is standard input.
 * `include` lists more paths to read, even if the engine would not load them. `overlay` applies to a project.
 */
export function discoverTarget(
  given: string,
  include: readonly string[] = [],
  overlay?: Overlay,
): Promise<Target> {
  const request = requestFor(given);
  return request
    ? projectTarget([request], findWorkspaceRoot(request.home), include, overlay)
    : readStandaloneTarget(given, include);
}

/** Reads each tree once, however many of the paths lie in it, and covers no file twice. */
export async function* discoverTargets(paths: readonly string[]): AsyncGenerator<Target> {
  /** The number of the first tree that covers each file. */
  const owners = new Map<string, number>();
  const trees = groupByTree(paths);
  for (const [index, open] of trees.entries()) {
    const target = await open();
    const toAbsolutePath = (file: string): string => resolve(target.show(file));
    const covers = (file: string): boolean =>
      target.covers(file) && (index === 0 || (owners.get(toAbsolutePath(file)) ?? index) === index);
    yield { ...target, covers };
    if (index === trees.length - 1) return;
    const leftOut = [...target.skipped, ...target.unreadable].map(({ path }) => path);
    const all = [...Object.keys(target.files), ...leftOut, ...target.oversized, ...target.others];
    for (const file of all.filter(covers)) owners.set(toAbsolutePath(file), index);
  }
}

/** Reads a file by itself, or a folder as a root with all its lone files. No enclosing project is looked for. */
export async function isolatedTarget(given: string): Promise<Target> {
  if (given === '-' || !statSync(given).isDirectory()) return loneTarget(given);
  const isProjectFolder = PROJECT_FOLDERS.includes(basename(resolve(given)));
  const top = isProjectFolder ? join(given, '..') : given;
  const root = resolve(top);
  const offered = isProjectFolder ? listFiles(root, [], root) : listFiles(root, [root]);
  return requireFiles(given, wholeTarget(top, await readTree(root, offered, { takesLone: always })));
}

/** The folders of the project and workspace that a path is read with. */
export function listProjectFolders(given: string): string[] {
  const home = tryStat(given) && requestFor(given)?.home;
  if (home === undefined) return basename(given) === SETTINGS_FILE ? [dirname(given)] : [];
  const workspace = findWorkspaceRoot(home);
  return workspace === undefined ? [home] : [home, workspace, ...declaredFolders(workspace)];
}

/** Looks at every path before any tree is read, so that a wrong one stops a command before it writes. */
function groupByTree(paths: readonly string[]): (() => Promise<Target>)[] {
  if (paths.length > 1 && paths.includes('-')) throw new UsageError('Give - by itself, with no other path.');
  const trees: (() => Promise<Target>)[] = [];
  const workspaces = new Map<string, { root: string | undefined }>();
  const groups = new Map<string, Request[]>();
  for (const given of paths) {
    const request = requestFor(given);
    if (!request) {
      trees.push(() => readStandaloneTarget(given, []));
      continue;
    }
    const workspace = cached(workspaces, request.home, () => ({
      root: findWorkspaceRoot(request.home),
    })).root;
    const others = groups.get(workspace ?? request.home);
    if (others) others.push(request);
    else {
      const group: [Request] = [request];
      groups.set(workspace ?? request.home, group);
      trees.push(() => projectTarget(group, workspace, []));
    }
  }
  return trees;
}

function requestFor(given: string): Request | undefined {
  if (given === '-') return undefined;
  const path = resolve(given);
  // Settings bear on the whole project beside them.
  if (basename(path) === SETTINGS_FILE && statSync(given).isFile()) return requestFor(dirname(given));
  // A dangling link in a project is reported with that project.
  const isFolder = (tryStat(given) ?? lstatSync(given)).isDirectory();
  const home = isFolder ? findProjectRoot(path) : findOwningFolder(path);
  return home === undefined ? undefined : { given, path, isFolder, home };
}

async function projectTarget(
  requests: readonly [Request, ...Request[]],
  workspace: string | undefined,
  include: readonly string[],
  overlay: Overlay = new Map(),
): Promise<Target> {
  const [first] = requests;
  const declared =
    workspace === undefined
      ? []
      : [workspace, ...declaredFolders(workspace, overlay.get(join(workspace, WORKSPACE_FILE)))];
  const root = commonFolder(workspace ?? first.home, declared);
  const isOuterFolder = ({ isFolder, path }: Request): boolean =>
    isFolder && findOwningFolder(path) === undefined;
  const outer = requests.filter(isOuterFolder);
  const folders = [...declared, ...outer.map(({ path }) => path)];
  const offered = [
    ...listFiles(root, folders, first.home),
    ...listAmong(root, folders, first.home, overlay.keys()),
  ];
  // Lone files under a project's root may be samples, so they load only from a subfolder that was named.
  const subfolders = outer.flatMap(({ path, home }) => (path === home ? [] : path));
  const takesLone = within(root, subfolders);
  const tree = await readTree(root, offered, {
    takesLone,
    include: listIncluded(root, include, offered),
    overlay,
  });

  const getProjectFolder = ({ home }: Request): string => (home === workspace ? root : home);
  const showsAbsolute = requests.every(({ given }) => isAbsolute(given));
  const covered = requests.map((one) => (one.isFolder ? getProjectFolder(one) : one.path));
  // A folder in `.alp/` is checked with its whole project, but only what it holds may change.
  const rewritable = requests.map((one) => (isOuterFolder(one) ? getProjectFolder(one) : one.path));
  const target: Target = {
    ...tree,
    root,
    named: requests.flatMap(({ isFolder, path }) => (isFolder ? [] : treePath(root, path))),
    covers: within(root, covered),
    mayRewrite: within(root, rewritable),
    show: (file) => (showsAbsolute ? join(root, file) : treePath(process.cwd(), join(root, file))),
  };
  const folder = requests.find(({ isFolder }) => isFolder);
  // A project folder that the user names is read even if an `.alpignore` above it hides it.
  const ignoreRoot = folder || include.length > 0 ? root : getIgnoreRoot(root);
  const filtered = applyAlpignore(target, root, ignoreRoot, include);
  return folder ? requireFiles(folder.given, filtered) : filtered;
}

/** Reads a folder that is in no project, or a file outside `.alp/` and `.context/`. */
async function readStandaloneTarget(given: string, include: readonly string[]): Promise<Target> {
  if (basename(given) === SETTINGS_FILE) return readStandaloneTarget(dirname(given), include);
  const path = resolve(given);
  if (given !== '-' && statSync(given).isDirectory()) {
    const offered = listFiles(path, [path]);
    const tree = await readTree(path, offered, { include: listIncluded(path, include, offered) });
    return requireFiles(given, applyAlpignore(wholeTarget(given, tree), path, getIgnoreRoot(path), include));
  }
  const extra = include.find((other) => resolve(other) !== path);
  if (extra !== undefined)
    throw new UsageError(`${given} is read by itself, so ${extra} cannot go with it. Name their folder.`);
  const target = await loneTarget(given);
  if (!given.endsWith('.alp')) return target;
  const folder = dirname(path);
  const top = getIgnoreRoot(findProjectRoot(folder) ?? folder);
  return addSettings(applyAlpignore(target, folder, top, include), dirname(given));
}

/** Adds the settings that lie beside a file that is read by itself. */
export async function addSettings(target: Target, folder: string, overlay?: Overlay): Promise<Target> {
  const path = join(folder, SETTINGS_FILE);
  const exists = overlay?.has(path) || tryStat(path);
  if (Object.keys(target.files).length === 0 || !exists || linksToOtherFileType(path)) return target;
  const { files, unreadable } = await readTree(folder, [], { include: [SETTINGS_FILE], overlay });
  return {
    ...target,
    files: { ...target.files, ...files },
    unreadable,
    show: (file) => (file === SETTINGS_FILE ? path : target.show(file)),
  };
}

export function wholeTarget(folder: string, tree: DiskTree): Target {
  const show = (file: string): string => join(folder, file);
  return { ...tree, root: resolve(folder), named: [], covers: always, mayRewrite: always, show };
}

/** Reads a file by itself, or takes `content` for it. */
export async function loneTarget(given: string, content?: Uint8Array): Promise<Target> {
  const piped = given === '-';
  // The engine reads only `.alp` files, and a file that is named outright must be read.
  const file = `${basename(piped ? 'stdin' : given, '.alp').replaceAll('\\', '-')}.alp`;
  const tree = await readLoneFile(
    file,
    content ? [content] : piped ? process.stdin : createReadStream(given),
  );
  const mayRewrite = (): boolean => piped || (given.endsWith('.alp') && !linksToOtherFileType(given));
  return { ...tree, named: [file], covers: always, mayRewrite, show: () => (piped ? '<stdin>' : given) };
}

/** Ignore files count from the current folder down, so that naming a file gives what `check .` gives for it. */
function getIgnoreRoot(folder: string): string {
  return contains(process.cwd(), folder) ? process.cwd() : folder;
}

/** Drops the files that an `.alpignore` outside the tree hides. Those that an inner one hides stay, as imports need them. */
export function applyAlpignore(
  target: Target,
  root: string,
  top: string,
  include: readonly string[],
): Target {
  const isIncluded = within(root, include);
  const loaded = [...Object.keys(target.files), ...target.oversized];
  const ignorable = loaded.filter((file) => file.endsWith('.alp') && !isIncluded(file));
  const hidden = findAlpignored(top, root, ignorable);
  const outside = new Map([...hidden].filter(([, by]) => target.root === undefined || !contains(root, by)));
  const strays = target.namesOnly.filter((file) => findProjectFolder(file)?.endsWith('.alp/'));
  // Nothing is loaded when an inner `.alpignore` is too large to apply, and the engine refuses that tree.
  const hiddenStrays = findAlpignored(top, root, ignorable.length > 0 ? strays : []);
  const skipped = Array.from(outside, ([path, by]) => ({
    path,
    reason: `${treePath(process.cwd(), by)} hides it`,
  }));
  const isIgnored = (file: string): boolean => hidden.has(file) || leadsToAlpignored(top, join(root, file));
  return {
    ...target,
    files: Object.fromEntries(Object.entries(target.files).filter(([file]) => !outside.has(file))),
    oversized: target.oversized.filter((file) => !outside.has(file)),
    namesOnly: target.namesOnly.filter((file) => contains(root, hiddenStrays.get(file) ?? root)),
    skipped: [...target.skipped, ...skipped],
    isIgnored,
    mayRewrite: (file) => target.mayRewrite(file) && !isIgnored(file),
  };
}

function requireFiles(given: string, target: Target): Target {
  const { excess, files, skipped, unreadable, oversized } = target;
  if (excess || [Object.keys(files), skipped, unreadable, oversized].some(({ length }) => length > 0))
    return target;
  throw new NoFilesError(`${given} holds no .alp files.`);
}

/** The text of the files that a command may rewrite: those that were asked about and are UTF-8. */
export function rewritableTexts(target: Target): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, bytes] of Object.entries(target.files)) {
    if (!target.covers(file) || !target.mayRewrite(file)) continue;
    const text = decodeUtf8(bytes);
    if (text !== undefined) texts.set(file, text);
  }
  return texts;
}
