import { baseName } from '../core/paths';

export const PROJECT_FOLDERS = ['.alp', '.context'];
const CLOSED_FOLDERS = new Set(['node_modules', '.git', '__MACOSX']);
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\.[_#].*|\..*\.sw[op])$/i;

/** Whether a walk looks inside a folder of this name. */
export function entersFolder(name: string): boolean {
  return !CLOSED_FOLDERS.has(name);
}

/** What editors and file managers leave behind, and all that lies in a folder that no walk enters. */
export function isLitter(path: string): boolean {
  return LITTER.test(baseName(path)) || !path.split('/').every(entersFolder);
}

export function isIgnoreFile(path: string): boolean {
  return ['.alpignore', '.gitignore'].includes(baseName(path));
}

/** Whether the top of these paths is a project's root. */
export function isProjectRoot(paths: readonly string[]): boolean {
  return paths.some((path) => PROJECT_FOLDERS.some((name) => path.startsWith(`${name}/`)));
}

/** The innermost `.alp/` or `.context/` folder around a path, with its final `/`. */
export function projectFolderOf(path: string): string | undefined {
  return /^(?:.*\/)?\.(?:alp|context)\//s.exec(path)?.[0];
}
