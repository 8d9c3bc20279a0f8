import { CONTEXT, contextFolderOf, PLAN_FILE } from '../aegis/layout';
import { inMebibytes, LIMITS } from '../core/limits';
import { baseName, type Files, folderOf, normalizePath } from '../core/paths';
import { compareText, decodeUtf8 } from '../core/text';
import { count } from '../core/wording';

/** A file on offer, from a disk or an archive. It is read only if it is taken. */
export interface Candidate {
  path: string;
  /** In bytes, as its source claims. */
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

export interface Refusal {
  path: string;
  /** Completes a sentence that starts with the path. */
  reason: string;
}

export interface Intake {
  /** The folder that held everything, which the paths leave out. */
  name: string | undefined;
  files: Files;
  /** Those that may hold no file, each with its final `/`. */
  folders?: string[];
  refused: Refusal[];
}

const PROJECT_FOLDERS = new Set(['.alp', '.context']);
const IGNORE_FILES = new Set(['.alpignore', '.gitignore']);
const CLOSED_FOLDERS = new Set(['node_modules', '.git', '__MACOSX']);
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\._.*|\..*\.sw[op])$/i;
const READS_AT_ONCE = 32;

/** Whether a walk looks inside a folder of this name. */
export function entersFolder(name: string): boolean {
  return !CLOSED_FOLDERS.has(name);
}

/** Whether a file lies in an `.alp/` or `.context/` folder, or is an ignore file or an Aegis plan. */
export function isProjectPath(path: string): boolean {
  if (isLitter(path)) return false;
  if (IGNORE_FILES.has(baseName(path)) || baseName(path) === PLAN_FILE) return true;
  // The cache holds clones of whole repositories, source code and all.
  if (`/${path}`.includes('/.alp/.cache/')) return path.endsWith('.alp');
  return path
    .split('/')
    .slice(0, -1)
    .some((name) => PROJECT_FOLDERS.has(name));
}

/** The project paths among these, less ignore files with no project file beneath them, and plans of no `.context/`. */
export function selectPaths(paths: readonly string[]): string[] {
  const offered = paths.filter(isProjectPath);
  const contexts = new Set(offered.map(contextFolderOf));
  const wanted = offered.filter(
    (path) => baseName(path) !== PLAN_FILE || contextFolderOf(path) || contexts.has(folderOf(path) + CONTEXT),
  );
  const holders = foldersAbove(wanted.filter((path) => !IGNORE_FILES.has(baseName(path))));
  return wanted.filter((path) => holders.has(folderOf(path)));
}

/** Whether a path, from the top of a drop or an archive, could be taken: a project path, or a lone `.alp` file. */
export function isOffered(path: string): boolean {
  return isProjectPath(path) || isLoneFile(path);
}

/** Reads the files that belong in a tree. One that cannot be taken is refused by name, and the rest load. */
export async function intake(candidates: readonly Candidate[]): Promise<Intake> {
  const paths = candidates.flatMap(({ path }) => normalizePath(path) ?? []).filter((path) => !isLitter(path));
  const name = wrapperOf(paths);
  const chosen = new Set([...selectPaths(paths), ...paths.filter(isLoneFile)]);
  const placed = candidates.flatMap((candidate) => {
    const path = normalizePath(candidate.path);
    if (path === undefined) return candidate;
    return chosen.has(path)
      ? { ...candidate, path: path.slice(name === undefined ? 0 : name.length + 1) }
      : [];
  });
  return { name, ...(await readAll(placed)) };
}

/** Reads every candidate to the path that it has, or refuses it by name. */
export async function readAll(candidates: readonly Candidate[]): Promise<Omit<Intake, 'name'>> {
  const refused: Refusal[] = [];
  const offered = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const path = normalizePath(candidate.path);
    if (!path) refused.push({ path: candidate.path, reason: 'lies outside the tree' });
    else if (path.includes('\0')) refused.push({ path, reason: 'has a NUL in its name' });
    else if (offered.has(path)) refused.push({ path, reason: 'appears twice; the first was kept' });
    else offered.set(path, candidate);
  }
  for (const path of foldersAbove(offered.keys())) {
    if (offered.delete(path.slice(0, -1)))
      refused.push({ path: path.slice(0, -1), reason: 'is also a folder' });
  }
  const queue = Array.from(offered, ([path, source]) => ({ path, source }))
    // When a limit is reached, the files that define the project are already in.
    .sort(
      (a, b) =>
        depthOf(a.path) - depthOf(b.path) || rankOf(a.path) - rankOf(b.path) || compareText(a.path, b.path),
    );

  const files = new Map<string, string>();
  let total = 0;
  for (let from = 0; from < queue.length; from += READS_AT_ONCE) {
    const batch = queue.slice(from, from + READS_AT_ONCE).map(({ path, source }) => ({
      path,
      outcome: limitPassed(source.size, files.size, total) ?? read(source),
    }));
    for (const { path, outcome } of batch) {
      const bytes = await outcome;
      // Checked again, as an archive may understate a size.
      const reason = typeof bytes === 'string' ? bytes : limitPassed(bytes.length, files.size, total);
      const text = typeof bytes === 'string' || reason ? undefined : decodeUtf8(bytes);
      if (text === undefined) {
        refused.push({ path, reason: reason ?? 'is not UTF-8 text' });
      } else {
        files.set(path, text);
        total += bytes.length;
      }
    }
  }
  return { files: Object.fromEntries(files), refused };
}

function rankOf(path: string): number {
  return /(^|\/)(project|workspace)\.alp$/.test(path) ? 0 : 1;
}

async function read(source: Candidate): Promise<Uint8Array | string> {
  try {
    return await source.read();
  } catch (error) {
    return `could not be read: ${error instanceof Error ? error.message : String(error)}`;
  }
}

function limitPassed(size: number, fileCount: number, total: number): string | undefined {
  if (size > LIMITS.fileSize) {
    return `is ${inMebibytes(size)}, and a file may be at most ${inMebibytes(LIMITS.fileSize)}`;
  }
  if (fileCount >= LIMITS.treeFiles) return `would take the tree past ${count(LIMITS.treeFiles, 'file')}`;
  if (total + size > LIMITS.treeSize) return `would take the tree past ${inMebibytes(LIMITS.treeSize)}`;
  return undefined;
}

function foldersAbove(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder.slice(0, -1))) {
      folders.add(folder);
    }
  }
  return folders;
}

/** The one folder that holds all these paths, unless it is part of a project's layout. */
export function wrapperOf(paths: readonly string[]): string | undefined {
  const name = paths[0]?.split('/')[0];
  if (name === undefined || PROJECT_FOLDERS.has(name)) return undefined;
  return paths.every((path) => path.startsWith(`${name}/`)) ? name : undefined;
}

export function isLitter(path: string): boolean {
  return LITTER.test(baseName(path)) || !path.split('/').every(entersFolder);
}

function isLoneFile(path: string): boolean {
  return !path.includes('/') && /.\.alp$/i.test(path) && !isLitter(path);
}

function depthOf(path: string): number {
  return path.split('/').length;
}
