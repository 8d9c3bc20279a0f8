import { join, relative, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { contains, resolveLinks } from '../disk/walk';

/** Undefined for a document that is no file, such as an untitled one. Neovim calls an unnamed buffer `file://`. */
export function toFilePath(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' && uri !== 'file://' ? resolve(fsPath) : undefined;
}

export function toFileUri(path: string): string {
  return URI.file(path).toString();
}

/** Spells a path as the folder that holds it is spelt. Editors may name one through a symbolic link, and not the other. */
export function respell(path: string, folders: readonly string[]): string {
  if (folders.some((folder) => contains(folder, path))) return path;
  const real = resolveLinks(path);
  const folder = folders.find((one) => contains(resolveLinks(one), real));
  return folder === undefined ? path : join(folder, relative(resolveLinks(folder), real));
}
