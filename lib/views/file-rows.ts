import { baseName, cached } from '../core';
import { getEntryName, getEntryParent, isFolder } from '../files';

export interface FileRow {
  /** A folder's path ends in `/`. */
  path: string;
  name: string;
  depth: number;
  /** Undefined for a file. */
  open: boolean | undefined;
  /** From 1, among `siblings`. */
  position: number;
  siblings: number;
}

/** Each folder's entries in the order shown; the root is ''. */
export type Folders = ReadonlyMap<string, readonly string[]>;

const MANIFESTS = new Set(['workspace.alp', 'project.alp']);
const NATURAL = new Intl.Collator('en', { numeric: true });

/** Groups files, and folders that may be empty, by the folder that holds them. */
export function groupPathsByFolder(paths: Iterable<string>): Folders {
  const entries = new Map<string, Set<string>>([['', new Set()]]);
  for (const path of paths) {
    if (isFolder(path) && !entries.has(path)) entries.set(path, new Set());
    for (let entry = path; entry !== ''; entry = getEntryParent(entry)) {
      const siblings = cached(entries, getEntryParent(entry), () => new Set());
      if (siblings.has(entry)) break;
      siblings.add(entry);
    }
  }
  return new Map([...entries].map(([folder, held]) => [folder, sortEntries(held)]));
}

function sortEntries(paths: Iterable<string>): string[] {
  return Array.from(paths, (path) => ({ path, name: getEntryName(path), rank: getSortRank(path) }))
    .sort((a, b) => a.rank - b.rank || NATURAL.compare(a.name, b.name))
    .map(({ path }) => path);
}

// Manifests and `.alp` folders come first, because a reader opens them first.
function getSortRank(path: string): number {
  if (MANIFESTS.has(baseName(path)) || getEntryName(path) === '.alp') return 0;
  return isFolder(path) ? 2 : 1;
}

export function fileRows(folders: Folders, closed: ReadonlySet<string>): FileRow[] {
  const rows: FileRow[] = [];
  const pending: FileRow[] = [];
  const queue = (folder: string, depth: number): void => {
    const paths = folders.get(folder) ?? [];
    const held = paths.map((path, index) => {
      const open = isFolder(path) ? !closed.has(path) : undefined;
      return { path, name: getEntryName(path), depth, open, position: index + 1, siblings: paths.length };
    });
    for (const row of held.reverse()) pending.push(row);
  };
  queue('', 0);
  for (let row = pending.pop(); row; row = pending.pop()) {
    rows.push(row);
    if (row.open) queue(row.path, row.depth + 1);
  }
  return rows;
}
