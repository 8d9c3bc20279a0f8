import { inAlpFolder } from '../../../alp/project/project';
import { writeWithoutEscapes } from '../../../alp/syntax/write-text';
import { findAlpFolder, relativePath } from '../../../files';
import { type Cursor, getMatchLength, type SuggestionList, suggestBestMatches } from '../../suggestions';

/** The project's other files, plugins first. */
export function suggestImports(
  { snapshot, source, after }: Cursor,
  typed: string,
): SuggestionList | undefined {
  const [, mark, path] = /^(["']?)([^"']*)$/.exec(typed) ?? [];
  if (mark === undefined || path === undefined || source.project.kind === 'lone') return undefined;
  const { root } = source.project;
  const folder = inAlpFolder(root, '');
  const candidates = Object.keys(snapshot.files)
    .filter((file) => file.endsWith('.alp') && file !== source.path && file.startsWith(root))
    .filter((file) => (findAlpFolder(file) ?? folder) === folder && !file.startsWith(`${folder}.cache/`))
    .map((file) => ({ label: relativePath(folder, file) }))
    .sort((a, b) => Number(b.label.startsWith('plugins/')) - Number(a.label.startsWith('plugins/')));
  const isClosed = mark !== '' && after.includes(mark);
  return {
    ...suggestBestMatches(path, candidates, ({ label }) => ({
      label,
      kind: 'File',
      insertText:
        mark === ''
          ? (writeWithoutEscapes(label, 'field') ?? JSON.stringify(label))
          : label.replaceAll(mark, `\\${mark}`) + (isClosed ? '' : mark),
    })),
    back: path.length,
    forward: isClosed ? after.indexOf(mark) : getMatchLength(/^\S*/, after),
  };
}
