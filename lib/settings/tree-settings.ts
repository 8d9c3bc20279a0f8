import type { AnalyzeInput } from '../alp/input';
import {
  type Diagnostic,
  finding,
  getOwn,
  getParentFolder,
  isSettingsFile,
  onDemand,
  toDiagnostics,
} from '../core';
import type { SettingsFile } from './read';

export type SettingsReader = typeof SettingsFile;

/** Few trees have a settings file, so the page downloads its reader on demand. */
export const loadSettingsReader = onDemand(() => import('./read'));

/** Reads the settings files of a tree, reusing the earlier ones that are unchanged. */
export function readSettings(
  files: AnalyzeInput['files'],
  earlier: readonly SettingsFile[],
  Reader: SettingsReader | undefined,
): SettingsFile[] {
  const known = new Map(earlier.map((file) => [file.path, file]));
  return Object.keys(files)
    .filter(isSettingsFile)
    .sort()
    .map((path) => {
      if (!Reader) throw new Error('The reader of settings is not loaded. Wait for `prepare` first.');
      const [file, content] = [known.get(path), getOwn(files, path) ?? ''];
      return file?.content === content ? file : new Reader(path, content);
    });
}

/** Gives the problems of the settings files. `roots` are the folders of the tree's projects. */
export function diagnoseSettings(files: readonly SettingsFile[], roots: ReadonlySet<string>): Diagnostic[] {
  const message =
    'These settings apply to nothing. Move the file beside the `.alp/` or `.context/` folder that it is for.';
  return files.flatMap(({ path, findings, lines, settings: { rules = {} } }) => {
    const unused = roots.has(getParentFolder(path))
      ? []
      : [finding('unused-settings', { start: 0, end: 0 }, message)];
    return toDiagnostics(path, [...unused, ...findings], { profile: 'default', rules }, () => lines);
  });
}
