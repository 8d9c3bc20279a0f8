import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { compareText, inMebibytes, LIMITS } from '../../core';
import { describeSystemError, isSystemError, UsageError } from '../main';
import { readAtMost } from './read';
import { linksToOtherFileType, tryStat, walk } from './walk';

/** A page of docs, or the reason why it could not be read. */
export type Page = { path: string } & ({ bytes: Uint8Array } | { failure: string });

export function isPagePath(path: string): boolean {
  return /\.(md|mdx|markdown|rst)$/i.test(path);
}

/** Reads the files that are named, and the pages under the folders that are, each once. `-` is standard input. */
export async function* readPages(given: readonly string[]): AsyncGenerator<Page> {
  const unlisted: string[] = [];
  // Every path is looked at first, so that a wrong one stops the command before it reports.
  const paths = given.flatMap((path) => {
    if (path.endsWith('.alp') && tryStat(path)?.isFile())
      throw new UsageError(`${path} is ALP, not Markdown. To check it, use alp-playground check.`);
    if (path === '-' || !statSync(path).isDirectory()) return path;
    // A link's target may be secret, and reports would quote its lines.
    const found = [...walk(path, (folder) => unlisted.push(folder))].filter(
      (file) => isPagePath(file) && tryStat(file)?.isFile() && !linksToOtherFileType(file),
    );
    if (found.length === 0) throw new UsageError(`${path} holds no Markdown or reStructuredText files.`);
    return found.sort(compareText);
  });

  for (const path of unlisted) yield { path, failure: 'it may not be listed' };
  for (const path of new Map(paths.map((path) => [resolve(path), path])).values()) {
    try {
      const bytes = await readAtMost(path === '-' ? process.stdin : createReadStream(path), LIMITS.fileSize);
      const failure = `it is over the limit of ${inMebibytes(LIMITS.fileSize)}`;
      yield { path: path === '-' ? '<stdin>' : path, ...(bytes ? { bytes } : { failure }) };
    } catch (error) {
      if (!isSystemError(error)) throw error;
      yield { path, failure: describeSystemError(error) };
    }
  }
}
