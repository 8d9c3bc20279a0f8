import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalizePath } from '../../core/paths';
import { CallError } from '../main';

/** Writes all of the files or none: never outside the folder, through a link, or over anything that exists. */
export function writeNewFiles(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  for (const file of Object.keys(files)) checkPlace(folder, file);
  const made: string[] = [];
  try {
    for (const [file, content] of Object.entries(files)) {
      const path = join(folder, file);
      const firstNewFolder = mkdirSync(dirname(path), { recursive: true });
      if (firstNewFolder !== undefined) made.push(firstNewFolder);
      // Two names may still be one file, where the disk ignores case.
      writeFileSync(path, content, { flag: 'wx' });
      made.push(path);
    }
  } catch (error) {
    for (const path of made.reverse()) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

function checkPlace(folder: string, file: string): void {
  const refuse = (reason: string): CallError => new CallError(`${reason}. Nothing was written.`);
  if (normalizePath(file) !== file) throw refuse(`${file} would lie outside ${folder}`);
  const names = file.split('/');
  // Git runs what its folder tells it to.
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
