// This entry point has no WebAssembly and no workers, which the site's security policy forbids.
import {
  BlobReader,
  configure,
  type Entry,
  ERR_EOCDR_NOT_FOUND,
  ERR_INVALID_CRC32,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_SPLIT_ZIP_FILE,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { decodeUtf8, inMebibytes, LIMITS } from '../core';
import type { Candidate } from './reader';

const [STORED, DEFLATED] = [0, 8];
/** The size of a zip with no entries. */
const MIN_ZIP_SIZE = 22;
/** The most that deflate can multiply a size by. */
const MAX_DEFLATE_RATIO = 1032;
const CHUNK_SIZE = 8192;
/** The most bytes to expand from one zip. Entries that fail count too, so that a zip full of them fails quickly. */
const MAX_EXPANDED_BYTES = LIMITS.treeSize * 4;

const DAMAGE = new Map([
  [ERR_INVALID_CRC32, 'it is damaged, and fails its checksum'],
  [ERR_INVALID_UNCOMPRESSED_SIZE, 'it is damaged, and does not have the size that it declares'],
]);

// zip.js stops an entry that outgrows its declared size, but a browser inflates a whole chunk before that.
configure({ chunkSize: CHUNK_SIZE, useWebWorkers: false });

/** Lists a zip's comment and entries, folders included, without expanding any. Throws if the zip cannot be read. */
export async function listZip(zip: Blob): Promise<{ comment: string | undefined; entries: Candidate[] }> {
  // Each read of a blob is a round trip to another process, so a zip of ordinary size is read once.
  const source =
    zip.size > LIMITS.treeSize
      ? new BlobReader(zip)
      : new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()));
  // A strict reader would reject the whole zip for one name such as `../a`. Our callers reject only that entry.
  const reader = new ZipReader(source, { strictness: 'tolerant' });
  const budget = { left: MAX_EXPANDED_BYTES };
  const entries: Candidate[] = [];
  try {
    for (const entry of await reader.getEntries()) {
      const { filename, directory, uncompressedSize: size } = entry;
      const path = directory ? filename.replace(/[/\\]?$/, '/') : filename;
      entries.push({ path, size: () => size, read: () => readEntry(entry, budget) });
    }
  } catch (cause) {
    throw new Error(explainUnreadable(zip, cause), { cause });
  }
  return { comment: decodeUtf8(reader.comment), entries };
}

/** A path that ends in `/` is a folder. */
export async function writeZip(files: Record<string, string | Uint8Array>, comment = ''): Promise<Blob> {
  const encoder = new TextEncoder();
  // Given any extra field, such as a timestamp, Debian's `unzip` escapes non-ASCII names in the C locale.
  const writer = new ZipWriter(new Uint8ArrayWriter(), { extendedTimestamp: false });
  for (const [path, content] of Object.entries(files)) {
    const bytes = typeof content === 'string' ? encoder.encode(content) : content;
    await writer.add(path, path.endsWith('/') ? undefined : new Uint8ArrayReader(bytes));
  }
  return new Blob([await writer.close(encoder.encode(comment))], { type: 'application/zip' });
}

function explainUnreadable(zip: Blob, error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  if (zip.size < MIN_ZIP_SIZE || message === ERR_EOCDR_NOT_FOUND)
    return 'It is not a zip, or its end is missing.';
  return message === ERR_SPLIT_ZIP_FILE ? 'The zip is damaged, or split into parts.' : 'The zip is damaged.';
}

async function readEntry(entry: Entry, budget: { left: number }): Promise<Uint8Array> {
  if (entry.directory) return new Uint8Array();
  const { compressionMethod, compressedSize, uncompressedSize } = entry;
  if (entry.encrypted) throw new Error('it is protected by a password');
  if (entry.symlink) throw new Error('it is a symbolic link');
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED)
    throw new Error('it is compressed by a method other than deflate');
  if (uncompressedSize > LIMITS.fileSize || compressedSize > LIMITS.fileSize * 2)
    throw new Error(`it expands past ${inMebibytes(LIMITS.fileSize)}, the most a file may be`);
  if (budget.left < 0) throw new Error(`the zip expands past ${inMebibytes(LIMITS.treeSize)} before it`);

  budget.left -= Math.max(uncompressedSize, compressedSize);
  try {
    return await entry.getData(new Uint8ArrayWriter(1), { checkCrc32: true });
  } catch (cause) {
    // The declared size may be false, so the budget is also charged for the most that one chunk can expand to.
    budget.left -= Math.min(compressedSize, CHUNK_SIZE) * MAX_DEFLATE_RATIO;
    throw new Error((cause instanceof Error && DAMAGE.get(cause.message)) || 'it is damaged', { cause });
  }
}
