import { CONTEXT } from '../aegis/layout';
import { type Files, normalizePath } from '../core/paths';
import { type Candidate, type Intake, isLitter, readAll, selectPaths, wrapperOf } from './intake';
import { listZip, writeZip } from './zip';

/** The comment of a zip that holds a tree exactly, so that nothing in it is moved, renamed or passed over. */
const EXACT_TREE = 'ALP Playground tree';

/** A file at the top of a zip that shows it to hold the contents of this folder. */
const FOLDER_OF = new Map([
  ['project.alp', '.alp/'],
  ['workspace.alp', '.alp/'],
  ['current_state.md', CONTEXT],
  ['AI_INSTRUCTIONS.md', CONTEXT],
]);

/** `folders` are those that may hold no file, each with its final `/`. */
export function writeArchive(tree: { files: Files; folders?: readonly string[] }): Promise<Blob> {
  const folders = Object.fromEntries((tree.folders ?? []).map((folder) => [folder, '']));
  return writeZip({ ...folders, ...tree.files }, EXACT_TREE);
}

/** Entries that cannot be taken are refused by name, and the rest load. Throws when the zip itself cannot be read. */
export async function readArchive(zip: Blob): Promise<Intake> {
  const { comment, entries } = await listZip(zip);
  const files = entries.filter((entry) => !isFolder(entry));
  if (comment !== EXACT_TREE) return readForeign(files);
  const taken = await readAll(files);
  const folders = entries
    .filter(isFolder)
    .flatMap(({ path }) => normalizePath(path) || [])
    .filter((path) => !Object.hasOwn(taken.files, path));
  return { ...taken, name: undefined, folders: folders.map((path) => `${path}/`) };
}

async function readForeign(entries: readonly Candidate[]): Promise<Intake> {
  const outside: Candidate[] = [];
  let inside: Candidate[] = [];
  for (const entry of entries) {
    // macOS stores an accented letter as two characters, which no typed `!import` would match.
    const path = normalizePath(entry.path)?.normalize('NFC');
    if (path === undefined) outside.push(entry);
    else if (!isLitter(path)) inside.push({ ...entry, path });
  }
  const name = wrapperOf(inside.map(({ path }) => path));
  if (name !== undefined)
    inside = inside.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }));

  const [folder] = inside.flatMap(({ path }) => FOLDER_OF.get(path) ?? []);
  if (folder && !inside.some(({ path }) => /^\.(alp|context)\//.test(path))) {
    inside = inside.map((entry) => ({ ...entry, path: folder + entry.path }));
  }
  const project = new Set(selectPaths(inside.map(({ path }) => path)));
  const isLoose = (path: string): boolean =>
    /.\.alp$/i.test(path) && (project.size === 0 || !path.includes('/'));
  const chosen = inside.filter(({ path }) => project.has(path) || isLoose(path));
  return { ...(await readAll([...outside, ...chosen])), name };
}

function isFolder({ path }: Candidate): boolean {
  return /[/\\]$/.test(path);
}
