import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOwn } from '../../core/json';
import { inMebibytes, LIMITS } from '../../core/limits';
import { count } from '../../core/wording';
import { isProjectPath, selectPaths } from '../../share/intake';
import { statOf, treePath } from './walk';

export interface DiskTree {
  /** A file that is past a limit is empty here. */
  files: Record<string, Uint8Array>;
  /** The files over the limit for one file. None of them was read. */
  oversized: string[];
  /** Set when the tree as a whole is past a limit, and nothing was read. */
  excess?: { file: string; found: string };
}

/** Reads the project files among `paths`, and the `.alp` files outside any project that `takesLone` wants. */
export function readTree(
  root: string,
  paths: Iterable<string>,
  takesLone: (path: string) => boolean,
): DiskTree {
  const projectPaths = new Set<string>();
  const lonePaths = new Set<string>();
  for (const path of paths) {
    const file = treePath(root, path);
    if (isProjectPath(file)) projectPaths.add(file);
    // A name that starts with a dot is an editor's or a file manager's.
    else if (/(^|\/)[^./][^/]*\.alp$/.test(file) && takesLone(path)) lonePaths.add(file);
  }

  const sizes = [...selectPaths([...projectPaths]), ...lonePaths].sort().flatMap((file) => {
    const stats = statOf(join(root, file));
    return stats?.isFile() ? [{ file, size: stats.size }] : [];
  });
  const readable = sizes.filter(({ size }) => size <= LIMITS.fileSize);
  const total = readable.reduce((sum, { size }) => sum + size, 0);
  if (sizes[0] && (sizes.length > LIMITS.treeFiles || total > LIMITS.treeSize)) {
    const found = `${inMebibytes(total)} in ${count(sizes.length, 'file')}`;
    return { files: {}, oversized: [], excess: { file: sizes[0].file, found } };
  }

  const tree: DiskTree = { files: {}, oversized: [] };
  for (const { file, size } of sizes) {
    if (size > LIMITS.fileSize) tree.oversized.push(file);
    setOwn(tree.files, file, size > LIMITS.fileSize ? new Uint8Array() : readFileSync(join(root, file)));
  }
  return tree;
}

/** A tree of one file. It may come from a pipe, whose size shows only as it is read. */
export async function readLoneFile(name: string, stream: AsyncIterable<Uint8Array>): Promise<DiskTree> {
  const bytes = await readAtMost(stream, LIMITS.fileSize);
  return { files: { [name]: bytes ?? new Uint8Array() }, oversized: bytes ? [] : [name] };
}

/** Undefined as soon as the stream passes the limit. */
export async function readAtMost(
  stream: AsyncIterable<Uint8Array>,
  limit: number,
): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
