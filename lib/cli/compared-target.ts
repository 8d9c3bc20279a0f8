import { isForParser } from '../compliance';
import { inMebibytes, LIMITS } from '../core';
import { isolatedTarget, type Target } from './disk/target';
import { tryStat } from './disk/walk';
import { reportUnreadable } from './left-out';
import { UsageError } from './main';
import type { ParserInput } from './parsers/parser';

/** Reads a path as the harness gives it to a parser: a file by itself, or a folder as the root of a tree. */
export async function readComparedTarget(path: string): Promise<{ target: Target; input: ParserInput }> {
  const whole = await isolatedTarget(path);
  const { root, excess, oversized, show } = whole;
  if (reportUnreadable(whole) > 0) throw new UsageError('Nothing was compared.');
  if (excess) throw new UsageError(`${path} is too large to compare: it holds ${excess.found}.`);
  if (oversized[0] !== undefined)
    throw new UsageError(`${show(oversized[0])} is over the limit of ${inMebibytes(LIMITS.fileSize)}.`);

  const files = Object.fromEntries(Object.entries(whole.files).filter(([file]) => isForParser(file)));
  if (!Object.keys(files).some((file) => file.endsWith('.alp')))
    throw new UsageError(`${path} holds no .alp files.`);
  const target = { ...whole, files };
  if (root !== undefined) return { target, input: { files, shape: 'folder', path: root } };
  // A pipe can be read only once, and a parser may refuse another extension, so those are given as a copy.
  const isAlpFile = path.endsWith('.alp') && tryStat(path)?.isFile();
  return { target, input: { files, shape: 'file', path: isAlpFile ? path : undefined } };
}
