import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core';
import {
  type Candidate,
  type LeftOut,
  type Selection,
  type SelectOptions,
  selectFiles,
  TreeTooLarge,
} from '../../files';
import { describeSystemError, isSystemError } from '../main';
import { linksToOtherFileType, tryStat } from './walk';

export interface DiskTree extends Pick<Selection, 'skipped' | 'others' | 'namesOnly'> {
  /** The files that were read. */
  files: Record<string, Uint8Array>;
  /** Files that ought to load, and could not be read. */
  unreadable: LeftOut[];
  /** Files that ought to load, and are over the limit for one file. */
  oversized: string[];
  /** Set when the tree as a whole is past a limit. It then has no files. */
  excess?: Pick<TreeTooLarge, 'file' | 'found'>;
}

/** Contents that outrank the disk's, such as an editor's unsaved text, by absolute path. The files need not exist. */
export type Overlay = ReadonlyMap<string, Uint8Array>;

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface ReadOptions extends Pick<SelectOptions, 'takesLone' | 'include'> {
  overlay?: Overlay;
}

const EMPTY_TREE: DiskTree = {
  files: {},
  skipped: [],
  unreadable: [],
  oversized: [],
  others: [],
  namesOnly: [],
};

/** Reads what the engine needs of `offered`, which are paths from `root`. One that ends in `/` could not be listed. */
export async function readTree(
  root: string,
  offered: Iterable<string>,
  { takesLone, include = [], overlay }: ReadOptions = {},
): Promise<DiskTree> {
  const included = new Set(include);
  const disguised = new Set<string>();
  const onDisk = (file: string): Candidate => ({
    path: file,
    size: () =>
      withReason(join(root, file), (path) => {
        const stats = statSync(path);
        if (!stats.isFile())
          throw new Error(file.endsWith('/') ? 'it may not be listed' : 'it is not a regular file');
        if (included.has(file) || !linksToOtherFileType(path)) return stats.size;
        // The link's target may be secret, and reports would quote its lines.
        disguised.add(file);
        throw new Error('it is a symbolic link to another kind of file');
      }),
    read: () => withReason(join(root, file), (path) => readFileSync(path)),
  });
  const inOverlay = (file: string): Candidate | undefined => {
    const bytes = overlay?.get(join(root, file));
    return bytes && { path: file, size: () => bytes.length, read: () => bytes };
  };
  const candidate = (file: string): Candidate => inOverlay(file) ?? onDisk(file);
  const find = (file: string) =>
    inOverlay(file) ?? (!file.includes('\0') && tryStat(join(root, file)) ? onDisk(file) : undefined);

  try {
    const candidates = Array.from(new Set([...offered, ...include]), candidate);
    const selection = await selectFiles(candidates, { takesLone, include, find, wantsWhole: true });
    const { files, skipped, failures, ...rest } = selection;
    return {
      ...rest,
      files: Object.fromEntries(files),
      skipped: [...skipped, ...failures.filter(({ path }) => disguised.has(path))],
      unreadable: failures.filter(({ path, cause }) => cause !== 'file-too-large' && !disguised.has(path)),
      oversized: failures.filter(({ cause }) => cause === 'file-too-large').map(({ path }) => path),
    };
  } catch (error) {
    if (error instanceof TreeTooLarge) return { ...EMPTY_TREE, excess: error };
    throw error;
  }
}

function withReason<Result>(path: string, use: (path: string) => Result): Result {
  try {
    return use(path);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const dangles = error.code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false });
    throw new Error(
      dangles ? 'it is a symbolic link to a file that does not exist' : describeSystemError(error),
    );
  }
}

/** Reads a stream as a tree of one file. It may be a pipe, whose size is not known in advance. */
export async function readLoneFile(name: string, stream: Chunks): Promise<DiskTree> {
  const bytes = await readAtMost(stream, LIMITS.fileSize);
  return { ...EMPTY_TREE, ...(bytes ? { files: { [name]: bytes } } : { oversized: [name] }) };
}

/** Reads a whole stream, or gives undefined as soon as it passes the limit. */
export async function readAtMost(stream: Chunks, limit: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
