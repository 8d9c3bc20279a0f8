import { dirname, isAbsolute, join } from 'node:path';
import { DidChangeWatchedFilesNotification, FileChangeType, type FileEvent } from 'vscode-languageserver';
import { cached, SETTINGS_FILE } from '../../core';
import { isJunkFile } from '../../files';
import { contains, listSelfAndAncestors, treePath, tryStat } from '../disk/walk';
import { mayAffectProject, type Watcher, watchFiles } from '../disk/watch';
import type { Context, Service } from './context';
import { type Extent, findHome } from './extents';

/** Tells the workspace of changes on disk. The client watches its folders if it can, and the server watches the rest. */
export function watchDisk(context: Context): Service {
  const { connection, client, documents, workspace, logError } = context;
  const clientWatches = client.workspace?.didChangeWatchedFiles?.dynamicRegistration;
  const watchers = new Map<string, Watcher>();

  function watch(roots: readonly string[]): void {
    for (const root of roots)
      cached(watchers, root, () =>
        watchFiles([root], (changed) => workspace.changeOnDisk(changed), logError),
      );
    for (const [root, watcher] of watchers) {
      if (roots.includes(root)) continue;
      watcher.close();
      watchers.delete(root);
    }
  }

  function follow(projects: readonly Extent[]): void {
    const homes = projects.flatMap(({ path, folders }) => (folders.length > 0 ? folders : path));
    const loneFiles = documents
      .all()
      .filter(({ path, isAlp }) => isAlp && isAbsolute(path) && !findHome(path));
    const outside = [...homes, ...loneFiles.map(({ path }) => join(dirname(path), SETTINGS_FILE))].filter(
      (path) => !documents.folders.some((folder) => contains(folder, path)),
    );
    watch([...(clientWatches ? [] : documents.folders), ...outside]);
  }

  const subscription = workspace.onLocate(follow);
  connection.onDidChangeWatchedFiles(async ({ changes }) => {
    const paths = await listRelevantPaths(context, changes);
    if (paths.length > 0) workspace.changeOnDisk(paths);
  });

  return {
    start() {
      // A narrower pattern would miss a folder that is moved or deleted, since only the folder itself is reported.
      const options = { watchers: [{ globPattern: '**/*' }] };
      if (clientWatches)
        connection.client.register(DidChangeWatchedFilesNotification.type, options).catch(logError);
    },
    stop() {
      subscription.dispose();
      watch([]);
    },
  };
}

/** A client reports every file in its folders, such as each that a build writes. */
async function listRelevantPaths(
  { documents, workspace }: Context,
  changes: readonly FileEvent[],
): Promise<string[]> {
  const trees = changes.some(({ type }) => type === FileChangeType.Deleted)
    ? (await workspace.read()).all
    : [];
  const known = new Set(trees.flatMap(({ files }) => [...files.keys()].flatMap(listSelfAndAncestors)));
  return changes.flatMap(({ uri, type }) => {
    const path = documents.toPath(uri);
    const folder = documents.folders.findLast((above) => contains(above, path));
    if (!isAbsolute(path) || (folder && isJunkFile(treePath(folder, path)))) return [];
    const isNewFolder = type === FileChangeType.Created && tryStat(path)?.isDirectory();
    return mayAffectProject(path) || known.has(path) || isNewFolder ? path : [];
  });
}
