import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { normalizePath } from '../../core';
import { describeSystemError, isSystemError, UsageError } from '../main';
import { deferSignals } from './signals';

const WRITE_BITS = 0o222;
/** Tells `chown` to leave the owner as it is. */
const SAME_OWNER = -1;

export class WriteError extends UsageError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`${path}: ${reason}. It was not changed.`);
  }
}

/**
 * Gives a file new text, or leaves it as it was. It keeps its mode, and a symbolic link to it stays a link.
 * Its other hard links keep the old text, since only a write in place, which can fail halfway, would reach them.
 */
export function replaceFile(path: string, text: string): Promise<void> {
  return deferSignals(() => {
    const obstacle = whyUnwritable(path);
    if (obstacle) throw new WriteError(path, obstacle);
    try {
      const { uid, gid } = statSync(path);
      writeFileAtomic.sync(path, '', {
        // Only root may change a file's owner, and a failed `chown` would not set the group either.
        chown: { uid: process.getuid?.() === 0 ? uid : SAME_OWNER, gid },
        // The library misses a partial write, as on a full disk, so Node's own function writes the text.
        tmpfileCreated: (temporary) => writeFileSync(temporary, text),
      });
    } catch (error) {
      throw isSystemError(error) ? new WriteError(path, describeSystemError(error)) : error;
    }
  });
}

/** Gives the reason why `replaceFile` would refuse a file, if it can be known beforehand. */
export function whyUnwritable(path: string): string | undefined {
  try {
    const stats = statSync(path);
    // A rename asks only the folder's permission, and would replace a pipe or a device too.
    if (!stats.isFile()) return 'not a regular file';
    if ((stats.mode & WRITE_BITS) === 0) return 'read-only file';
    for (const needed of [path, dirname(realpathSync(path))]) accessSync(needed, constants.W_OK);
    return undefined;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return describeSystemError(error);
  }
}

/** Writes all of the files or none: never outside the folder, through a link, or over anything that exists. */
export function writeNewFiles(
  folder: string,
  files: Readonly<Record<string, string | Uint8Array>>,
): Promise<void> {
  return deferSignals(() => {
    for (const file of Object.keys(files)) checkPlace(folder, file);
    const made: string[] = [];
    for (const [file, content] of Object.entries(files)) {
      const path = join(folder, file);
      try {
        createFolder(dirname(path), made);
        createFile(path, content, made);
      } catch (error) {
        for (const entry of made.reverse()) rmSync(entry, { recursive: true, force: true });
        throw isSystemError(error)
          ? new UsageError(`${path}: ${describeSystemError(error)}. Nothing was written.`)
          : error;
      }
    }
  });
}

/** One level at a time, because a recursive `mkdir` that fails does not say what it made. */
function createFolder(path: string, made: string[]): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) createFolder(dirname(path), made);
  mkdirSync(path);
  made.push(path);
}

function createFile(path: string, content: string | Uint8Array, made: string[]): void {
  // Two names may still be one file, where the disk ignores case.
  const descriptor = openSync(path, 'wx');
  made.push(path);
  try {
    writeFileSync(descriptor, content);
  } finally {
    closeSync(descriptor);
  }
}

function checkPlace(folder: string, file: string): void {
  const refuse = (reason: string): UsageError => new UsageError(`${reason}. Nothing was written.`);
  if (normalizePath(file) !== file) throw refuse(`${file} would lie outside ${folder}`);
  const names = file.split('/');
  // Files in `.git`, such as hooks, can make Git run commands.
  if (names.some((name) => /^\.git[. ]*$/i.test(name)))
    throw refuse(`${file} would be part of git's own data`);
  let path = folder;
  for (const [index, name] of names.entries()) {
    path = join(path, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (stats.isSymbolicLink()) throw refuse(`${path} is a symbolic link`);
    if (index === names.length - 1 || !stats.isDirectory()) throw refuse(`${path} already exists`);
  }
}
