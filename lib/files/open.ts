import { decodeUtf8, type Files, foldersAbove, normalizePath } from '../core';
import type { LeftOut } from './choose';
import { isIgnoreFile, isJunkFile, PROJECT_FOLDERS } from './names';
import type { Candidate } from './reader';
import { selectFiles } from './select';

/** A tree as the page opens it, with all that was left out. */
export interface OpenedTree {
  /** The folder that held everything, which the paths leave out. */
  name: string | undefined;
  files: Files;
  /** The folders to keep even when empty, each with its final `/`. */
  folders?: string[];
  /** Files that ought to load, and did not. */
  failures: LeftOut[];
  /** Files that look like ALP, and that the engine does not read. */
  skipped: LeftOut[];
  /** How many more files the engine does not read. */
  others: number;
}

/** Opens a folder, a drop or the entries of a zip. `include` names further files to read, by their paths in the tree. */
export async function openFiles(
  candidates: readonly Candidate[],
  include: readonly string[] = [],
): Promise<OpenedTree> {
  const { placed, failures } = placeInTree(candidates);
  const inside = placed.filter(({ path }) => !isJunkFile(path));
  const name = findWrapperFolder(inside.map(({ path }) => path));
  const unwrap = <Item extends { path: string }>(item: Item): Item =>
    name !== undefined && item.path.startsWith(`${name}/`)
      ? { ...item, path: item.path.slice(name.length + 1) }
      : item;
  return { ...(await readTree(inside.map(unwrap), include, failures.map(unwrap))), name };
}

/** Opens every file, under the path that it has. */
export function openEveryFile(candidates: readonly Candidate[]): Promise<OpenedTree> {
  const { placed, failures } = placeInTree(candidates);
  const paths = placed.map(({ path }) => path);
  return readTree(placed, paths, failures);
}

/** The one folder that holds all these paths, unless it is part of a project's layout. */
export function findWrapperFolder(paths: readonly string[]): string | undefined {
  const name = paths[0]?.split('/')[0];
  if (name === undefined || PROJECT_FOLDERS.includes(name)) return undefined;
  return paths.every((path) => path.startsWith(`${name}/`)) ? name : undefined;
}

async function readTree(
  candidates: readonly Candidate[],
  include: readonly string[],
  misplaced: readonly LeftOut[],
): Promise<OpenedTree> {
  const selection = await selectFiles(candidates, { include });
  const { files, undecoded } = decodeFiles(selection.files);
  const unread = selection.failures.map(({ path, reason }) => ({ path, reason }));
  const failures = [...misplaced, ...unread, ...undecoded];
  return { name: undefined, files, failures, skipped: selection.skipped, others: selection.others.length };
}

/** Decodes files as UTF-8 and lists those that fail, since the page and links hold only text. */
export function decodeFiles(contents: Iterable<[string, Uint8Array]>): {
  files: Files;
  undecoded: LeftOut[];
} {
  const files = new Map<string, string>();
  const undecoded: LeftOut[] = [];
  for (const [path, bytes] of contents) {
    // Ignore files are decoded leniently, so that one bad byte does not disable their patterns.
    const text = decodeUtf8(bytes) ?? (isIgnoreFile(path) ? new TextDecoder().decode(bytes) : undefined);
    if (text === undefined) undecoded.push({ path, reason: 'it is not UTF-8 text' });
    else files.set(path, text);
  }
  return { files: Object.fromEntries(files), undecoded };
}

/** Normalizes paths, and rejects those that an archive can hold but a tree cannot. */
function placeInTree(candidates: readonly Candidate[]): { placed: Candidate[]; failures: LeftOut[] } {
  const failures: LeftOut[] = [];
  const placed = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const plain = normalizePath(candidate.path);
    const path = candidate.path.endsWith('/') ? `${plain}/` : (plain ?? '');
    if (!plain) failures.push({ path: candidate.path, reason: 'it lies outside the tree' });
    else if (path.includes('\0')) failures.push({ path, reason: 'it has a NUL in its name' });
    else if (placed.has(path)) failures.push({ path, reason: 'it appears twice, and the first was kept' });
    else placed.set(path, { ...candidate, path });
  }
  for (const folder of foldersAbove(placed.keys())) {
    const path = folder.slice(0, -1);
    if (placed.delete(path)) failures.push({ path, reason: 'it is also a folder' });
  }
  return { placed: [...placed.values()], failures };
}
