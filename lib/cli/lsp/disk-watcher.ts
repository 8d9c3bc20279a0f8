import { isAbsolute } from 'node:path';
import { DidChangeWatchedFilesNotification, FileChangeType } from 'vscode-languageserver';
import { contains, tryStat } from '../disk/walk';
import { mayAffectProject, type Watcher, watchFiles } from '../disk/watch';
import type { Context } from './context';

/** Tells the workspace of changes on disk. The client watches its folders if it can, and the server watches the rest. */
export class DiskWatcher {
  #clientWatches = false;
  #own: { roots: string; watcher: Watcher } | undefined;
  #subscription: { dispose(): void } | undefined;

  constructor(private readonly context: Context) {}

  start(): void {
    const { connection, client, documents, workspace, logError } = this.context;
    connection.onDidChangeWatchedFiles(({ changes }) => {
      const paths = changes.flatMap(({ uri, type }) => {
        const path = documents.toPath(uri);
        // What is gone may have been a folder.
        const mayBeFolder =
          type === FileChangeType.Deleted ||
          (type === FileChangeType.Created && tryStat(path)?.isDirectory());
        return isAbsolute(path) && (mayAffectProject(path) || mayBeFolder) ? path : [];
      });
      if (paths.length > 0) workspace.changeOnDisk(paths);
    });
    this.#subscription = workspace.onRead((trees) =>
      this.#watch(trees.all.flatMap(({ extent }) => [extent.path, ...extent.folders])),
    );
    this.#clientWatches = client.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    // A narrower pattern would miss a folder that is moved or deleted, since only the folder itself is reported.
    if (this.#clientWatches)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(logError);
  }

  stop(): void {
    this.#subscription?.dispose();
    this.#own?.watcher.close();
  }

  #watch(paths: readonly string[]): void {
    const { documents, workspace, logError } = this.context;
    const outside = paths.filter(
      (path) => isAbsolute(path) && !documents.folders.some((folder) => contains(folder, path)),
    );
    const roots = [...(this.#clientWatches ? [] : documents.folders), ...outside];
    if (this.#own?.roots === roots.join('\0')) return;
    const earlier = this.#own?.watcher;
    const watcher = watchFiles(roots, (changed) => workspace.changeOnDisk(changed), logError);
    this.#own = { roots: roots.join('\0'), watcher };
    earlier?.close();
  }
}
