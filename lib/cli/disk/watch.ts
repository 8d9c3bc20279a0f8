import {
  type FSWatcher,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
  type WatchEventType,
  watch,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { PLAN_FILE } from '../../aegis/layout';
import { cached, SETTINGS_FILE } from '../../core';
import { entersFolder, isIgnoreFile, isJunkFile } from '../../files';
import { isSystemError } from '../main';
import { findOwningFolder } from './discover';
import { contains, listSelfAndAncestors } from './walk';

// Each folder gets a plain `fs.watch`. Node's recursive mode enters `node_modules` on Linux, and chokidar stops seeing
// a folder that is deleted and made again at once, as by `git checkout`.

const DEBOUNCE_MS = 100;
/** Changes that never pause are still reported this often. */
const MAX_WAIT_MS = 1000;
/** A folder that is gone or closed to us is tried again when the folder above it reports a change. */
const UNREACHABLE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EPERM', 'ENAMETOOLONG'];

export interface Watcher {
  /** Watches these paths too. Changes are seen from the moment that it returns. */
  add(paths: Iterable<string>): void;
  close(): void;
}

/**
 * Watches files, and the files of projects under folders. The paths need not exist. `onChange` gets the absolute paths
 * that changed, once they have settled; a folder stands for all that it holds, or held. `onError` is told of a folder
 * that cannot be watched, as when the system's limit is reached.
 */
export function watchFiles(
  paths: Iterable<string>,
  onChange: (changed: string[]) => void,
  onError: (error: Error) => void,
): Watcher {
  const roots = new Set<string>();
  /** The roots and the folders above them, each with the next ones down. They show when a root is made or replaced. */
  const routes = new Map<string, Set<string>>();
  const watched = new Map<string, { watcher: FSWatcher; subfolders: Set<string> }>();
  const changes = debounce(onChange);
  const isInRoot = (path: string): boolean =>
    roots.has(path) || (entersFolder(basename(path)) && dirname(path) !== path && isInRoot(dirname(path)));
  const isWanted = (path: string): boolean => routes.has(path) || mayAffectProject(path);

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (!UNREACHABLE.includes(error.code ?? '')) onError(error);
    }
  }

  function visit(path: string): void {
    attempt(() => {
      const stats = lstatSync(path);
      if (stats.isDirectory()) enter(path);
      if (!stats.isSymbolicLink() || !isWanted(path)) return;
      // A folder's watcher misses a write to the file that one of its links leads to.
      if (!statSync(path).isDirectory()) add([realpathSync(path)]);
      else if (routes.has(path) || !leadsUpwards(path)) enter(path);
    });
  }

  function enter(folder: string): void {
    // The watcher starts before the folder is listed, so that nothing falls between the two.
    attempt(() => {
      if (watched.has(folder)) return;
      const watcher = watch(folder, (event, name) => handle(join(folder, name ?? ''), event)).on(
        'error',
        onError,
      );
      watched.set(folder, { watcher, subfolders: new Set() });
      watched.get(dirname(folder))?.subfolders.add(folder);
    });
    const entries = isInRoot(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
    const inner = entries.filter((entry) => !entry.isFile() && entersFolder(entry.name));
    const next = [...(routes.get(folder) ?? []), ...inner.map(({ name }) => join(folder, name))];
    for (const path of new Set(next)) visit(path);
  }

  function leave(folder: string): void {
    const entry = watched.get(folder);
    watched.delete(folder);
    entry?.watcher.close();
    for (const subfolder of entry?.subfolders ?? []) leave(subfolder);
  }

  function handle(path: string, event: WatchEventType): void {
    if (!routes.has(path) && (isJunkFile(basename(path)) || !isInRoot(path))) return;
    const wasFolder = watched.has(path);
    if (event === 'rename') {
      // A folder of the same name may be a new one, which the old watcher does not see.
      leave(path);
      visit(path);
    }
    if (wasFolder || watched.has(path) || isWanted(path)) changes.add(path);
  }

  function add(more: Iterable<string>): void {
    for (const root of Array.from(more, (path) => resolve(path))) {
      if (roots.has(root)) continue;
      const route = listSelfAndAncestors(root);
      const firstNew = route.findLast((path) => !routes.has(path));
      roots.add(root);
      for (const [index, path] of route.entries()) {
        const next = cached(routes, path, () => new Set<string>());
        if (index > 0) next.add(route[index - 1] as string);
      }
      visit(firstNew ?? root);
    }
  }

  add(paths);
  return {
    add,
    close() {
      for (const folder of watched.keys()) leave(folder);
      changes.cancel();
    },
  };
}

/** Whether a link leads to a folder on the way to it, so that following it would never end. */
function leadsUpwards(link: string): boolean {
  const real = realpathSync(link);
  return listSelfAndAncestors(dirname(link)).some((above) => contains(real, realpathSync(above)));
}

export function mayAffectProject(path: string): boolean {
  const name = basename(path);
  return (
    /\.alp(\.txt)?$/i.test(name) ||
    isIgnoreFile(name) ||
    [PLAN_FILE, SETTINGS_FILE].includes(name) ||
    findOwningFolder(path) !== undefined
  );
}

function debounce(onChange: (changed: string[]) => void): { add(path: string): void; cancel(): void } {
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let deadline = 0;
  const flush = (): void => {
    const paths = [...changed];
    changed.clear();
    onChange(paths);
  };
  return {
    add(path) {
      if (changed.size === 0) deadline = performance.now() + MAX_WAIT_MS;
      changed.add(path);
      clearTimeout(timer);
      timer = setTimeout(flush, Math.max(0, Math.min(DEBOUNCE_MS, deadline - performance.now())));
    },
    cancel: () => clearTimeout(timer),
  };
}
