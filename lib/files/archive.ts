import { CONTEXT } from '../aegis/context-folder';
import { type Files, normalizePath } from '../core';
import { isJunkFile, isProjectRoot } from './names';
import { findWrapperFolder, type OpenedTree, openEveryFile, openFiles } from './open';
import type { Candidate } from './reader';
import { listZip, writeZip } from './zip';

/** The zip comment that marks our own archives. They open exactly as written, with no file moved or skipped. */
const EXACT_TREE = 'ALP Playground tree';

/** Maps a file at the top of a zip to the project folder whose contents the zip must hold. */
const FOLDER_BY_MARKER_FILE = new Map([
  ['project.alp', '.alp/'],
  ['workspace.alp', '.alp/'],
  ['current_state.md', CONTEXT],
  ['AI_INSTRUCTIONS.md', CONTEXT],
]);

/** `folders` lists the folders to keep even when empty, each with its final `/`. */
export function writeArchive(tree: { files: Files; folders?: readonly string[] }): Promise<Blob> {
  const folders = Object.fromEntries((tree.folders ?? []).map((folder) => [folder, '']));
  return writeZip({ ...folders, ...tree.files }, EXACT_TREE);
}

/** Opens a zip as `openFiles` does a folder. Throws when the zip itself cannot be read. */
export async function readArchive(zip: Blob, include?: readonly string[]): Promise<OpenedTree> {
  const { comment, entries } = await listZip(zip);
  const files = entries.filter((entry) => !isFolder(entry));
  if (comment !== EXACT_TREE) {
    // macOS stores an accented letter as two characters, which no typed `!import` would match.
    const composed = files.map((entry) => ({ ...entry, path: entry.path.normalize('NFC') }));
    return openFiles(restoreProjectFolder(composed), include);
  }
  const opened = await openEveryFile(files);
  const folders = entries
    .filter(isFolder)
    .flatMap(({ path }) => normalizePath(path) || [])
    .filter((path) => !Object.hasOwn(opened.files, path));
  return { ...opened, folders: folders.map((path) => `${path}/`) };
}

/** File managers hide `.alp/` and `.context/`, so people zip what is in them, or a copy without the dot. */
function restoreProjectFolder(entries: readonly Candidate[]): readonly Candidate[] {
  const paths = entries.flatMap(({ path }) => normalizePath(path) ?? []).filter((path) => !isJunkFile(path));
  const wrapper = findWrapperFolder(paths);
  const inner = (path: string): string => (wrapper === undefined ? path : path.slice(wrapper.length + 1));
  const [folder] = paths.flatMap((path) => FOLDER_BY_MARKER_FILE.get(inner(path)) ?? []);
  if (!folder || isProjectRoot(paths.map(inner)) || (wrapper !== undefined && `.${wrapper}/` !== folder))
    return entries;
  return entries.map((entry) => {
    const path = normalizePath(entry.path);
    return path && !isJunkFile(path) ? { ...entry, path: folder + inner(path) } : entry;
  });
}

function isFolder({ path }: Candidate): boolean {
  return /[/\\]$/.test(path);
}
