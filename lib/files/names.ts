import { baseName } from '../core';

export const PROJECT_FOLDERS = ['.alp', '.context'];
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '__MACOSX']);
const JUNK_FILE = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\.[_#].*|\..*\.sw[op])$/i;

/** Whether a walk looks inside a folder of this name. */
export function entersFolder(name: string): boolean {
  return !SKIPPED_FOLDERS.has(name);
}

/** Whether a path is a leftover of an editor or file manager, or lies in a folder such as `node_modules`. */
export function isJunkFile(path: string): boolean {
  return JUNK_FILE.test(baseName(path)) || !path.split('/').every(entersFolder);
}

export function isIgnoreFile(path: string): boolean {
  return ['.alpignore', '.gitignore'].includes(baseName(path));
}

/** Whether these paths have a `.alp/` or `.context/` folder at their top level. */
export function isProjectRoot(paths: readonly string[]): boolean {
  return paths.some((path) => PROJECT_FOLDERS.some((name) => path.startsWith(`${name}/`)));
}

/** The innermost `.alp/` or `.context/` folder around a path, with its final `/`. */
export function findProjectFolder(path: string): string | undefined {
  return /^(?:.*\/)?\.(?:alp|context)\//s.exec(path)?.[0];
}
