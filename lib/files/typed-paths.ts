import { STANDARD_FILES } from '../alp/schema/files';
import { baseName, isSettingsFile } from '../core';
import { type Entries, getEntryName, getEntryParent, isFolder } from './entries';
import { findProjectFolder, isIgnoreFile } from './names';
import { type Refusable, resolveName } from './operations';

// These functions turn what is typed into a dialog into the path that was meant.

type Resolved = Refusable<{ path: string }>;

/** The end of `v1.2` or `auth.v2` is part of the name. */
const EXTENSION = /\.(?:[a-z]+|[a-z]{2,}\d)$/i;
const AEGIS_EXTENSION = /\.(?:md|markdown|ya?ml|json)$/i;

/**
 * Resolves the path of a new file or folder, typed into a dialog that was opened on `folder`. A path that names no
 * project folder goes into one when it is a bare file name, starts with a standard folder, or the tree is empty.
 * Starting with `./` prevents that.
 */
export function resolveNewPath(
  tree: Entries,
  folder: string,
  typed: string,
  kind: 'file' | 'folder',
): Resolved {
  const text = typed.trim();
  // The field starts with the folder in it, and a whole path is easily typed after that.
  const rest = text.slice(folder.length);
  const isRetyped = text.startsWith(folder) && findProjectFolder(folder) && /^\.(alp|context)\//.test(rest);
  const name = resolveName('', text === folder ? '' : isRetyped ? rest : text, kind);
  if (name.refusal !== undefined) return name;
  const isPlaced =
    text.startsWith('./') || isSettingsFile(name.path) || findProjectFolder(name.path) !== undefined;
  const path = (isPlaced ? '' : chooseHome(tree, folder, name.path)) + name.path;
  return kind === 'folder' ? { path } : addExtension(path, isInContext(path) ? '.md' : '.alp');
}

/** Resolves the new name of a file or folder. A file keeps its extension unless another is typed. */
export function resolveRename(from: string, typed: string): Resolved {
  const oldName = getEntryName(from);
  if (typed === oldName) return { path: from };
  const name = resolveName(getEntryParent(from), typed, isFolder(from) ? 'folder' : 'file');
  if (name.refusal !== undefined || isFolder(from)) return name;
  // The first dot of `.alpignore` starts no extension.
  return addExtension(name.path, EXTENSION.exec(oldName.slice(1))?.[0] ?? '');
}

/** Why a file at this path would not be loaded with a project, as far as the path alone tells. */
export function explainUnloaded(path: string): string | undefined {
  if (isSettingsFile(path) && findProjectFolder(path))
    return 'Settings apply only beside `.alp/` or `.context/`, not inside.';
  if (isFolder(path) || isIgnoreFile(path) || isInContext(path)) return undefined;
  const isInProject = findProjectFolder(path) !== undefined;
  if (path.endsWith('.alp'))
    return isInProject ? undefined : 'Outside `.alp/`, it is part of a project only if it is imported.';
  return isInProject ? 'It will not be loaded, since it does not end in `.alp`.' : undefined;
}

/** The project folder for a path that names none, or '' if the path is to stay as it is. */
function chooseHome({ files, folders }: Entries, folder: string, path: string): string {
  const paths = [...Object.keys(files), ...folders];
  const top = path.slice(0, path.indexOf('/') + 1);
  const isStandard =
    STANDARD_FILES.some((file) => file.path === top) && !paths.some((other) => other.startsWith(top));
  if (top !== '' && !isStandard && paths.length > 0) return '';

  // The project that the dialog was opened in comes first, then the outermost, and `.alp/` before `.context/`.
  const others = new Set(paths.flatMap((other) => findProjectFolder(other) ?? []));
  const homes = [findProjectFolder(folder) ?? [], [...others].sort((a, b) => a.length - b.length)].flat();
  const [nearest = '.alp/'] = homes;
  const extension = EXTENSION.exec(path)?.[0];
  if (extension === '.alp' || isStandard) return homes.find((home) => !isInContext(home)) ?? '.alp/';
  if (extension === undefined) return path.startsWith('.') ? '' : nearest;
  return isInContext(nearest) && AEGIS_EXTENSION.test(path) ? nearest : '';
}

function isInContext(path: string): boolean {
  return findProjectFolder(path)?.endsWith('.context/') ?? false;
}

function addExtension(path: string, extension: string): Resolved {
  const name = baseName(path);
  // The longer name is checked again, against the limit on its length.
  return name.startsWith('.') || EXTENSION.test(name)
    ? { path }
    : resolveName(getEntryParent(path), name + extension, 'file');
}
