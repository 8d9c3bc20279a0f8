import { type Files, LineIndex, normalizePath, type TextEdit } from '../core';
import { findAlpFolder, listAncestorFolders, movedPath } from './entries';

// The page moves files without the parser, so a pattern finds imports. An import is one line, at column 0.
const IMPORT =
  /^(\uFEFF?!import(?::[ \t]*|[ \t]+))(?:"([^"\r\n]*)"|'([^'\r\n]*)'|([^\s"'].*?)(?=\s+(?:\/\/|!integrity)|\s*$))/gm;
const NOT_A_PATH = /^(?:@|[/\\]|[a-z][a-z\d+.-]*:)/i;

/** The edits that keep each `!import` at its file when the file or folder `from` becomes `to`. */
export function importEdits(files: Files, from: string, to: string): TextEdit[] {
  const paths = Object.keys(files);
  const foldersBefore = new Set(paths.map(findAlpFolder));
  const foldersAfter = new Set(paths.map((path) => findAlpFolder(movedPath(path, from, to))));
  return Object.entries(files).flatMap(([file, text]) => {
    // The imports of a cached remote file are relative to its URL.
    if (!file.endsWith('.alp') || file.includes('.alp/.cache/remote/') || !text.includes('!import'))
      return [];
    const base = findImportBase(file, foldersBefore);
    const newBase = findImportBase(movedPath(file, from, to), foldersAfter);
    if (base === undefined || newBase === undefined) return [];
    const lines = new LineIndex(text);
    return [...text.matchAll(IMPORT)].flatMap(
      ({ 0: whole, 1: lead = '', 2: double, 3: single, 4: bare, index }) => {
        const written = double ?? single ?? bare ?? '';
        const target = NOT_A_PATH.test(written) ? undefined : normalizePath(base + written);
        if (target === undefined || !Object.hasOwn(files, target)) return [];
        const wanted = movedPath(target, from, to);
        if (normalizePath(newBase + written) === wanted) return [];
        const range = lines.range({ start: index + lead.length, end: index + whole.length });
        const mark = single !== undefined ? "'" : double !== undefined ? '"' : '';
        const quoted = quotePath(relativePath(newBase, wanted), mark);
        return [{ kind: 'replace' as const, file, ...range, text: quoted }];
      },
    );
  });
}

/** The `.alp/` folder that a file's imports start from: its own, or that of the nearest project around it. */
function findImportBase(file: string, alpFolders: ReadonlySet<string | undefined>): string | undefined {
  const around = [...listAncestorFolders(file), ''].map((folder) => `${folder}.alp/`);
  return findAlpFolder(file) ?? around.find((folder) => alpFolders.has(folder));
}

export function relativePath(folder: string, path: string): string {
  const shared = [folder, ...listAncestorFolders(folder)].find((outer) => path.startsWith(outer)) ?? '';
  const relative = folder.slice(shared.length).replace(/[^/]+/g, '..') + path.slice(shared.length);
  return relative.startsWith('@') ? `./${relative}` : relative;
}

/** Keeps the quotes that were there, unless the path needs others. */
function quotePath(path: string, mark: string): string {
  const fits = mark === '' ? /^[\w./-]+$/.test(path) : !path.includes(mark);
  if (fits) return mark + path + mark;
  // ALP's official parser decodes no escapes, so the other kind of quotes comes first.
  return path.includes('"') && !path.includes("'") ? `'${path}'` : JSON.stringify(path);
}
