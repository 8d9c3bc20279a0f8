import { foldersAbove } from '../../../lib/core';
import { listUnsaved } from '../../../lib/files';
import type { PlaygroundData } from './state';

interface Unsaved {
  /** The files and empty folders that Save would write or delete. */
  paths: readonly string[];
  /** Those, and the folders above them. */
  marked: ReadonlySet<string>;
}

const NONE: Unsaved = { paths: [], marked: new Set() };
let latest: (Unsaved & Pick<PlaygroundData, 'files' | 'folders' | 'connection'>) | undefined;

/** What differs from the connected folder. Every row of the file tree asks, so the latest answer is kept. */
export function getUnsaved({ files, folders, connection }: PlaygroundData): Unsaved {
  if (!connection) return NONE;
  if (latest?.files !== files || latest.folders !== folders || latest.connection !== connection) {
    const paths = listUnsaved(connection.base, { files, folders });
    latest = { files, folders, connection, paths, marked: new Set([...paths, ...foldersAbove(paths)]) };
  }
  return latest;
}
