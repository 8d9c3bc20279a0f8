import { foldersAbove } from '../../../lib/core';
import { listUnsaved } from '../../../lib/files';
import type { Connection, PlaygroundData } from './state';
import type { Move } from './steps';

type Connected = Pick<PlaygroundData, 'files' | 'folders' | 'connection'>;

interface Unsaved {
  /** The files and empty folders that Save would write or delete. */
  paths: readonly string[];
  /** Those that were deleted, and not moved. */
  deleted: readonly string[];
  /** All of them, and the folders above them. */
  marked: ReadonlySet<string>;
}

const NONE: Unsaved = { paths: [], deleted: [], marked: new Set() };
let latest: (Unsaved & Connected) | undefined;

/** What differs from the connected folder. Every row of the file tree asks, so the latest answer is kept. */
export function getUnsaved({ files, folders, connection }: Connected): Unsaved {
  if (!connection) return NONE;
  if (latest?.files !== files || latest.folders !== folders || latest.connection !== connection) {
    const paths = listUnsaved(connection.base, { files, folders });
    const kept = new Set([...listMoves({ files, connection }).values(), ...folders]);
    const deleted = paths.filter((path) => !Object.hasOwn(files, path) && !kept.has(path));
    latest = {
      files,
      folders,
      connection,
      paths,
      deleted,
      marked: new Set([...paths, ...foldersAbove(paths)]),
    };
  }
  return latest;
}

/** The old path of each moved file, by its new one, where Save would delete the old. */
export function listMoves({ files, connection }: Omit<Connected, 'folders'>): Map<string, string> {
  const all = [...(connection?.origins ?? [])];
  return new Map(all.filter(([to, from]) => Object.hasOwn(files, to) && !Object.hasOwn(files, from)));
}

/** Notes where the files of a step's moves lie on disk. A draft keeps this, and it has no history to tell. */
export function recordMoves(
  connection: Connection | undefined,
  moves: readonly Move[],
): Connection | undefined {
  if (!connection || moves.length === 0) return connection;
  const origins = new Map(connection.origins);
  for (const { from } of moves) origins.delete(from);
  for (const { from, to } of moves) {
    const origin = connection.origins?.get(from) ?? from;
    if (origin !== to && Object.hasOwn(connection.base.files, origin)) origins.set(to, origin);
    else origins.delete(to);
  }
  return { ...connection, origins };
}
