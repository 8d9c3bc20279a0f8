import { baseName, compareText, SETTINGS_FILE } from '../../core';
import type { FileInfo } from '../input';
import { findStandardFile, isInDotFolder, type Layout, splitAtAlpFolder } from './layout';

const ROLES_BY_NAME = new Map([
  ['.alpignore', 'Patterns of files that are not loaded'],
  ['.gitignore', 'Checked for a pattern that hides .alp/'],
  [SETTINGS_FILE, 'The profile and rules of the project beside it'],
]);

export function describeFiles(loaded: readonly string[], all: Iterable<string>, layout: Layout): FileInfo[] {
  const isLoaded = new Set(loaded);
  const lone = new Set(layout.lone);
  const rest = [...all].filter((path) => !isLoaded.has(path)).sort(compareText);
  return [
    ...loaded.map((path, index) => {
      const inner = splitAtAlpFolder(path)?.inner;
      const standard = inner === undefined ? undefined : findStandardFile(inner);
      const fallback = lone.has(path)
        ? 'A file outside any .alp/ folder'
        : inner?.startsWith('.')
          ? 'Loaded by an import'
          : 'Objects of any type';
      return {
        path,
        role: standard?.role ?? fallback,
        loadOrder: index + 1,
        mutability: [...(standard?.mutability ?? [])],
      };
    }),
    ...rest.map((path) => ({
      path,
      role: ROLES_BY_NAME.get(baseName(path)) ?? `Not loaded: ${whyNotLoaded(path, layout)}`,
      loadOrder: null,
      mutability: [],
    })),
  ];
}

export function whyNotLoaded(path: string, layout: Layout): string {
  const ignorer = layout.ignored.get(path);
  if (ignorer) return `${ignorer} hides it`;
  if (/\.(?!alp)[aA][lL][pP]$/.test(path)) return 'its extension must be .alp, in lower case';
  if (!path.endsWith('.alp') || baseName(path).startsWith('._')) return 'it is not an .alp file';
  return isInDotFolder(splitAtAlpFolder(path)?.inner ?? '')
    ? 'it is in a dot-folder, and nothing imports it'
    : 'no workspace or @repo names its project';
}
